package texture

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
)

// Encode writes img as XPM, XPM42, PNG or BMP; the same pixels give the same bytes.
//
// XPM and XPM42 hold 3,844 colours, to which a richer image is reduced, and
// give a LimitError rather than a file too large to be read again. In XPM a
// pixel is transparent if it is less than half opaque, and else opaque.
// Pure white becomes #FFFFFE there, which no MiniLibX takes for transparent.
func Encode(w io.Writer, img image.Image, f Format) error {
	if img.Bounds().Empty() {
		return errors.New("the image is empty, so there is nothing to write")
	}
	switch f {
	case XPM:
		return writePixmap(w, img, xpmSyntax())
	case XPM42:
		return writePixmap(w, img, xpm42Syntax())
	case PNG:
		return png.Encode(w, asNRGBA(img))
	case BMP:
		return writeBMP(w, asNRGBA(img))
	}
	return fmt.Errorf("cannot write the format %q: choose xpm, xpm42, png or bmp", f)
}
