package preview

import (
	"cmp"
	"image"
	"math"
)

// Distances are in cells, along the way that the eye looks and not along the
// ray. That is what keeps a flat wall flat.
const (
	nearestWall    = 1e-3
	farthestWall   = 512 // bounds the cost of a huge open map
	nearestSprite  = 0.2
	farthestSprite = 96
)

const (
	narrowestView, widestView = 10 * math.Pi / 180, 170 * math.Pi / 180
	greatestLift              = 0.45 // an eye between floor and ceiling never sees past a wall
)

// projection projects a view onto a picture of one size.
type projection struct {
	View
	letterArt      *letterArt
	size           image.Point
	focal          float64 // pixels that one cell measures at a distance of one
	halfPixel      float64 // in cells, at a distance of one
	horizon        float64 // from the top of the picture
	eyeHeight      float64
	aheadX, aheadY float64
}

func newProjection(v View, letterArt *letterArt, size image.Point) projection {
	angle := clamped(cmp.Or(v.FieldOfView, v.Art.FieldOfView()), narrowestView, widestView)
	v.Level = letterArt.shown
	pr := projection{
		View: v, letterArt: letterArt, size: size,
		focal:     float64(size.X) / 2 / math.Tan(angle/2),
		horizon:   float64(size.Y) * (0.5 + clamped(v.Pitch, -1, 1)),
		eyeHeight: 0.5 + clamped(v.Lift, -greatestLift, greatestLift),
	}
	pr.halfPixel = 0.5 / pr.focal
	pr.aheadX, pr.aheadY = v.Eye.Forward()
	return pr
}

// ray is the line of sight through one column of the picture.
type ray struct {
	slope  float64 // cells to the right for each cell ahead
	dx, dy float64
}

// slopeAt returns the slope of the ray through the middle of a column.
func (pr *projection) slopeAt(x int) float64 { return float64(2*x+1-pr.size.X) * pr.halfPixel }

func (pr *projection) rayAt(x int) ray {
	slope := pr.slopeAt(x)
	return ray{slope, pr.aheadX - pr.aheadY*slope, pr.aheadY + pr.aheadX*slope}
}

// relative returns how far ahead of the eye a point is, and how far to its right.
func (pr *projection) relative(x, y float64) (ahead, right float64) {
	x, y = x-pr.Eye.X, y-pr.Eye.Y
	return x*pr.aheadX + y*pr.aheadY, y*pr.aheadX - x*pr.aheadY
}

// rowAt returns the first row whose middle is at or below y.
func (pr *projection) rowAt(y float64) int {
	row := int(y) // This is much faster than math.Ceil.
	if float64(row)+0.5 < y {
		row++
	}
	return max(0, min(row, pr.size.Y))
}

func (pr *projection) showsFloor(row int) bool { return float64(row)+0.5 >= pr.horizon }

// distanceAt returns how far away the floor or ceiling is in a row.
func (pr *projection) distanceAt(row int) float64 {
	below := float64(row) + 0.5 - pr.horizon
	if pr.showsFloor(row) {
		return pr.eyeHeight * pr.focal / below
	}
	return (pr.eyeHeight - 1) * pr.focal / below
}
