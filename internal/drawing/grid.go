package drawing

import (
	"image"

	"cubber/model"
)

func indexOf(c model.Cell, size image.Point) int { return c.Y*size.X + c.X }

func cellAt(index int, size image.Point) model.Cell {
	return model.Cell{X: index % size.X, Y: index / size.X}
}

func isInside(c model.Cell, size image.Point) bool {
	return image.Point(c).In(image.Rectangle{Max: size})
}

func isOnEdge(c model.Cell, size image.Point) bool {
	return c.X == 0 || c.Y == 0 || c.X == size.X-1 || c.Y == size.Y-1
}

// flood is the cells that have been reached from some starts, by steps over open cells.
type flood struct {
	size    image.Point
	isOpen  func(model.Cell) bool
	reached []bool
}

func newFlood(size image.Point, isOpen func(model.Cell) bool) *flood {
	return &flood{size, isOpen, make([]bool, size.X*size.Y)}
}

func (f *flood) has(c model.Cell) bool { return isInside(c, f.size) && f.reached[indexOf(c, f.size)] }

// spread adds what can be reached from a cell, and returns the number of cells that are new.
func (f *flood) spread(start model.Cell) (added int) {
	var front, next []model.Cell
	visit := func(c model.Cell) {
		if isInside(c, f.size) && !f.has(c) && f.isOpen(c) {
			f.reached[indexOf(c, f.size)] = true
			next = append(next, c)
			added++
		}
	}
	visit(start)
	for len(next) > 0 {
		front, next = next, front[:0]
		for _, c := range front {
			for _, d := range model.Directions() {
				visit(c.Step(d))
			}
		}
	}
	return added
}
