package generate

import "cubber/model"

// sidewinder makes the top row one corridor. Every other row is cut into runs,
// each with one way up, so there is exactly one path from any node to the top.
func sidewinder(j *job, n *nodeGrid) {
	for y := range n.height {
		runStart := 0
		for x := range n.width {
			switch {
			case j.cancelled():
				return
			case x < n.width-1 && (y == 0 || j.chance(j.Bias)):
				n.join(model.Cell{X: x, Y: y}, model.East)
			case y > 0:
				n.join(model.Cell{X: runStart + j.below(x-runStart+1), Y: y}, model.North)
				runStart = x + 1
			}
		}
	}
	if n.outline != nil {
		kruskal(j, n) // joins what the outline cut off
	}
}
