package texture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"
)

// binaryCodec is a library's decoder, with what is needed to check a header before decoding.
type binaryCodec struct {
	format       Format
	decodeConfig func(io.Reader) (image.Config, error)
	decode       func(io.Reader) (image.Image, error)
	// pixelsPerByte is the most that the file's compression can achieve.
	// It is asked only once the header is known to be whole.
	pixelsPerByte func(data []byte) float64
}

func binaryCodecFor(data []byte) (binaryCodec, bool) {
	startsWith := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case startsWith("\x89PNG"):
		return binaryCodec{PNG, png.DecodeConfig, png.Decode, pngDensity}, true
	case startsWith("\xff\xd8\xff"):
		return binaryCodec{JPEG, jpeg.DecodeConfig, jpeg.Decode, jpegDensity}, true
	case startsWith("GIF8"):
		return binaryCodec{GIF, gif.DecodeConfig, gif.Decode, gifDensity}, true
	case startsWith("BM"):
		return binaryCodec{BMP, bmp.DecodeConfig, bmp.Decode, bmpDensity}, true
	case isWebP(data):
		return binaryCodec{WebP, webp.DecodeConfig, decodeWebP, webpDensity}, true
	}
	return binaryCodec{}, false
}

func pngDensity(data []byte) float64 {
	const bestDeflateRatio = 1032
	depth, colourType := data[24], data[25]
	extraChannels := map[byte]int{2: 2, 4: 1, 6: 3}[colourType]
	return bestDeflateRatio * 8 / float64(max(1, int(depth)*(1+extraChannels)))
}

// jpegDensity relies on this: a block of 8×8 pixels takes at least one bit.
func jpegDensity([]byte) float64 { return 8 * 8 * 8 }

// gifDensity relies on this: a code of 12 bits stands for at most 4,096 pixels.
func gifDensity([]byte) float64 { return 4096 * 8 / 12.0 }

func bmpDensity(data []byte) float64 {
	return 8 / float64(binary.LittleEndian.Uint16(data[28:]))
}

func (c binaryCodec) read(data []byte) (*Texture, error) {
	config, err := c.decodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, c.explain(err)
	}
	if err := checkSides(config.Width, config.Height); err != nil {
		return nil, err
	}
	mostPixels := int64(float64(len(data)) * c.pixelsPerByte(data))
	if err := checkPromisedSize(0, config.Width, config.Height, mostPixels); err != nil {
		return nil, err
	}
	decoded, err := c.decode(bytes.NewReader(data))
	if err != nil {
		return nil, c.explain(err)
	}
	// The first frame of a GIF may cover only a part of the image.
	if whole := image.Rect(0, 0, config.Width, config.Height); decoded.Bounds() != whole {
		canvas := image.NewNRGBA(whole)
		draw.Draw(canvas, whole, decoded, image.Point{}, draw.Src)
		decoded = canvas
	}
	return &Texture{Image: asNRGBA(decoded), Format: c.format}, nil
}

func (c binaryCodec) explain(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		return &FormatError{Problem: fmt.Sprintf("the %s file ends too early: copy or download it again", c.format.name())}
	}
	return &FormatError{Problem: fmt.Sprintf("the %s file is damaged or uses a rare feature (%v): save it again as PNG with an image editor",
		c.format.name(), err)}
}
