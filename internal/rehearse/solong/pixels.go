package solong

import (
	"bytes"
	"image"
	"iter"
)

// A colour is red, green and blue in 24 bits.
type colour uint32

func colourIn(pix []uint8) colour { return colour(pix[0])<<16 | colour(pix[1])<<8 | colour(pix[2]) }

func colourAt(picture *image.RGBA, x, y int) colour {
	return colourIn(picture.Pix[picture.PixOffset(x, y):])
}

// A palette is a set of colours, with a bit for each.
type palette []uint64

func newPalette() palette           { return make(palette, 1<<24/64) }
func (p palette) add(c colour)      { p[c/64] |= 1 << (c % 64) }
func (p palette) has(c colour) bool { return p[c/64]&(1<<(c%64)) != 0 }

// pixelsOf goes through the part of an area that a picture has, in reading order.
func pixelsOf(picture *image.RGBA, area image.Rectangle) iter.Seq2[image.Point, colour] {
	return func(yield func(image.Point, colour) bool) {
		area := area.Intersect(picture.Rect)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y), colourAt(picture, x, y)) {
					return
				}
			}
		}
	}
}

// isBlank reports whether each pixel is like the one before it.
func isBlank(picture *image.RGBA) bool {
	return bytes.Equal(picture.Pix[4:], picture.Pix[:len(picture.Pix)-4])
}

// changedPixels counts the pixels of an area that differ. Between pictures of two sizes, all do.
func changedPixels(a, b *image.RGBA, area image.Rectangle) (changed int) {
	if a.Rect != b.Rect {
		return area.Dx() * area.Dy()
	}
	for p, c := range pixelsOf(a, area) {
		if c != colourAt(b, p.X, p.Y) {
			changed++
		}
	}
	return changed
}
