package generate

import "cubber/model"

// connect joins all the pieces of floor that digging through soft rock can join.
// Each piece claims the rock around it, nearest first, and where two claims meet both are dug back to their floor.
func (j *job) connect(g, soft *grid) {
	pieces := newSets(len(g.floor))
	var queue []spot
	for c := range g.dug() {
		if j.cancelled() {
			return
		}
		queue = append(queue, spotOf(c))
		for _, d := range model.Directions() {
			if g.isFloor(c.Step(d)) {
				pieces.unite(g.index(c), g.index(c.Step(d)))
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
				if pieces.unite(g.index(c), g.index(next)) {
					digBack(c)
					digBack(next)
				}
			case soft.isFloor(next):
				claimed.dig(next)
				wayBack[g.index(next)] = d.Turn(2)
				pieces.unite(g.index(c), g.index(next))
				queue = append(queue, spotOf(next))
			}
		}
	}
}
