package generate

import "cubber/model"

// Symmetry says how walls and floor are mirrored. The spawn, the exit and the collectibles are not.
type Symmetry string

// The symmetries. A perfect maze stays a tree under Across and Down, whose halves
// share one door. Under Both it has exactly one loop, through its four quarters.
const (
	NoSymmetry Symmetry = ""
	Across     Symmetry = "across" // the right half mirrors the left
	Down       Symmetry = "down"   // the bottom half mirrors the top
	Both       Symmetry = "both"
)

func (s Symmetry) across() bool { return s == Across || s == Both }

func (s Symmetry) down() bool { return s == Down || s == Both }

// part returns the size of what is carved: the top left, up to and with the wall in the middle.
func (s Symmetry) part(width, height int) (int, int) {
	if s.across() {
		width = (width + 1) / 2
	}
	if s.down() {
		height = (height + 1) / 2
	}
	return width, height
}

// mirror opens the part towards its images, and returns them all together.
func (j *job) mirror(part *grid) *grid {
	if j.Symmetry == NoSymmetry {
		return part
	}
	across, down := j.Symmetry.across(), j.Symmetry.down()
	if across {
		j.openSeam(part, model.Cell{X: part.width - 1}, model.South, part.height)
	}
	if down {
		j.openSeam(part, model.Cell{Y: part.height - 1}, model.East, part.width)
	}
	whole := newGrid(j.Width, j.Height, j.keepsOrder)
	for c := range part.dug() {
		if j.cancelled() {
			break
		}
		opposite := c
		if across {
			opposite.X = j.Width - 1 - c.X
		}
		if down {
			opposite.Y = j.Height - 1 - c.Y
		}
		for _, twin := range [...]model.Cell{c, {X: opposite.X, Y: c.Y}, {X: c.X, Y: opposite.Y}, opposite} {
			whole.dig(twin)
		}
	}
	return whole
}

// openSeam digs into the right or the bottom wall of the part, which runs from
// a corner. A maze gets one door. Rooms and caves merge with their images.
func (j *job) openSeam(part *grid, corner model.Cell, along model.Direction, length int) {
	inwards := model.West
	if along == model.East {
		inwards = model.North
	}
	var facingFloor []model.Cell
	for c := corner; length > 0; c, length = c.Step(along), length-1 {
		if part.isFloor(c.Step(inwards)) {
			facingFloor = append(facingFloor, c)
		}
	}
	if j.Algorithm.isMaze() {
		facingFloor = j.randomDoor(facingFloor)
	}
	for _, c := range facingFloor {
		part.dig(c)
	}
}

// randomDoor picks as many neighbours from a line of cells as a corridor is wide.
func (j *job) randomDoor(cells []model.Cell) []model.Cell {
	var doors [][]model.Cell
	for i, width := 0, j.corridor(); i+width <= len(cells); i++ {
		if first, last := cells[i], cells[i+width-1]; last.X-first.X+last.Y-first.Y == width-1 {
			doors = append(doors, cells[i:i+width])
		}
	}
	return doors[j.below(len(doors))]
}
