package solve

import (
	"context"

	"cubber/model"
)

// Heat holds the distance of every cell from the start. In the zero value nothing is reached.
type Heat struct {
	Farthest int // moves

	width, height int
	lengths       []int32 // of the way to each cell, in cells, so that 0 is no way
}

// Distances measures how far each cell is from the start. A closed exit is reached, but not crossed.
func Distances(l *model.Level) Heat {
	g := newGrid(l)
	start, ok := g.spawn()
	if !ok {
		return Heat{}
	}
	h := Heat{width: l.Width, height: l.Height(), lengths: make([]int32, l.Width*l.Height())}
	for index, moves := range newFlood(g).from(context.Background(), start) {
		c := g.cell(index)
		h.lengths[c.Y*h.width+c.X], h.Farthest = int32(moves+1), moves
	}
	return h
}

// At returns the fewest moves from the start to c.
func (h Heat) At(c model.Cell) (moves int, reached bool) {
	if c.X < 0 || c.X >= h.width || c.Y < 0 || c.Y >= h.height {
		return 0, false
	}
	length := int(h.lengths[c.Y*h.width+c.X])
	return max(length-1, 0), length > 0
}
