package texture

import (
	"bytes"
	"image"
	"image/color"
	"io"

	"golang.org/x/image/webp"
)

func isWebP(data []byte) bool {
	return len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WEBP"
}

func isAnimatedWebP(data []byte) bool {
	const flags, animated = 20, 1 << 1
	return len(data) > flags && bytes.HasPrefix(data[12:], []byte("VP8X")) && data[flags]&animated != 0
}

// webpDensity sets no bound, since a lossless image of one colour has the same few bytes at any size.
func webpDensity([]byte) float64 { return MaxSide * MaxSide }

// decodeWebP gives a lossy image its true colours. Its values span the narrow range of
// video, which the standard library would take for the full range of JPEG, and so make pale.
func decodeWebP(r io.Reader) (image.Image, error) {
	decoded, err := webp.Decode(r)
	switch lossy := decoded.(type) {
	case *image.YCbCr:
		return fromVideoRange(lossy, func(int, int) uint8 { return 0xFF }), err
	case *image.NYCbCrA:
		return fromVideoRange(&lossy.YCbCr, func(x, y int) uint8 { return lossy.A[lossy.AOffset(x, y)] }), err
	}
	return decoded, err
}

// fromVideoRange uses the factors of BT.601, in 256ths.
func fromVideoRange(source *image.YCbCr, alpha func(x, y int) uint8) *image.NRGBA {
	channel := func(value int) uint8 { return uint8(max(0, min((value+128)>>8, 0xFF))) }
	img := image.NewNRGBA(source.Rect)
	for y := range source.Rect.Dy() {
		for x := range source.Rect.Dx() {
			c := source.YCbCrAt(x, y)
			light, blue, red := 298*(int(c.Y)-16), int(c.Cb)-128, int(c.Cr)-128
			img.SetNRGBA(x, y, color.NRGBA{channel(light + 409*red), channel(light - 100*blue - 208*red), channel(light + 516*blue), alpha(x, y)})
		}
	}
	return img
}
