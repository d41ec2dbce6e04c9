package solve

import (
	"context"

	"cubber/model"
)

// Figures describe the floor that can be reached from the start.
type Figures struct {
	Floor     int // cells, with whatever stands on them
	DeadEnds  int // cells with one way out
	Junctions int // cells where three or four separate ways meet; the inside of a room has none
}

// Measure counts a level's figures. They are zero without a player.
func Measure(l *model.Level) Figures {
	var figures Figures
	g := newGrid(l)
	start, ok := g.spawn()
	if !ok {
		return figures
	}
	for index := range newFlood(g).from(context.Background(), start) {
		figures.Floor++
		switch sides, ways := g.openings(index); {
		case sides == 1:
			figures.DeadEnds++
		case ways >= 3:
			figures.Junctions++
		}
	}
	return figures
}

// openings counts the open sides of a cell, and the separate ways that they make:
// two sides with floor in the corner between them are one way.
func (g *grid) openings(index cellIndex) (sides, ways int) {
	for d, step := range g.steps {
		if g.access(index+step) == blocked {
			continue
		}
		sides++
		if next := g.steps[(d+1)%4]; g.access(index+next) == blocked || g.access(index+step+next) == blocked {
			ways++
		}
	}
	return sides, ways
}
