package texture

import (
	"image"
	"image/color"
	"image/draw"
	"iter"
)

// asNRGBA gives img as an NRGBA whose origin is (0, 0): in the same memory, where it can.
func asNRGBA(img image.Image) *image.NRGBA {
	bounds := img.Bounds()
	if same, ok := img.(*image.NRGBA); ok && bounds.Min == (image.Point{}) {
		return same
	}
	if same, ok := img.(*image.RGBA); ok && bounds.Min == (image.Point{}) && same.Opaque() {
		return (*image.NRGBA)(same)
	}
	out := image.NewNRGBA(image.Rectangle{Max: bounds.Size()})
	if solid, ok := img.(interface{ Opaque() bool }); ok && solid.Opaque() {
		// Without transparency RGBA is the same bytes, and draw has fast paths for it.
		draw.Draw((*image.RGBA)(out), out.Rect, img, bounds.Min, draw.Src)
		return out
	}
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			out.SetNRGBA(x, y, straight(img.At(bounds.Min.X+x, bounds.Min.Y+y)))
		}
	}
	return out
}

// straight converts c without the loss of going through premultiplied alpha.
func straight(c color.Color) color.NRGBA {
	if deep, ok := c.(color.NRGBA64); ok {
		return color.NRGBA{uint8(deep.R >> 8), uint8(deep.G >> 8), uint8(deep.B >> 8), uint8(deep.A >> 8)}
	}
	return color.NRGBAModel.Convert(c).(color.NRGBA)
}

// pixels yields the colours of an area of img in reading order.
func pixels(img *image.NRGBA, area image.Rectangle) iter.Seq[color.NRGBA] {
	return func(yield func(color.NRGBA) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(img.NRGBAAt(x, y)) {
					return
				}
			}
		}
	}
}

// row gives the bytes of one row of an image whose origin is (0, 0).
func row(img *image.NRGBA, y int) []byte {
	return img.Pix[y*img.Stride:][:4*img.Rect.Dx()]
}
