package generate

import "cubber/model"

// binaryTree joins each node to the one north or east of it, so the top row
// and the right column are corridors.
func binaryTree(j *job, n *nodeGrid) {
	for node := range n.nodes() {
		north, east := n.contains(node.Step(model.North)), n.contains(node.Step(model.East))
		switch {
		case j.cancelled():
			return
		case east && (!north || j.chance(j.Bias)):
			n.join(node, model.East)
		case north:
			n.join(node, model.North)
		}
	}
	if n.outline != nil {
		kruskal(j, n) // an irregular outline leaves one tree for each north-east corner, so join them
	}
}
