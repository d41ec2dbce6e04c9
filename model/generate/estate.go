package generate

import (
	"image"
	"iter"

	"cubber/model"
)

// estate cuts an area into plots, each for one room or chamber. The plots are
// the nodes of a coarse maze, which says which of them are joined.
type estate struct {
	*lattice
	columns, rows []int // where each plot begins, and where the last one ends
}

// newEstate makes plots of about the given side.
func (j *job) newEstate(area image.Rectangle, side int) estate {
	e := estate{columns: j.cuts(area.Min.X, area.Dx(), side), rows: j.cuts(area.Min.Y, area.Dy(), side)}
	e.lattice = newLattice(len(e.columns)-1, len(e.rows)-1, false)
	maze(kruskal).weave(j, e.lattice)
	return e
}

func (j *job) cuts(start, length, side int) []int {
	plots := max(1, length/side)
	if j.Irregular {
		plots = max(2, plots) // so that the outline has one to leave out
	}
	cuts := make([]int, plots+1)
	for i := range cuts {
		cuts[i] = start + int(int64(i)*int64(length)/int64(plots))
		if play := length / plots / 5; i > 0 && i < plots {
			cuts[i] += j.between(-play, play)
		}
	}
	return cuts
}

func (e estate) area(plot model.Cell) image.Rectangle {
	return image.Rect(e.columns[plot.X], e.rows[plot.Y], e.columns[plot.X+1], e.rows[plot.Y+1])
}

// links yields the plots to the north and west that a plot is joined to.
func (e estate) links(plot model.Cell) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		for _, d := range [...]model.Direction{model.North, model.West} {
			if e.isOpen(plot, d) && !yield(plot.Step(d)) {
				return
			}
		}
	}
}

// outpost picks one of the plots along a side of the estate.
func (e estate) outpost(side model.Direction, dice dice) model.Cell {
	for {
		plot := pushed(model.Cell{X: dice.below(e.width), Y: dice.below(e.height)}, side, image.Rect(0, 0, e.width, e.height))
		if e.contains(plot) {
			return plot
		}
	}
}

// pushed returns the last cell of an area that lies straight on from c.
func pushed(c model.Cell, d model.Direction, area image.Rectangle) model.Cell {
	switch d {
	case model.North:
		c.Y = area.Min.Y
	case model.East:
		c.X = area.Max.X - 1
	case model.South:
		c.Y = area.Max.Y - 1
	case model.West:
		c.X = area.Min.X
	}
	return c
}

// towards returns a direction that leads from one cell to another, east or west if that does.
func towards(from, to model.Cell) model.Direction {
	switch {
	case from.X < to.X:
		return model.East
	case from.X > to.X:
		return model.West
	case from.Y < to.Y:
		return model.South
	}
	return model.North
}
