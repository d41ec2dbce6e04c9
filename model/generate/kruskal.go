package generate

import (
	"cubber/model"
	"cubber/model/internal/unionfind"
)

// kruskal takes the walls in random order, and opens each that separates two pieces of the
// maze. It keeps existing passages, so it can finish the work of another algorithm.
func kruskal(j *job, n *nodeGrid) {
	type wall struct {
		node smallCell
		side model.Direction
	}
	walls := make([]wall, 0, 2*n.width*n.height)
	pieces := make(unionfind.Sets, n.width*n.height)
	for node := range n.nodes() {
		for _, d := range [...]model.Direction{model.East, model.South} {
			switch {
			case j.cancelled():
				return
			case n.isOpen(node, d):
				pieces.Join(n.index(node), n.index(node.Step(d)))
			case n.contains(node.Step(d)):
				walls = append(walls, wall{smallCellOf(node), d})
			}
		}
	}
	for ; len(walls) > 0 && !j.cancelled(); walls = walls[1:] {
		i := j.below(len(walls))
		node, d := walls[i].node.cell(), walls[i].side
		walls[i] = walls[0]
		if wereApart := pieces.Join(n.index(node), n.index(node.Step(d))); wereApart {
			n.join(node, d)
		}
	}
}
