package preview

import (
	"cmp"
	"image"
	"math"
)

// Distances are in cells, along the way that the eye looks and not along the
// ray. That is what keeps a flat wall flat.
const (
	nearestWall   = 1e-3
	farthestWall  = 512 // bounds the cost of a huge open map
	nearestSprite = 0.2
	farthestThing = 96
)

const (
	narrowestView, widestView = 10 * math.Pi / 180, 170 * math.Pi / 180
	greatestLift              = 0.45 // an eye between floor and ceiling never sees past a wall
)

// lens projects a view onto a picture of one size.
type lens struct {
	View
	scenery        *scenery
	size           image.Point
	focal          float64 // pixels that one cell measures at a distance of one
	horizon        float64 // from the top of the picture
	eyeHeight      float64
	aheadX, aheadY float64
}

func newLens(v View, scenery *scenery, size image.Point) lens {
	angle := clamped(cmp.Or(v.FieldOfView, FieldOfView), narrowestView, widestView)
	l := lens{
		View: v, scenery: scenery, size: size,
		focal:     float64(size.X) / 2 / math.Tan(angle/2),
		horizon:   float64(size.Y) * (0.5 + clamped(v.Pitch, -1, 1)),
		eyeHeight: 0.5 + clamped(v.Lift, -greatestLift, greatestLift),
	}
	l.aheadX, l.aheadY = v.Eye.Forward()
	return l
}

// ray is the line of sight through one column of the picture.
type ray struct {
	slope  float64 // cells to the right for each cell ahead
	dx, dy float64
}

func (l *lens) rayAt(x int) ray {
	slope := (float64(x) + 0.5 - float64(l.size.X)/2) / l.focal
	return ray{slope, l.aheadX - l.aheadY*slope, l.aheadY + l.aheadX*slope}
}

// relative returns how far ahead of the eye a point is, and how far to its right.
func (l *lens) relative(x, y float64) (ahead, right float64) {
	x, y = x-l.Eye.X, y-l.Eye.Y
	return x*l.aheadX + y*l.aheadY, y*l.aheadX - x*l.aheadY
}

// rowAt returns the first row whose middle is at or below y.
func (l *lens) rowAt(y float64) int { return int(math.Ceil(clamped(y-0.5, 0, float64(l.size.Y)))) }

func (l *lens) showsFloor(row int) bool { return float64(row)+0.5 >= l.horizon }

// distanceAt returns how far away the floor or ceiling is in a row.
func (l *lens) distanceAt(row int) float64 {
	below := float64(row) + 0.5 - l.horizon
	if l.showsFloor(row) {
		return l.eyeHeight * l.focal / below
	}
	return (l.eyeHeight - 1) * l.focal / below
}
