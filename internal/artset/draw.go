package artset

import (
	"image"
	"image/color"
	"image/draw"

	"cubber/export/texture"
	"cubber/internal/sheet"
	"cubber/model"
)

// gridSide is the number of drawn pixels along a picture.
const gridSide = 32

// A canvas is the shape of an image file.
type canvas struct {
	size      image.Point
	tile      int // the game's tile size
	overFloor bool
	isSheet   bool            // The game cuts it into tiles.
	figure    image.Rectangle // If it is not empty, the figure keeps to this square.
}

// draw fits a subject to a canvas. Where that is not square, walls and floors repeat,
// the tiles of a sheet and a row of squares get one frame each, and any other figure stands at the bottom, in the middle.
func (s Set) draw(of subject, c canvas) *image.NRGBA {
	side := min(c.size.X, c.size.Y)
	if c.isSheet || side < c.tile && c.tile <= max(c.size.X, c.size.Y) && !c.isRowOfSquares() {
		side = c.tile
	}
	repeated := func(role model.Role) *image.NRGBA {
		return sheet.Repeated(scaled(s.picture(subject{role: role}), side), c.size)
	}
	if of.fillsTile() {
		return repeated(of.role)
	}
	result := image.NewNRGBA(image.Rectangle{Max: c.size})
	if !c.figure.Empty() { // A floor would cover the tiles around it.
		draw.Draw(result, c.figure, scaled(s.picture(of), c.figure.Dy()), image.Point{}, draw.Src)
		return result
	}
	if c.overFloor {
		result = repeated(model.Floor)
	}
	put := func(picture *image.NRGBA, x, y int) {
		draw.Draw(result, picture.Rect.Add(image.Pt(x, y)), picture, image.Point{}, draw.Over)
	}
	if !c.isSheet && !c.isRowOfSquares() {
		put(scaled(s.picture(of), side), (c.size.X-side)/2, c.size.Y-side)
		return result
	}
	for x := 0; x+side <= c.size.X; x += side {
		picture := scaled(s.picture(of), side)
		for y := 0; y+side <= c.size.Y; y += side { // Nothing tells what a sheet's rows mean.
			put(picture, x, y)
		}
		of.frame++
	}
	return result
}

func (c canvas) isRowOfSquares() bool { return c.size.X%c.size.Y == 0 }

// scaled keeps every line equally thick. At a size such as 48, picking pixels would make one eye
// twice as wide as the other, so a pixel that lies on two drawn ones mixes them. It is never half clear.
func scaled(picture *image.NRGBA, side int) *image.NRGBA {
	if side%gridSide == 0 {
		return texture.Scale(picture, side, side)
	}
	const samples = 2 // along each side of a pixel
	fine, result := texture.Scale(picture, side*samples, side*samples), image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			var r, g, b, opaque int
			for i := range samples * samples {
				if c := fine.NRGBAAt(x*samples+i%samples, y*samples+i/samples); c.A != 0 {
					r, g, b, opaque = r+int(c.R), g+int(c.G), b+int(c.B), opaque+1
				}
			}
			if 2*opaque >= samples*samples {
				result.SetNRGBA(x, y, color.NRGBA{R: uint8(r / opaque), G: uint8(g / opaque), B: uint8(b / opaque), A: 0xff})
			}
		}
	}
	return result
}
