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
	frame     image.Point     // If it is not zero, the game cuts the image into frames of this size.
	figure    image.Rectangle // If it is not empty, the figure keeps to this square, in each frame.
}

// draw fits a subject to a canvas. Each column of a sheet gets one frame of it, since nothing tells what the rows mean.
func (s Set) draw(of subject, c canvas) *image.NRGBA {
	if !c.isSheet() && c.isRowOfSquares() {
		c.frame = image.Pt(c.size.Y, c.size.Y)
	}
	one, result := c.oneFrame(), image.NewNRGBA(image.Rectangle{Max: c.size})
	switch { // Some sheets have a few pixels more than their frames need.
	case of.fillsTile():
		return sheet.Repeated(s.drawFrame(of, one), c.size)
	case c.overFloor && c.figure.Empty():
		result = sheet.Repeated(s.drawFrame(subject{role: model.Floor}, one), c.size)
	}
	for x := 0; x+one.size.X <= c.size.X; x += one.size.X {
		column := sheet.Repeated(s.drawFrame(of, one), image.Pt(one.size.X, c.size.Y-c.size.Y%one.size.Y))
		draw.Draw(result, column.Rect.Add(image.Pt(x, 0)), column, image.Point{}, draw.Src)
		of.frame++
	}
	return result
}

// drawFrame fills a canvas with one picture. Where that is not square, walls and floors repeat, and a figure stands at the bottom, in the middle.
func (s Set) drawFrame(of subject, c canvas) *image.NRGBA {
	side := min(c.size.X, c.size.Y)
	if side < c.tile && c.tile <= max(c.size.X, c.size.Y) {
		side = c.tile
	}
	repeated := func(role model.Role) *image.NRGBA {
		return sheet.Repeated(scaled(s.picture(subject{role: role}), side), c.size)
	}
	if of.fillsTile() {
		return repeated(of.role)
	}
	result, place := image.NewNRGBA(image.Rectangle{Max: c.size}), c.figure
	if place.Empty() { // Otherwise a floor would cover the tiles around the figure.
		height := min(side, c.size.Y) // A figure has a margin at its sides, but its head must not be cut off.
		place = image.Rect(0, 0, height, height).Add(image.Pt((c.size.X-height)/2, c.size.Y-height))
		if c.overFloor {
			result = repeated(model.Floor)
		}
	}
	draw.Draw(result, place, scaled(s.picture(of), place.Dy()), image.Point{}, draw.Over)
	return result
}

func (c canvas) isSheet() bool { return c.frame != image.Point{} }

// oneFrame returns the canvas of one frame of a sheet, and any other as it is.
func (c canvas) oneFrame() canvas {
	if c.isSheet() {
		c.size, c.frame = c.frame, image.Point{}
	}
	return c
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
