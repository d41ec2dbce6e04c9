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

// visited remembers the way back from every cell that a search has seen, in a byte each.
type visited struct {
	*grid
	marks []mark
}

func newVisited(g *grid) visited { return visited{g, make([]mark, len(g.roles))} }

func (t visited) seen(index cellIndex) bool { return t.marks[index] != unseen }

// previous returns the cell from which s was entered. An origin is its own.
func (t visited) previous(index cellIndex) cellIndex {
	if t.marks[index] == origin {
		return index
	}
	return index - t.steps[t.marks[index]-stepped]
}

// extend appends the way from the origin, which it leaves out, to a cell that has been seen.
func (t visited) extend(path []cellIndex, to cellIndex) []cellIndex {
	known := len(path)
	for index := to; t.marks[index] != origin; index = t.previous(index) {
		path = append(path, index)
	}
	slices.Reverse(path[known:])
	return path
}
