package play

import (
	"slices"

	"cubber/model"
)

// pathNode is the last cell of a path. It links backwards, so that games can share the earlier cells.
type pathNode struct {
	cell   model.Cell
	before *pathNode
}

// Walked returns the cells that the player has been in, in order. Each is a neighbour of the last.
func (g Game) Walked() []model.Cell {
	var path []model.Cell
	for node := g.walked; node != nil; node = node.before {
		path = append(path, node.cell)
	}
	slices.Reverse(path)
	return path
}
