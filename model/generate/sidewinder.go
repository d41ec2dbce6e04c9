package generate

import "cubber/model"

// sidewinder makes the top row one corridor. Every other row is cut into runs,
// each with one way up, so there is exactly one path from any room to the top.
func sidewinder(rooms *lattice, dice dice, bias int) {
	for y := range rooms.height {
		runStart := 0
		for x := range rooms.width {
			switch {
			case x < rooms.width-1 && (y == 0 || dice.chance(bias)):
				rooms.join(model.Cell{X: x, Y: y}, model.East)
			case y > 0:
				rooms.join(model.Cell{X: runStart + dice.below(x-runStart+1), Y: y}, model.North)
				runStart = x + 1
			}
		}
	}
}
