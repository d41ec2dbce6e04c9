package preview

import (
	"image"
	"math"

	"cubber/model"
)

// FieldOfView is the angle from the left edge of the picture to the right, in radians.
const FieldOfView = 66 * math.Pi / 180

// Distances are in cells, along the way that the eye looks and not along the
// ray. That is what keeps a flat wall flat.
const (
	eyeHeight     = 0.5
	nearestWall   = 1e-3
	farthestWall  = 512 // bounds the cost of a huge open map
	nearestSprite = 0.2
	farthestThing = 96
)

// View is what a first-person picture shows.
type View struct {
	Level     *model.Level
	Art       *Art
	Eye       model.Pose
	Shaded    bool // darker and smoother with distance; false is as the mandatory game
	ExitOpen  bool
	Highlight *model.Cell // tinted: its wall faces, or its floor and what stands there
}

func (v *View) highlights(c model.Cell) bool { return v.Highlight != nil && *v.Highlight == c }

// lens projects a view onto a picture of one size.
type lens struct {
	View
	legend         *model.Legend
	size           image.Point
	focal          float64 // pixels that one cell measures at a distance of one
	aheadX, aheadY float64
}

func newLens(v View, legend *model.Legend, size image.Point) lens {
	aheadX, aheadY := v.Eye.Forward()
	return lens{v, legend, size, float64(size.X) / 2 / math.Tan(FieldOfView/2), aheadX, aheadY}
}

// ray is the line of sight through one column of the picture.
type ray struct {
	x      int
	slope  float64 // cells to the right for each cell ahead
	dx, dy float64
}

func (l *lens) rayAt(x int) ray {
	slope := (float64(x) + 0.5 - float64(l.size.X)/2) / l.focal
	return ray{x, slope, l.aheadX - l.aheadY*slope, l.aheadY + l.aheadX*slope}
}

// yOf returns where a point so high above the floor appears.
func (l *lens) yOf(height, distance float64) float64 {
	return float64(l.size.Y)/2 + (eyeHeight-height)*l.focal/distance
}

// rowAt returns the first row whose middle is at or below y.
func (l *lens) rowAt(y float64) int { return int(math.Ceil(max(0, min(y-0.5, float64(l.size.Y))))) }

// distanceAt returns how far away the floor or ceiling is in a row.
func (l *lens) distanceAt(row int) float64 {
	return eyeHeight * l.focal / math.Abs(float64(row)+0.5-float64(l.size.Y)/2)
}

// wallHit is where a ray ends.
type wallHit struct {
	cell     model.Cell
	heading  model.Direction // of the ray as it enters the cell
	distance float64
	across   float64 // from 0 at the face's left edge to 1 at its right
}

// spriteHit is where a ray passes through a billboard.
type spriteHit struct {
	x         int
	cell      model.Cell
	billboard *billboard
	distance  float64
	across    float64
}

// cast follows a ray to the first wall, and appends the billboards on its way,
// nearest first. An eye inside a wall sees out of it.
func (l *lens) cast(r ray, sprites []spriteHit) (_ wallHit, _ []spriteHit, found bool) {
	cell := l.Eye.Cell()
	alongX, alongY := newAxis(l.Eye.X, r.dx, model.East), newAxis(l.Eye.Y, r.dy, model.South)
	crossed, distance, buried := &alongX, 0.0, true
	for distance < farthestWall {
		switch role := l.legend.Role(l.Level.At(cell)); role {
		case model.Wall:
			if !buried {
				return l.hitWall(r, cell, crossed.heading, distance), sprites, true
			}
		case model.Floor:
			buried = false
		default:
			if alongX.leaves(cell.X, l.Level.Width) || alongY.leaves(cell.Y, l.Level.Height()) {
				return wallHit{}, sprites, false
			}
			buried = false
			if b := l.Art.billboardOf(role, l.ExitOpen); b != nil && distance < farthestThing {
				sprites = l.appendSprite(sprites, r, cell, b)
			}
		}
		if alongX.next < alongY.next {
			crossed, cell.X = &alongX, cell.X+alongX.step
		} else {
			crossed, cell.Y = &alongY, cell.Y+alongY.step
		}
		distance = crossed.next
		crossed.next += crossed.gap
	}
	return wallHit{}, sprites, false
}

func (l *lens) hitWall(r ray, cell model.Cell, heading model.Direction, distance float64) wallHit {
	x := l.Eye.X + r.dx*distance - float64(cell.X)
	y := l.Eye.Y + r.dy*distance - float64(cell.Y)
	return wallHit{cell, heading, max(distance, nearestWall), [4]float64{x, y, 1 - x, 1 - y}[heading]}
}

func (l *lens) appendSprite(sprites []spriteHit, r ray, cell model.Cell, b *billboard) []spriteHit {
	x, y := float64(cell.X)+0.5-l.Eye.X, float64(cell.Y)+0.5-l.Eye.Y
	distance, toRight := x*l.aheadX+y*l.aheadY, y*l.aheadX-x*l.aheadY
	across := (r.slope*distance-toRight)/b.width + 0.5
	if distance < nearestSprite || across < 0 || across >= 1 {
		return sprites
	}
	return append(sprites, spriteHit{r.x, cell, b, distance, across})
}

// axis is a ray's progress across the grid lines of one dimension.
type axis struct {
	step      int
	heading   model.Direction
	next, gap float64 // the distance to the next line, and between lines
}

func newAxis(from, speed float64, increasing model.Direction) axis {
	gap, within := 1/max(math.Abs(speed), 1e-12), from-math.Floor(from)
	if speed < 0 {
		return axis{-1, increasing.Turn(2), within * gap, gap}
	}
	return axis{1, increasing, (1 - within) * gap, gap}
}

// leaves reports whether the ray is outside the grid and will not come back.
func (a *axis) leaves(at, length int) bool { return a.step < 0 && at < 0 || a.step > 0 && at >= length }
