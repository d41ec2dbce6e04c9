package sheet

import (
	"image"
	"image/draw"
)

// FigureInMargin returns the square around a small figure on a large clear image, which a so_long draws over several tiles.
// It is empty if the image is about a tile of that side, or if what is drawn takes over half of it either way.
func FigureInMargin(picture *image.NRGBA, side int) image.Rectangle {
	size := picture.Rect.Size()
	if side <= 0 || 2*min(size.X, size.Y) < 3*side {
		return image.Rectangle{}
	}
	var drawn image.Rectangle
	for y := range size.Y {
		for x := range size.X {
			if picture.Pix[y*picture.Stride+4*x+3] != 0 && !image.Pt(x, y).In(drawn) {
				drawn = drawn.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if 2*drawn.Dx() > size.X || 2*drawn.Dy() > size.Y {
			return image.Rectangle{}
		}
	}
	longest := max(drawn.Dx(), drawn.Dy())
	return image.Rect(0, 0, longest, longest).Add(image.Pt((drawn.Min.X+drawn.Max.X-longest)/2, drawn.Max.Y-longest))
}

// Part copies a part of an image.
func Part(picture *image.NRGBA, part image.Rectangle) *image.NRGBA {
	result := image.NewNRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(result, result.Rect, picture, part.Min, draw.Src)
	return result
}
