package generate

import "cubber/model"

// prim grows the maze from one node, each time by a random node of its frontier.
func prim(j *job, n *nodeGrid) {
	first := n.randomNode(j.randomSource)
	frontier, listed := []smallCell{smallCellOf(first)}, make([]bool, n.width*n.height)
	listed[n.index(first)] = true
	n.dig(first)
	for len(frontier) > 0 && !j.cancelled() {
		i, last := j.below(len(frontier)), len(frontier)-1
		node := frontier[i].cell()
		frontier[i], frontier = frontier[last], frontier[:last]
		if d, ok := n.randomWay(node, j.randomSource, func(d model.Direction) bool { return n.isDug(node.Step(d)) }); ok {
			n.join(node.Step(d), d.Turn(2))
		}
		for _, d := range model.Directions() {
			if next := node.Step(d); n.contains(next) && !listed[n.index(next)] {
				listed[n.index(next)] = true
				frontier = append(frontier, smallCellOf(next))
			}
		}
	}
}
