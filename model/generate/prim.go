package generate

import "cubber/model"

// prim grows the maze from one node, each time by a random node of its frontier.
func prim(j *job, l *lattice) {
	first := l.randomNode(j.dice)
	frontier, listed := []spot{spotOf(first)}, make([]bool, l.width*l.height)
	listed[l.index(first)] = true
	l.dig(first)
	for len(frontier) > 0 && !j.cancelled() {
		i, last := j.below(len(frontier)), len(frontier)-1
		node := frontier[i].cell()
		frontier[i], frontier = frontier[last], frontier[:last]
		if d, ok := l.randomWay(node, j.dice, func(d model.Direction) bool { return l.isDug(node.Step(d)) }); ok {
			l.join(node.Step(d), d.Turn(2))
		}
		for _, d := range model.Directions() {
			if next := node.Step(d); l.contains(next) && !listed[l.index(next)] {
				listed[l.index(next)] = true
				frontier = append(frontier, spotOf(next))
			}
		}
	}
}
