package generate

import (
	"cubber/model"
	"cubber/model/internal/unionfind"
)

// connect joins all the pieces of floor that can be joined through diggable rock. The pieces
// spread through the rock at the same speed, and where two meet, a way is dug back to each.
func (j *job) connect(g, diggable *grid) {
	pieces := make(unionfind.Sets, len(g.floor))
	var queue []smallCell
	for c := range g.dug() {
		if j.cancelled() {
			return
		}
		queue = append(queue, smallCellOf(c))
		for _, d := range model.Directions() {
			if g.isFloor(c.Step(d)) {
				pieces.Join(g.index(c), g.index(c.Step(d)))
			}
		}
	}
	claimed, wayBack := newGrid(g.width, g.height, false), make([]model.Direction, len(g.floor))
	digBack := func(c model.Cell) {
		for ; !g.isFloor(c); c = c.Step(wayBack[g.index(c)]) {
			g.dig(c)
		}
	}
	for ; len(queue) > 0 && !j.cancelled(); queue = queue[1:] {
		c := queue[0].cell()
		for _, d := range model.Directions() {
			switch next := c.Step(d); {
			case g.isFloor(next) || claimed.isFloor(next):
				if wereApart := pieces.Join(g.index(c), g.index(next)); wereApart {
					digBack(c)
					digBack(next)
				}
			case diggable.isFloor(next):
				claimed.dig(next)
				wayBack[g.index(next)] = d.Turn(2)
				pieces.Join(g.index(c), g.index(next))
				queue = append(queue, smallCellOf(next))
			}
		}
	}
}
