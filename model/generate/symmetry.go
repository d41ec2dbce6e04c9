package generate

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// Symmetry says how walls and floor are mirrored. The player, the exit and the collectibles are not.
type Symmetry string

// The symmetries. A perfect maze stays a tree under Across and Down, whose halves
// share one opening. Under Both it has exactly one loop, through its four quarters.
const (
	NoSymmetry Symmetry = ""
	Across     Symmetry = "across" // the right half mirrors the left
	Down       Symmetry = "down"   // the bottom half mirrors the top
	Both       Symmetry = "both"
)

func (s Symmetry) across() bool { return s == Across || s == Both }

func (s Symmetry) down() bool { return s == Down || s == Both }

// part returns the size of what is carved: the top left part, including the wall in the middle.
func (s Symmetry) part(width, height int) (int, int) {
	if s.across() {
		width = (width + 1) / 2
	}
	if s.down() {
		height = (height + 1) / 2
	}
	return width, height
}

// mirror opens the part towards its mirror images, and returns them all together.
func (j *job) mirror(part *grid) *grid {
	if j.Symmetry == NoSymmetry {
		return part
	}
	across, down := j.Symmetry.across(), j.Symmetry.down()
	var openings []model.Cell
	if across {
		openings = j.openingsIn(part, image.Rect(part.width-1, 0, part.width, part.height), model.West)
	}
	if down {
		openings = append(openings, j.openingsIn(part, image.Rect(0, part.height-1, part.width, part.height), model.North)...)
	}
	for _, c := range openings {
		part.dig(c)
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
		for _, mirrored := range [...]model.Cell{c, {X: opposite.X, Y: c.Y}, {X: c.X, Y: opposite.Y}, opposite} {
			whole.dig(mirrored)
		}
	}
	return whole
}

// openingsIn returns the cells to open in the wall between the part and its mirror image.
// A maze gets one opening. Rooms and caves merge with their mirror images.
func (j *job) openingsIn(part *grid, wall image.Rectangle, inwards model.Direction) []model.Cell {
	var facingFloor []model.Cell
	for c := range rect.Cells(wall) {
		if part.isFloor(c.Step(inwards)) {
			facingFloor = append(facingFloor, c)
		}
	}
	if j.Algorithm.isMaze() {
		return j.randomOpening(facingFloor)
	}
	return facingFloor
}

// randomOpening picks as many neighbours from a line of cells as a corridor is wide.
func (j *job) randomOpening(cells []model.Cell) []model.Cell {
	var openings [][]model.Cell
	for i, width := 0, j.corridor(); i+width <= len(cells); i++ {
		if first, last := cells[i], cells[i+width-1]; last.X-first.X+last.Y-first.Y == width-1 {
			openings = append(openings, cells[i:i+width])
		}
	}
	return openings[j.below(len(openings))]
}
