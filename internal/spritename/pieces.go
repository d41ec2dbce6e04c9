package spritename

import (
	"math/bits"
	"strings"

	"cubber/model"
)

// Place is where a cell lies on the border of the map.
type Place uint8

// The places, in reading order.
const (
	TopLeft Place = iota
	Top
	TopRight
	Left
	Inside
	Right
	BottomLeft
	Bottom
	BottomRight
)

// Places lists all but Inside.
func Places() []Place {
	return []Place{TopLeft, Top, TopRight, Left, Right, BottomLeft, Bottom, BottomRight}
}

// PlaceOf returns the place of a cell in a map of that size.
func PlaceOf(c model.Cell, width, height int) Place {
	return 3*third(c.Y, height) + third(c.X, width)
}

func third(at, length int) Place {
	switch at {
	case 0:
		return 0
	case length - 1:
		return 2
	}
	return 1
}

// Name returns the sprite for a wall in this place.
func (p Place) Name() string {
	return Wall + [3]string{"_top", "", "_bottom"}[p/3] + [3]string{"_left", "", "_right"}[p%3]
}

// Choices lists the pieces that may be drawn in this place, the best first.
// A corner without a piece continues its row, or else its column.
func (p Place) Choices() []Place {
	row, column := p/3*3+1, Left+p%3
	switch {
	case p == Inside:
		return nil
	case p == row || p == column:
		return []Place{p}
	}
	return []Place{p, row, column}
}

// Edges is the neighbours of a wall that are not walls. Outside the map there are no walls.
type Edges uint8

// The neighbours. The first four are 1 << model.Direction.
const (
	N Edges = 1 << iota
	E
	S
	W
	NE
	SE
	SW
	NW
)

// Sides is the four neighbours that are not diagonal.
const Sides = N | E | S | W

// Steps returns the way to each neighbour, in the order of the bits of Edges.
func Steps() [8]model.Cell {
	return [8]model.Cell{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
}

// Visible drops the diagonals that make no difference: one counts only between two walls, as an inner corner.
func (e Edges) Visible() Edges {
	sides := e & Sides
	besideAnEdge := (sides | sides>>1 | sides<<3) & Sides
	return e &^ (besideAnEdge << 4)
}

// AllEdges lists the 46 ways in which a wall can have edges.
func AllEdges() (all []Edges) {
	for i := 1; i < 256; i++ {
		if e := Edges(i); e == e.Visible() {
			all = append(all, e)
		}
	}
	return all
}

// Name returns the sprite for a wall with these edges, such as wall_edge_n_w.
func (e Edges) Name() string {
	if e == 0 {
		return Wall
	}
	name := Wall + "_edge"
	for i, neighbour := range [...]string{"n", "e", "s", "w", "ne", "se", "sw", "nw"} {
		if e&(1<<i) != 0 {
			name += "_" + neighbour
		}
	}
	return name
}

// Words lists the edges for the user, as in "north, south-east".
func (e Edges) Words() string {
	var ways []string
	for i, way := range [...]string{"north", "east", "south", "west", "north-east", "south-east", "south-west", "north-west"} {
		if e&(1<<i) != 0 {
			ways = append(ways, way)
		}
	}
	return strings.Join(ways, ", ")
}

// Best chooses among a game's pieces. Of those that show no edge which the wall lacks, it takes the one
// with the most sides, then the most inner corners, then the first. 0 stands for the plain wall.
func (e Edges) Best(pieces []Edges) (best Edges) {
	for _, piece := range pieces {
		if piece&^e.Visible() == 0 && piece.weight() > best.weight() {
			best = piece
		}
	}
	return best
}

func (e Edges) weight() int { return 8*bits.OnesCount8(uint8(e&Sides)) + bits.OnesCount8(uint8(e)) }
