package generate

import "cubber/model"

// kruskal takes the walls in random order, and opens each that parts two pieces
// of the maze. It keeps passages that are there, so it can finish another's work.
func kruskal(j *job, l *lattice) {
	type wall struct {
		node spot
		side model.Direction
	}
	walls := make([]wall, 0, 2*l.width*l.height)
	pieces := newSets(l.width * l.height)
	for node := range l.nodes() {
		for _, d := range [...]model.Direction{model.East, model.South} {
			switch {
			case j.cancelled():
				return
			case l.isOpen(node, d):
				pieces.unite(l.index(node), l.index(node.Step(d)))
			case l.contains(node.Step(d)):
				walls = append(walls, wall{spotOf(node), d})
			}
		}
	}
	for ; len(walls) > 0 && !j.cancelled(); walls = walls[1:] {
		i := j.below(len(walls))
		node, d := walls[i].node.cell(), walls[i].side
		walls[i] = walls[0]
		if pieces.unite(l.index(node), l.index(node.Step(d))) {
			l.join(node, d)
		}
	}
}
