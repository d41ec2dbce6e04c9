package generate

import (
	"image"
	"iter"

	"cubber/model"
)

// roomGrid cuts an area into plots, each for one room or chamber. The plots are
// the nodes of a coarse maze, which says which of them are joined.
type roomGrid struct {
	*nodeGrid
	columns, rows []int // where each plot begins, and where the last one ends
}

// newRoomGrid makes plots of about the given side.
func (j *job) newRoomGrid(area image.Rectangle, side int) roomGrid {
	plots := roomGrid{columns: j.cuts(area.Min.X, area.Dx(), side), rows: j.cuts(area.Min.Y, area.Dy(), side)}
	plots.nodeGrid = newNodeGrid(len(plots.columns)-1, len(plots.rows)-1, false)
	maze(kruskal).connectNodes(j, plots.nodeGrid)
	return plots
}

func (j *job) cuts(start, length, side int) []int {
	plots := max(1, length/side)
	if j.Irregular {
		plots = max(2, plots) // an irregular outline needs a plot that it can leave out
	}
	cuts := make([]int, plots+1)
	for i := range cuts {
		cuts[i] = start + int(int64(i)*int64(length)/int64(plots))
		if jitter := length / plots / 5; i > 0 && i < plots {
			cuts[i] += j.between(-jitter, jitter)
		}
	}
	return cuts
}

func (plots roomGrid) area(plot model.Cell) image.Rectangle {
	return image.Rect(plots.columns[plot.X], plots.rows[plot.Y], plots.columns[plot.X+1], plots.rows[plot.Y+1])
}

// links yields the plots to the north and west that a plot is joined to.
func (plots roomGrid) links(plot model.Cell) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		for _, d := range [...]model.Direction{model.North, model.West} {
			if plots.isOpen(plot, d) && !yield(plot.Step(d)) {
				return
			}
		}
	}
}

// randomPlotAlong picks one of the plots along a side of the roomGrid.
func (plots roomGrid) randomPlotAlong(side model.Direction, random randomSource) model.Cell {
	for {
		plot := edgeCell(model.Cell{X: random.below(plots.width), Y: random.below(plots.height)}, side, image.Rect(0, 0, plots.width, plots.height))
		if plots.contains(plot) {
			return plot
		}
	}
}

// edgeCell returns the last cell of an area that lies straight on from c.
func edgeCell(c model.Cell, d model.Direction, area image.Rectangle) model.Cell {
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
