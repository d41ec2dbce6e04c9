package preview

import (
	"math"

	"cubber/model"
)

// rayHits is all that one ray meets.
type rayHits struct {
	wall       wallHit  // without a texture if the ray leaves the map
	sprites    []sprite // on the way to the wall, nearest first
	bonusFloor bool     // some cell on the way has a bonus floor
	direct     bool     // the way leads over nothing but floor, to a wall that fills its cell
}

// wallHit is where a ray ends.
type wallHit struct {
	cell     model.Cell
	entry    model.Direction // the way that the ray goes as it enters the cell
	heading  model.Direction // the direction that looks straight at the face
	texture  *texture
	distance float64
	across   float64 // from 0 at the texture's left edge to 1 at its right
}

// cast follows a ray to the first wall. An eye inside a wall sees out of it.
// Figures are those that the ray may meet, nearest first.
func (pr *projection) cast(r ray, figures []sprite, s *rayHits) {
	s.wall, s.sprites, s.bonusFloor, s.direct = wallHit{distance: farthestWall}, s.sprites[:0], false, false
	pr.walkGrid(r, s)
	s.addFigures(r, figures)
}

func (pr *projection) walkGrid(r ray, s *rayHits) {
	cell := pr.Eye.Cell()
	alongX, alongY := newAxis(pr.Eye.X, r.dx, model.East), newAxis(pr.Eye.Y, r.dy, model.South)
	heading, distance, insideWall, onlyFloor := model.North, 0.0, true, true
	for distance < farthestWall {
		tile := pr.letterArt.appearance(pr.Level.At(cell))
		switch {
		case tile.role == model.Floor:
			insideWall = false
		case tile.isSolid(&pr.Motion, cell):
			if !insideWall {
				s.wall, s.direct = pr.hitWall(r, cell, tile, heading), onlyFloor
				return
			}
		case alongX.leaves(cell.X, pr.Level.Width) || alongY.leaves(cell.Y, pr.Level.Height()):
			return
		case tile.role.Opens():
			if hit, ok := pr.hitDoor(r, cell, tile, heading); ok {
				s.wall = hit
				return
			}
			insideWall = false
		default:
			insideWall = false
			if met, ok := pr.spriteOn(cell, tile); ok && met.meets(r) {
				s.sprites = append(s.sprites, met)
			}
		}
		onlyFloor = onlyFloor && tile.role == model.Floor
		s.bonusFloor = s.bonusFloor || tile.floor != nil
		if alongX.next < alongY.next {
			heading, distance = alongX.heading, alongX.next
			cell.X, alongX.next = cell.X+alongX.step, distance+alongX.gap
		} else {
			heading, distance = alongY.heading, alongY.next
			cell.Y, alongY.next = cell.Y+alongY.step, distance+alongY.gap
		}
	}
}

func (pr *projection) hitWall(r ray, cell model.Cell, tile *appearance, heading model.Direction) wallHit {
	texture := pr.faceOf(tile, heading)
	if tile.breaks {
		texture = tile.worn(tile.frames.at(pr.Motion.Time), &pr.Motion, cell, pr.Reveal).solid
	} else if tile.role == model.Wall && pr.isJamb(cell, heading) {
		texture = pr.Art.builtin.jamb
	}
	face := pr.faceSeen(cell, heading)
	distance, across := face.meet(r.slope)
	return wallHit{cell, heading, heading, texture, distance, across}
}

// faceOf returns the texture that a wall or door shows to someone looking in a direction.
func (pr *projection) faceOf(tile *appearance, heading model.Direction) *texture {
	if frame := tile.frames.at(pr.Motion.Time); frame != nil {
		return frame.solid
	}
	return pr.Art.walls[heading]
}

// acrossFace turns a point of a cell into a place on a face's texture, which reads from left to right unless the game mirrors it.
func (pr *projection) acrossFace(heading model.Direction, x, y float64) float64 {
	if pr.Art.mirrored[heading] {
		x, y = 1-x, 1-y
	}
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
