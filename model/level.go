// Package model holds a level of so_long or cub3D, and checks it.
//
// A Level is never changed once it is built. Every edit returns a new one that
// shares what it did not touch, so a level can be handed to another goroutine,
// or kept as a copy, by its pointer alone.
package model

import (
	"fmt"
	"iter"
	"math"
)

// Format is a kind of map file, spelled as its extension without the dot.
type Format string

// The formats.
const (
	Ber Format = "ber" // so_long
	Cub Format = "cub" // cub3D
)

// Extension returns the ending of the format's file names.
func (f Format) Extension() string { return "." + string(f) }

// Limits on the size of a level.
const (
	MaxSide  = 65_535
	MaxCells = 16_777_216
)

// CheckSize says why a level cannot have this size, if it cannot.
func CheckSize(width, height int) error {
	switch {
	case width < 0 || height < 0:
		return fmt.Errorf("a map cannot be %d×%d cells", width, height)
	case width > MaxSide || height > MaxSide:
		return fmt.Errorf("%d×%d cells is over the limit of 65,535 a side", width, height)
	case int64(width)*int64(height) > MaxCells:
		return fmt.Errorf("%d×%d cells is over the limit of 16,777,216 in all", width, height)
	}
	return nil
}

// Level is a map file: its cells, the text around them, and how it was spelled.
type Level struct {
	Format Format
	Rules  Rules // not stored in the file

	Width int // at least the length of the longest row
	Rows  []Row
	Lines []Line // every line that is not a row, in file order

	Encoding       Encoding
	NoFinalNewline bool
}

// Row is one line of the map.
type Row struct {
	Tiles []Tile // never ends in a space or tab
	Tail  string // the white space after the tiles
	End   LineEnd
}

// Line is a header line, a blank line outside the map, or stray text.
type Line struct {
	Text   string
	End    LineEnd
	Before int // the row that it precedes: 0 in the header, or AfterMap
}

// AfterMap is the Before of lines that follow the last row.
const AfterMap = math.MaxInt32

// Height returns the number of rows.
func (l *Level) Height() int { return len(l.Rows) }

// Contains reports whether c lies on the grid.
func (l *Level) Contains(c Cell) bool {
	return uint(c.X) < uint(l.Width) && uint(c.Y) < uint(len(l.Rows))
}

// At returns the tile at c. Past the end of a short row, a .cub has empty space.
func (l *Level) At(c Cell) Tile {
	if !l.Contains(c) {
		return NoTile
	}
	if tiles := l.Rows[c.Y].Tiles; c.X < len(tiles) {
		return tiles[c.X]
	}
	if l.Format == Cub {
		return ' '
	}
	return NoTile
}

// Find yields the cells with the role, in reading order.
func (l *Level) Find(role Role) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		legend := l.Legend()
		for y, row := range l.Rows {
			for x, t := range row.Tiles {
				if legend.Role(t) == role && !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// Start returns the first player in reading order and the way that it faces. A player whose letter
// gives no direction faces the longest stretch of open floor.
func (l *Level) Start() (at Cell, facing Direction, ok bool) {
	for at := range l.Find(Spawn) {
		if facing, ok := l.Legend().Facing(l.At(at)); ok {
			return at, facing, true
		}
		return at, l.LongestView(at), true
	}
	return Cell{}, North, false
}

// LongestView returns the direction in which most floor lies straight ahead of a cell.
func (l *Level) LongestView(from Cell) Direction {
	l, legend := l.WithSpacesAsFloor(), l.Legend()
	isOpen := func(role Role) bool { return role.Walkable() && !role.LooksLikeWall() && l.Rules.Passable(role) }
	best, longest := East, 0
	for _, d := range [...]Direction{East, South, West, North} {
		length := 0
		for c := from.Step(d); isOpen(legend.Role(l.At(c))); c = c.Step(d) {
			length++
		}
		if length > longest {
			best, longest = d, length
		}
	}
	return best
}
