package generate

import "cubber/model"

// wilsonSpan is how many nodes may lie between roots. A random walk needs the
// square of the distance, so with one root the longest levels would take minutes.
const wilsonSpan = 2048

// wilson walks at random from each node until it meets the maze, and digs that
// walk without its loops. With one root, every tree is equally likely.
func wilson(j *job, n *nodeGrid) {
	rooted := map[model.Cell]bool{}
	for node := range n.nodes() {
		if span := (model.Cell{X: node.X / wilsonSpan, Y: node.Y / wilsonSpan}); !j.cancelled() && !rooted[span] {
			rooted[span] = true
			n.dig(node)
		}
	}
	lastWay := make([]model.Direction, n.width*n.height) // overwriting a direction erases a loop
	for start := range n.nodes() {
		end := start
		for !n.isDug(end) {
			if j.cancelled() {
				return
			}
			if d := model.Direction(j.below(4)); n.contains(end.Step(d)) {
				lastWay[n.index(end)] = d
				end = end.Step(d)
			}
		}
		for node := start; node != end; node = node.Step(lastWay[n.index(node)]) {
			n.join(node, lastWay[n.index(node)])
		}
	}
	if len(rooted) > 1 {
		kruskal(j, n)
	}
}
