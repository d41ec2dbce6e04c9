package drawing

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"

	"cubber/model"
)

const (
	// MinSide is the smallest side of a level that is made from a picture.
	MinSide = 5
	// UsualThreshold lies halfway between black and white.
	UsualThreshold = 50
)

// Tracing says how a picture becomes walls.
type Tracing struct {
	Size      image.Point // in cells; the picture is stretched over all of them
	Threshold int         // A cell with less than this percentage of white is dark.
	Invert    bool        // Light cells are walls, and dark ones are not.
}

// FromPicture returns a wall for each dark cell. What is transparent is neither dark nor light.
func FromPicture(ctx context.Context, picture *image.NRGBA, t Tracing) (*Walls, error) {
	switch {
	case picture.Rect.Empty():
		return nil, errors.New("the picture has no pixels")
	case t.Threshold < 1 || t.Threshold > 99:
		return nil, errors.New("the threshold must be from 1 to 99")
	case min(t.Size.X, t.Size.Y) < MinSide:
		return nil, fmt.Errorf("the size must be at least %d×%d", MinSide, MinSide)
	}
	if err := model.CheckSize(t.Size.X, t.Size.Y); err != nil {
		return nil, err
	}
	walls := newWalls(t.Size, func(c model.Cell) bool {
		if ctx.Err() != nil {
			return false
		}
		dark, light := shares(picture, pixelsOf(c, t.Size, picture.Rect))
		if t.Invert {
			return light >= float64(t.Threshold)
		}
		return dark > float64(100-t.Threshold)
	})
	return walls, ctx.Err()
}

// pixelsOf returns the pixels under a cell, which are at least one.
func pixelsOf(c model.Cell, cells image.Point, picture image.Rectangle) image.Rectangle {
	span := func(at, cells, pixels int) (from, to int) {
		if pixels < cells {
			middle := (2*at + 1) * pixels / (2 * cells)
			return middle, middle + 1
		}
		return at * pixels / cells, (at + 1) * pixels / cells
	}
	left, right := span(c.X, cells.X, picture.Dx())
	top, bottom := span(c.Y, cells.Y, picture.Dy())
	return image.Rect(left, top, right, bottom).Add(picture.Min)
}

// shares returns the percentages of black and of white in a part of a picture. The rest is transparent.
func shares(picture *image.NRGBA, part image.Rectangle) (dark, light float64) {
	var opacity, lightness int64
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			pixel := picture.NRGBAAt(x, y)
			opacity += int64(pixel.A)
			lightness += int64(pixel.A) * grey(pixel)
		}
	}
	whole := float64(part.Dx()*part.Dy()) * 255 * 255
	return 100 * float64(255*opacity-lightness) / whole, 100 * float64(lightness) / whole
}

// grey weighs the colours as the eye does.
func grey(c color.NRGBA) int64 { return (299*int64(c.R) + 587*int64(c.G) + 114*int64(c.B)) / 1000 }

// UsualLimit is the largest size that a picture gets unasked, unless the game's screen holds less.
func UsualLimit() image.Point { return image.Pt(48, 32) }

// SizeFor suggests a size within a limit. Pixel art, also enlarged, gets a cell for each of its
// pixels if those fit. Any other picture gets the largest size that has its shape.
func SizeFor(picture *image.NRGBA, limit image.Point) image.Point {
	pixels := picture.Rect.Size().Div(enlargement(picture))
	if min(pixels.X, pixels.Y) >= MinSide && pixels.X <= limit.X && pixels.Y <= limit.Y {
		return pixels
	}
	size := image.Pt(limit.X, limit.X*pixels.Y/pixels.X)
	if size.Y > limit.Y {
		size = image.Pt(limit.Y*pixels.X/pixels.Y, limit.Y)
	}
	return image.Pt(max(size.X, MinSide), max(size.Y, MinSide))
}

// enlargement returns the side of the largest squares of one colour that make up a picture that is not empty.
func enlargement(picture *image.NRGBA) int {
	r := picture.Rect
	side := greatestDivisor(r.Dx(), r.Dy())
	for y := r.Min.Y; y < r.Max.Y && side > 1; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			pixel := picture.NRGBAAt(x, y)
			if x > r.Min.X && pixel != picture.NRGBAAt(x-1, y) {
				side = greatestDivisor(side, x-r.Min.X)
			}
			if y > r.Min.Y && pixel != picture.NRGBAAt(x, y-1) {
				side = greatestDivisor(side, y-r.Min.Y)
			}
		}
	}
	return side
}

func greatestDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
