package generate

import (
	"image"
	"iter"
	"slices"

	"cubber/model"
	"cubber/model/internal/rect"
)

// grid is solid rock with floor dug into it.
type grid struct {
	width, height int
	floor         []bool
	keepsOrder    bool
	order         []smallCell // the floor as it was dug, if keepsOrder
}

func newGrid(width, height int, keepsOrder bool) *grid {
	return &grid{width: width, height: height, floor: make([]bool, width*height), keepsOrder: keepsOrder}
}

func (g *grid) bounds() image.Rectangle { return image.Rect(0, 0, g.width, g.height) }

func (g *grid) index(c model.Cell) int { return c.Y*g.width + c.X }

func (g *grid) isFloor(c model.Cell) bool {
	return uint(c.X) < uint(g.width) && uint(c.Y) < uint(g.height) && g.floor[g.index(c)]
}

func (g *grid) dig(c model.Cell) {
	if g.keepsOrder && !g.floor[g.index(c)] {
		g.order = append(g.order, smallCellOf(c))
	}
	g.floor[g.index(c)] = true
}

// dug yields the floor, in the order of its digging if that was kept.
func (g *grid) dug() iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		if g.keepsOrder {
			for _, s := range g.order {
				if !yield(s.cell()) {
					return
				}
			}
			return
		}
		for c := range rect.Cells(g.bounds()) {
			if g.isFloor(c) && !yield(c) {
				return
			}
		}
	}
}

// waysOut counts the four neighbours of a cell that are floor.
func (g *grid) waysOut(c model.Cell) int {
	ways := 0
	for _, d := range model.Directions() {
		if g.isFloor(c.Step(d)) {
			ways++
		}
	}
	return ways
}

// floorAround counts the floor among a cell and its eight neighbours.
func (g *grid) floorAround(c model.Cell) int {
	n := 0
	for y := max(0, c.Y-1); y < min(g.height, c.Y+2); y++ {
		for _, floor := range g.floor[y*g.width:][max(0, c.X-1):min(g.width, c.X+2)] {
			if floor {
				n++
			}
		}
	}
	return n
}

// flood digs outwards from a cell through all the diggable rock, nearest first.
func (g *grid) flood(j *job, from model.Cell, diggable func(model.Cell) bool) {
	g.dig(from)
	for queue := []smallCell{smallCellOf(from)}; len(queue) > 0 && !j.cancelled(); queue = queue[1:] {
		for _, d := range model.Directions() {
			if c := queue[0].cell().Step(d); rect.Has(g.bounds(), c) && !g.isFloor(c) && diggable(c) {
				g.dig(c)
				queue = append(queue, smallCellOf(c))
			}
		}
	}
}

// reach is model.Level.Reach for a grid whose border is rock. It touches a
// fifth of the memory, which keeps the time for large levels in proportion.
func (g *grid) reach(from model.Cell) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		unseen := slices.Clone(g.floor)
		unseen[g.index(from)] = false
		steps := [...]int{-g.width, 1, g.width, -1} // clockwise from north
		var front []int
		for next := []int{g.index(from)}; len(next) > 0; {
			front, next = next, front[:0]
			for _, i := range front {
				if !yield(model.Cell{X: i % g.width, Y: i / g.width}) {
					return
				}
				for _, step := range steps {
					if unseen[i+step] {
						unseen[i+step] = false
						next = append(next, i+step)
					}
				}
			}
		}
	}
}

// square returns the cells within a radius of a cell, diagonal steps included.
func square(c model.Cell, radius int) image.Rectangle {
	return image.Rect(c.X-radius, c.Y-radius, c.X+radius+1, c.Y+radius+1)
}

// smallCell is a cell that takes a quarter of the memory, since the largest maze has millions.
type smallCell struct{ x, y uint16 }

func smallCellOf(c model.Cell) smallCell { return smallCell{uint16(c.X), uint16(c.Y)} }

func (s smallCell) cell() model.Cell { return model.Cell{X: int(s.x), Y: int(s.y)} }
