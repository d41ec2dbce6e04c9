package generate

import "cubber/model"

// backtracker digs on into fresh rock for as long as it can, and then backs up to the last place that has some.
func backtracker(j *job, l *lattice) {
	trail := []spot{spotOf(l.randomNode(j.dice))}
	for len(trail) > 0 && !j.cancelled() {
		node := trail[len(trail)-1].cell()
		if d, ok := l.randomWay(node, j.dice, func(d model.Direction) bool { return !l.isDug(node.Step(d)) }); ok {
			l.join(node, d)
			trail = append(trail, spotOf(node.Step(d)))
		} else {
			trail = trail[:len(trail)-1]
		}
	}
}
