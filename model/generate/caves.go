package generate

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// caves hollows a chamber in each plot of an estate and tunnels between them,
// and then weathers the rock with a cellular automaton.
type caves struct{}

func (caves) carve(j *job, width, height int) *grid {
	columns, rows := j.evenRuler(width), j.evenRuler(height)
	blank := func() *grid { return newGrid(len(columns)-1, len(rows)-1, false) }
	c := cave{job: j, soft: blank(), hollow: blank(), paths: blank()}
	inside := c.soft.bounds().Inset(1)
	e := j.newEstate(inside, min(5+min(inside.Dx(), inside.Dy())/8, 10))
	draft := blank()
	if j.ctx.Err() != nil {
		return draft
	}
	entrance := c.excavate(e)
	c.weather()
	c.weather()
	c.dropBoulders()
	draft.keepsOrder = j.keepsOrder
	draft.flood(j, entrance, c.hollow.isFloor) // which leaves out sealed pockets
	return j.stretch(draft, columns, rows)
}

// evenRuler makes all lines within the border as thick as a corridor, and some a little thicker to fill the size.
func (j *job) evenRuler(size int) ruler {
	lines := (size - 2) / j.corridor()
	r := newRuler(lines+2, func(line int) int {
		if line == 0 || line > lines {
			return 1
		}
		return j.corridor()
	})
	for r.length() < size {
		r.thicken(j.between(1, lines))
	}
	return r
}

type cave struct {
	*job
	soft   *grid // where there may be floor
	hollow *grid // where there is
	paths  *grid // the middle of the tunnels, which never falls in
}

// excavate roughs out the cave, and returns a cell on its paths.
func (c *cave) excavate(e estate) (entrance model.Cell) {
	hearts := make([]model.Cell, e.width*e.height)
	for plot := range e.nodes() {
		if c.cancelled() {
			return entrance
		}
		area := e.area(plot)
		entrance = c.within(area.Inset(min(area.Dx(), area.Dy()) / 3))
		hearts[e.index(plot)] = entrance
		c.chamber(entrance, area)
		for other := range e.links(plot) {
			c.tunnel(entrance, hearts[e.index(other)])
		}
	}
	for _, side := range model.Directions() {
		plot := e.outpost(side, c.dice)
		heart := hearts[e.index(plot)]
		c.tunnel(heart, pushed(heart, side, e.area(plot)))
	}
	return entrance
}

// chamber riddles a plot with holes, densely in an oval around its heart.
func (c *cave) chamber(heart model.Cell, plot image.Rectangle) {
	rx, ry := c.between(plot.Dx()/4, plot.Dx()/2), c.between(plot.Dy()/4, plot.Dy()/2)
	for cell := range rect.Cells(plot) {
		c.soft.dig(cell)
		holes := 45
		switch x, y := (cell.X-heart.X)*ry, (cell.Y-heart.Y)*rx; {
		case cell.X == plot.Min.X && cell.X > 1, cell.Y == plot.Min.Y && cell.Y > 1:
			holes = 0 // so that most chambers stay apart
		case x*x+y*y <= rx*rx*ry*ry:
			holes = 85
		}
		if c.chance(holes) {
			c.hollow.dig(cell)
		}
	}
}

// tunnel staggers from one cell to another, and loosens the rock on its way.
func (c *cave) tunnel(from, to model.Cell) {
	for {
		c.paths.dig(from)
		c.hollow.dig(from)
		c.hollow.dig(c.within(square(from, 1)))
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

// weather makes each cell what most of the cells around it are.
func (c *cave) weather() {
	next := newGrid(c.hollow.width, c.hollow.height, false)
	for cell := range c.soft.dug() {
		if c.cancelled() {
			break
		}
		if c.paths.isFloor(cell) || c.hollow.floorAround(cell) >= 5 {
			next.dig(cell)
		}
	}
	c.hollow = next
}

// dropBoulders breaks up wide floors. Each has floor all round it, so it blocks no way.
func (c *cave) dropBoulders() {
	for cell := range c.hollow.dug() {
		if !c.cancelled() && !c.paths.isFloor(cell) && c.hollow.floorAround(cell) == 9 && c.chance(8) {
			c.hollow.floor[c.hollow.index(cell)] = false
		}
	}
}
