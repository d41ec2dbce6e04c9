package model

import "fmt"

// Cell is a place on the grid, counted from 0 at the top left.
type Cell struct{ X, Y int }

func (c Cell) String() string { return fmt.Sprintf("%d,%d", c.X, c.Y) }

// Step returns the neighbour in direction d.
func (c Cell) Step(d Direction) Cell {
	dx, dy := d.Delta()
	return Cell{c.X + dx, c.Y + dy}
}

// Direction is a compass point. North is up in the file.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists the compass points clockwise from north.
func Directions() [4]Direction { return [4]Direction{North, East, South, West} }

// Delta returns one step in the direction.
func (d Direction) Delta() (dx, dy int) {
	return [4]int{0, 1, 0, -1}[d%4], [4]int{-1, 0, 1, 0}[d%4]
}

// Turn returns the direction after some clockwise quarter turns.
func (d Direction) Turn(quarters int) Direction { return Direction((int(d) + quarters) & 3) }

func (d Direction) String() string { return [4]string{"north", "east", "south", "west"}[d%4] }
