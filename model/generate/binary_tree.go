package generate

import "cubber/model"

// binaryTree joins each node to the one north or east of it, so the top row
// and the right column are corridors.
func binaryTree(j *job, l *lattice) {
	for node := range l.nodes() {
		north, east := l.contains(node.Step(model.North)), l.contains(node.Step(model.East))
		switch {
		case j.cancelled():
			return
		case east && (!north || j.chance(j.Bias)):
			l.join(node, model.East)
		case north:
			l.join(node, model.North)
		}
	}
	if l.outline != nil {
		kruskal(j, l) // each corner to the north-east has a tree of its own
	}
}
