package generate

import "cubber/model"

// backtracker digs to unvisited nodes for as long as it can, and then goes back to the last node that has such a neighbour.
func backtracker(j *job, n *nodeGrid) {
	stack := []smallCell{smallCellOf(n.randomNode(j.randomSource))}
	for len(stack) > 0 && !j.cancelled() {
		node := stack[len(stack)-1].cell()
		if d, ok := n.randomWay(node, j.randomSource, func(d model.Direction) bool { return !n.isDug(node.Step(d)) }); ok {
			n.join(node, d)
			stack = append(stack, smallCellOf(node.Step(d)))
		} else {
			stack = stack[:len(stack)-1]
		}
	}
}
