package play

import (
	"slices"

	"cubber/model"
)

// footprint is the end of a list of cells, which games share.
type footprint struct {
	cell   model.Cell
	before *footprint
}

// Walked returns the cells that the player has been in, in order. Each is a neighbour of the last.
func (g Game) Walked() []model.Cell {
	var path []model.Cell
	for f := g.trail; f != nil; f = f.before {
		path = append(path, f.cell)
	}
	slices.Reverse(path)
	return path
}
