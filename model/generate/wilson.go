package generate

import "cubber/model"

// wilsonSpan is how many nodes may lie between roots. A random walk needs the
// square of the distance, so with one root the longest levels would take minutes.
const wilsonSpan = 2048

// wilson walks at random from each node until it meets the maze, and digs that
// walk without its loops. With one root, every tree is equally likely.
func wilson(j *job, l *lattice) {
	rooted := map[model.Cell]bool{}
	for node := range l.nodes() {
		if span := (model.Cell{X: node.X / wilsonSpan, Y: node.Y / wilsonSpan}); !j.cancelled() && !rooted[span] {
			rooted[span] = true
			l.dig(node)
		}
	}
	lastWay := make([]model.Direction, l.width*l.height) // to overwrite one is to erase a loop
	for start := range l.nodes() {
		end := start
		for !l.isDug(end) {
			if j.cancelled() {
				return
			}
			if d := model.Direction(j.below(4)); l.contains(end.Step(d)) {
				lastWay[l.index(end)] = d
				end = end.Step(d)
			}
		}
		for node := start; node != end; node = node.Step(lastWay[l.index(node)]) {
			l.join(node, lastWay[l.index(node)])
		}
	}
	if len(rooted) > 1 {
		kruskal(j, l)
	}
}
