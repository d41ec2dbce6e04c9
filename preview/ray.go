package preview

import (
	"math"

	"cubber/model"
)

// sight is all that one ray meets.
type sight struct {
	wall     wallHit  // without a texture if the ray leaves the map
	sprites  []sprite // on the way to the wall, nearest first
	ownFloor bool     // some cell on the way has a floor of its own
}

// wallHit is where a ray ends.
type wallHit struct {
	cell     model.Cell
	entry    model.Direction // of the ray as it enters the cell
	heading  model.Direction // that looks straight at the face
	texture  *texture
	distance float64
	across   float64 // from 0 at the texture's left edge to 1 at its right
}

// cast follows a ray to the first wall. An eye inside a wall sees out of it.
// Figures are those that the ray may meet, nearest first.
func (l *lens) cast(r ray, figures []sprite, s *sight) {
	s.wall, s.sprites, s.ownFloor = wallHit{distance: farthestWall}, s.sprites[:0], false
	l.march(r, s)
	s.addFigures(r, figures)
}

func (l *lens) march(r ray, s *sight) {
	cell := l.Eye.Cell()
	alongX, alongY := newAxis(l.Eye.X, r.dx, model.East), newAxis(l.Eye.Y, r.dy, model.South)
	heading, distance, buried := model.North, 0.0, true
	for distance < farthestWall {
		p := l.scenery.part(l.Level.At(cell))
		switch {
		case p.role == model.Floor:
			buried = false
		case p.isSolid(&l.Motion, cell):
			if !buried {
				s.wall = l.hitWall(r, cell, p, heading, distance)
				return
			}
		case alongX.leaves(cell.X, l.Level.Width) || alongY.leaves(cell.Y, l.Level.Height()):
			return
		case p.slides():
			if hit, ok := l.hitSlab(r, cell, p, heading); ok {
				s.wall = hit
				return
			}
			buried = false
		default:
			buried = false
			if thing, ok := l.thingOn(cell, p); ok && thing.meets(r) {
				s.sprites = append(s.sprites, thing)
			}
		}
		s.ownFloor = s.ownFloor || p.floor != nil
		if alongX.next < alongY.next {
			heading, distance = alongX.heading, alongX.next
			cell.X, alongX.next = cell.X+alongX.step, distance+alongX.gap
		} else {
			heading, distance = alongY.heading, alongY.next
			cell.Y, alongY.next = cell.Y+alongY.step, distance+alongY.gap
		}
	}
}

func (l *lens) hitWall(r ray, cell model.Cell, p *part, heading model.Direction, distance float64) wallHit {
	x := l.Eye.X + r.dx*distance - float64(cell.X)
	y := l.Eye.Y + r.dy*distance - float64(cell.Y)
	texture := l.faceOf(p, heading)
	if p.role == model.Wall && l.isJamb(cell, heading) {
		texture = l.Art.builtin.jamb
	}
	return wallHit{cell, heading, heading, texture, max(distance, nearestWall), acrossFace(heading, x, y)}
}

// faceOf returns the texture that a wall or door shows to someone looking in a direction.
func (l *lens) faceOf(p *part, heading model.Direction) *texture {
	if frame := p.frames.at(l.Motion.Time); frame != nil {
		return frame.solid
	}
	return l.Art.walls[heading]
}

// acrossFace turns a point of a cell into a place on a face, so that no face is mirrored.
func acrossFace(heading model.Direction, x, y float64) float64 {
	return [4]float64{x, y, 1 - x, 1 - y}[heading]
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
func (a axis) leaves(at, length int) bool { return a.step < 0 && at < 0 || a.step > 0 && at >= length }
