package play

import (
	"iter"
	"math"

	"cubber/model"
)

// These are in cells, from the player's middle.
const (
	armsLength = 1.6 // which reaches the middle of a neighbouring cell from anywhere in the player's
	shotRange  = 64
)

// halfWidth is how near a shot must pass to the middle of an enemy or a decoration.
const halfWidth = 0.4

// target is what an attack hits: an enemy that is awake, or else a tile, which may not care.
type target struct {
	enemy *enemy
	cell  model.Cell
}

func targetAhead(g *Game, shoots bool) target {
	switch {
	case g.View == TopDown:
		ahead := cellAhead(g)
		return target{g.enemies.in(ahead), ahead}
	case shoots:
		return targetInSight(g, shotRange)
	}
	return targetInSight(g, armsLength)
}

// cellAhead returns the cell that the player faces from above, once the move under way is made.
func cellAhead(g *Game) model.Cell {
	if m := g.movement; m.active && !g.isShut(m.to) {
		return m.to.Step(m.direction)
	}
	return g.Pose.Cell().Step(g.Pose.Facing())
}

// targetInSight returns the nearest thing in the middle of the view. Looking up or down changes nothing.
func targetInSight(g *Game, reach float64) target {
	nearest := target{cell: outside}
	for c, distance := range cellsAlong(g.Pose, reach) {
		role := g.roleAt(c)
		if role == model.Wall || role == model.Void || g.isShut(c) {
			nearest.cell, reach = c, distance
			break
		}
		middle := model.PoseAt(c, model.North)
		if distance, ok := aimsAt(g.Pose, middle, reach); ok && (role == model.Enemy || role.Blocks() || g.breaks(c)) {
			nearest.cell, reach = c, distance
			break
		}
	}
	for e := range g.enemies.alive() {
		if distance, ok := aimsAt(g.Pose, g.enemies.place(e), reach); ok {
			nearest, reach = target{e, outside}, distance
		}
	}
	return nearest
}

// outside is a cell that no level has.
var outside = model.Cell{X: -1, Y: -1}

// aimsAt reports whether an eye looks at something that stands within reach, and how far ahead that is.
func aimsAt(eye, at model.Pose, reach float64) (distance float64, ok bool) {
	dx, dy := eye.Forward()
	x, y := at.X-eye.X, at.Y-eye.Y
	distance = x*dx + y*dy
	return distance, distance > 0 && distance < reach && math.Abs(x*dy-y*dx) < halfWidth
}

// cellsAlong yields the cells that a view enters within reach, each with the distance to its edge.
func cellsAlong(eye model.Pose, reach float64) iter.Seq2[model.Cell, float64] {
	dx, dy := eye.Forward()
	toEdge := func(cell int, from, speed float64) float64 {
		if speed < 0 {
			return (float64(cell) - from) / speed
		}
		return (float64(cell+1) - from) / math.Abs(speed)
	}
	step := func(speed float64) int {
		if speed < 0 {
			return -1
		}
		return 1
	}
	return func(yield func(model.Cell, float64) bool) {
		for c := eye.Cell(); ; {
			alongX, alongY := toEdge(c.X, eye.X, dx), toEdge(c.Y, eye.Y, dy)
			if alongX < alongY {
				c.X += step(dx)
			} else {
				c.Y += step(dy)
			}
			if distance := min(alongX, alongY); !(distance < reach) || !yield(c, distance) {
				return
			}
		}
	}
}

// bearing returns how far clockwise an eye must turn to look at a place, between -π and π.
func bearing(eye, at model.Pose) float64 {
	return math.Remainder(math.Atan2(at.X-eye.X, eye.Y-at.Y)-eye.Angle, 2*math.Pi)
}
