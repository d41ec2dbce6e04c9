package texture

import (
	"bufio"
	"encoding/binary"
	"image"
	"io"

	"golang.org/x/image/bmp"
)

// bmpHeader is a file header and a version 4 info header.
type bmpHeader struct {
	magic                    [2]byte
	fileSize, _, pixelOffset uint32
	infoSize, width, height  uint32
	planes, bitsPerPixel     uint16
	compression, pixelBytes  uint32
	_                        [4]uint32 // resolution and palette
	red, green, blue, alpha  uint32
	colourSpace              [4]byte
	_                        [12]uint32 // end points and gamma
}

// writeBMP writes a transparent image itself, because the library's shorter
// header cannot declare an alpha channel, and readers then drop it.
func writeBMP(w io.Writer, img *image.NRGBA) error {
	if img.Opaque() {
		return bmp.Encode(w, img)
	}
	const fileHeaderSize, infoSize, bitFields = 14, 108, 3
	width, height := uint32(img.Rect.Dx()), uint32(img.Rect.Dy())
	out := bufio.NewWriter(w)
	err := binary.Write(out, binary.LittleEndian, bmpHeader{
		magic:       [2]byte{'B', 'M'},
		fileSize:    fileHeaderSize + infoSize + 4*width*height,
		pixelOffset: fileHeaderSize + infoSize,
		infoSize:    infoSize, width: width, height: height,
		planes: 1, bitsPerPixel: 32,
		compression: bitFields, pixelBytes: 4 * width * height,
		red: 0xFF << 16, green: 0xFF << 8, blue: 0xFF, alpha: 0xFF << 24,
		colourSpace: [4]byte{'B', 'G', 'R', 's'},
	})
	if err != nil {
		return err
	}
	var bgra []byte
	for y := img.Rect.Dy() - 1; y >= 0; y-- {
		bgra = append(bgra[:0], row(img, y)...)
		for i := 0; i < len(bgra); i += 4 {
			bgra[i], bgra[i+2] = bgra[i+2], bgra[i]
		}
		if _, err := out.Write(bgra); err != nil {
			return err
		}
	}
	return out.Flush()
}
