package solve

import (
	"slices"

	"cubber/model"
)

// mark says how a search came to a cell: not at all, by starting there, or by a step.
type mark uint8

const (
	unseen mark = iota
	origin
	stepped // plus the direction
)

func steppedTo(d model.Direction) mark { return stepped + mark(d) }

// tracks remember the way back from every cell that a search has seen, in a byte each.
type tracks struct {
	*grid
	marks []mark
}

func newTracks(g *grid) tracks { return tracks{g, make([]mark, len(g.roles))} }

func (t tracks) seen(s spot) bool { return t.marks[s] != unseen }

// previous returns the spot from which s was entered. An origin is its own.
func (t tracks) previous(s spot) spot {
	if t.marks[s] == origin {
		return s
	}
	return s - t.steps[t.marks[s]-stepped]
}

// extend appends the way from the origin, which it leaves out, to a spot that has been seen.
func (t tracks) extend(path []spot, to spot) []spot {
	known := len(path)
	for s := to; t.marks[s] != origin; s = t.previous(s) {
		path = append(path, s)
	}
	slices.Reverse(path[known:])
	return path
}
