package generate

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// caveCarver digs a chamber in each plot of a roomGrid and tunnels between them,
// and then smooths the rock with a cellular automaton.
type caveCarver struct{}

func (caveCarver) carve(j *job, width, height int) *grid {
	columns, rows := j.evenOffsets(width), j.evenOffsets(height)
	blank := func() *grid { return newGrid(len(columns)-1, len(rows)-1, false) }
	c := cave{job: j, diggable: blank(), open: blank(), paths: blank()}
	inside := c.diggable.bounds().Inset(1)
	plots := j.newRoomGrid(inside, min(5+min(inside.Dx(), inside.Dy())/8, 10))
	draft := blank()
	if j.ctx.Err() != nil {
		return draft
	}
	entrance := c.digChambers(plots)
	c.smooth()
	c.smooth()
	c.addPillars()
	draft.keepsOrder = j.keepsOrder
	draft.flood(j, entrance, c.open.isFloor) // this leaves out floor that is not connected
	return j.stretch(draft, columns, rows)
}

// evenOffsets makes all lines within the border as thick as a corridor, and some a little thicker to fill the size.
func (j *job) evenOffsets(size int) lineOffsets {
	lines := (size - 2) / j.corridor()
	offsets := newLineOffsets(lines+2, func(line int) int {
		if line == 0 || line > lines {
			return 1
		}
		return j.corridor()
	})
	for offsets.length() < size {
		offsets.thicken(j.between(1, lines))
	}
	return offsets
}

type cave struct {
	*job
	diggable *grid // where there may be floor
	open     *grid // where there is floor
	paths    *grid // the middle of the tunnels, which always stays floor
}

// digChambers digs the rough shape of the cave, and returns a cell on its paths.
func (c *cave) digChambers(plots roomGrid) (entrance model.Cell) {
	centres := make([]model.Cell, plots.width*plots.height)
	for plot := range plots.nodes() {
		if c.cancelled() {
			return entrance
		}
		area := plots.area(plot)
		entrance = c.within(area.Inset(min(area.Dx(), area.Dy()) / 3))
		centres[plots.index(plot)] = entrance
		c.chamber(entrance, area)
		for other := range plots.links(plot) {
			c.tunnel(entrance, centres[plots.index(other)])
		}
	}
	for _, side := range model.Directions() {
		plot := plots.randomPlotAlong(side, c.randomSource)
		centre := centres[plots.index(plot)]
		c.tunnel(centre, edgeCell(centre, side, plots.area(plot)))
	}
	return entrance
}

// chamber digs random holes in a plot, most densely in an oval around its centre.
func (c *cave) chamber(centre model.Cell, plot image.Rectangle) {
	rx, ry := c.between(plot.Dx()/4, plot.Dx()/2), c.between(plot.Dy()/4, plot.Dy()/2)
	for cell := range rect.Cells(plot) {
		c.diggable.dig(cell)
		holes := 45
		switch x, y := (cell.X-centre.X)*ry, (cell.Y-centre.Y)*rx; {
		case cell.X == plot.Min.X && cell.X > 1, cell.Y == plot.Min.Y && cell.Y > 1:
			holes = 0 // so that most chambers stay apart
		case x*x+y*y <= rx*rx*ry*ry:
			holes = 85
		}
		if c.chance(holes) {
			c.open.dig(cell)
		}
	}
}

// tunnel digs a crooked path from one cell to another, and some random holes beside it.
func (c *cave) tunnel(from, to model.Cell) {
	for {
		c.paths.dig(from)
		c.open.dig(from)
		c.open.dig(c.within(square(from, 1)))
		switch {
		case from == to:
			return
		case from.Y != to.Y && c.chance(50):
			from = from.Step(towards(from, model.Cell{X: from.X, Y: to.Y}))
		default:
			from = from.Step(towards(from, to))
		}
	}
}

// smooth makes each cell what most of the cells around it are.
func (c *cave) smooth() {
	next := newGrid(c.open.width, c.open.height, false)
	for cell := range c.diggable.dug() {
		if c.cancelled() {
			break
		}
		if c.paths.isFloor(cell) || c.open.floorAround(cell) >= 5 {
			next.dig(cell)
		}
	}
	c.open = next
}

// addPillars breaks up wide floors. Each has floor all round it, so it blocks no way.
func (c *cave) addPillars() {
	for cell := range c.open.dug() {
		if !c.cancelled() && !c.paths.isFloor(cell) && c.open.floorAround(cell) == 9 && c.chance(8) {
			c.open.floor[c.open.index(cell)] = false
		}
	}
}
