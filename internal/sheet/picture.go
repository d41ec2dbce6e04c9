// Package sheet cuts a sprite sheet into the pictures of a game: it guesses the sheet's grid,
// keeps the picked tiles, edits pixels with undo, and turns tiles into frames. It reads and writes no file.
package sheet

import (
	"image"
	"image/color"
	"slices"
)

// Picture is a sheet's pixels. It never changes: an edit makes a new one that shares the
// rows it did not touch. So a pointer is a safe copy for a worker, and a step of undo.
type Picture struct {
	width int
	rows  [][]byte // Each has four bytes to a pixel, as in image.NRGBA.
}

// PictureOf shares the pixels of an image, which must not change afterwards.
func PictureOf(img *image.NRGBA) *Picture {
	p := &Picture{width: img.Rect.Dx(), rows: make([][]byte, img.Rect.Dy())}
	for y := range p.rows {
		p.rows[y] = img.Pix[y*img.Stride:][:4*p.width]
	}
	return p
}

// Blank returns a picture of clear pixels.
func Blank(size image.Point) *Picture {
	return &Picture{width: size.X, rows: slices.Repeat([][]byte{make([]byte, 4*size.X)}, size.Y)}
}

// Size returns the width and the height.
func (p *Picture) Size() image.Point { return image.Pt(p.width, len(p.rows)) }

// Bounds starts at 0, 0.
func (p *Picture) Bounds() image.Rectangle { return image.Rectangle{Max: p.Size()} }

// At returns a pixel within the bounds. All clear pixels are the zero colour, whatever colour they hide.
func (p *Picture) At(x, y int) color.NRGBA {
	pixel := p.rows[y][4*x:][:4]
	if pixel[3] == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}
}

// Copy returns a part within the bounds as an image that starts at 0, 0.
func (p *Picture) Copy(part image.Rectangle) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: part.Size()})
	for y := range part.Dy() {
		copy(img.Pix[y*img.Stride:], p.rows[part.Min.Y+y][4*part.Min.X:4*part.Max.X])
	}
	return img
}

// Colours returns the commonest colours, at most so many, from dark to light. Of a large picture it reads a sample.
func (p *Picture) Colours(most int) []color.NRGBA {
	const sampleSide = 512
	counts := map[color.NRGBA]int{}
	var colours []color.NRGBA
	for y := 0; y < len(p.rows); y += 1 + len(p.rows)/sampleSide {
		for x := 0; x < p.width; x += 1 + p.width/sampleSide {
			c := p.At(x, y)
			if c.A == 0xff && counts[c] == 0 {
				colours = append(colours, c)
			}
			counts[c]++
		}
	}
	slices.SortStableFunc(colours, func(a, b color.NRGBA) int { return counts[b] - counts[a] })
	colours = slices.Clone(colours[:min(most, len(colours))])
	lightness := func(c color.NRGBA) int { return 3*int(c.R) + 6*int(c.G) + int(c.B) }
	slices.SortStableFunc(colours, func(a, b color.NRGBA) int { return lightness(a) - lightness(b) })
	return colours
}
