package model

import (
	"iter"
	"slices"
	"strings"
)

// Change puts one tile in one cell.
type Change struct {
	Cell Cell
	Tile Tile
}

// Build returns a level without a header whose cells come from tileAt.
// The size must pass CheckSize.
func Build(format Format, width, height int, tileAt func(Cell) Tile) *Level {
	rows := make([]Row, height)
	for y := range rows {
		tiles := make([]Tile, width)
		for x := range tiles {
			tiles[x] = tileAt(Cell{x, y})
		}
		rows[y] = Row{Tiles: tiles}.trimmed()
	}
	return &Level{Format: format, Width: width, Rows: rows}
}

// New returns a level of bare floor, with a wall around it if walled.
func New(format Format, width, height int, walled bool) (*Level, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	return Build(format, width, height, func(c Cell) Tile {
		if walled && (c.X == 0 || c.Y == 0 || c.X == width-1 || c.Y == height-1) {
			return '1'
		}
		return '0'
	}), nil
}

// Paint returns the level with the changes made, or l itself if they change
// nothing. Changes outside the grid are ignored. A short row is padded up to a
// painted cell, with empty space in .cub and wall in .ber.
func (l *Level) Paint(changes ...Change) *Level {
	next := levelCopy{Level: l}
	for _, change := range changes {
		if c := change.Cell; l.Contains(c) && change.Tile != NoTile && next.At(c) != change.Tile {
			next.ownRow(c.Y, c.X+1)[c.X] = change.Tile
		}
	}
	return next.finished()
}

// PaintRuns is Paint for tiles that lie side by side, and is much quicker for an area.
// Each run comes with its leftmost cell, and must not hold NoTile.
func (l *Level) PaintRuns(runs iter.Seq2[Cell, []Tile]) *Level {
	next := levelCopy{Level: l}
	for start, tiles := range runs {
		from, to := max(start.X, 0), min(start.X+len(tiles), l.Width)
		if !l.Contains(Cell{from, start.Y}) {
			continue
		}
		old := next.Rows[start.Y].Tiles
		for l.Format == Cub && to > max(from, len(old)) && tiles[to-1-start.X] == ' ' {
			to-- // Past the end of the row there is empty space already.
		}
		if from >= to {
			continue
		}
		tiles = tiles[from-start.X : to-start.X]
		if next.owns(start.Y) || to > len(old) || !slices.Equal(old[from:to], tiles) { // To copy is faster than to compare.
			copy(next.ownRow(start.Y, to)[from:], tiles)
		}
	}
	return next.finished()
}

// levelCopy is a level being painted. It shares each row with the original until that row changes.
type levelCopy struct {
	*Level
	owned []bool // by row; nil until the first change
}

func (c *levelCopy) owns(y int) bool { return c.owned != nil && c.owned[y] }

// ownRow returns the tiles of a row, which may be written to, padded to a least length.
func (c *levelCopy) ownRow(y, length int) []Tile {
	if c.owned == nil {
		c.Level, c.owned = c.withRows(c.Width, slices.Clone(c.Rows)), make([]bool, c.Height())
	}
	row := &c.Rows[y]
	if !c.owned[y] {
		row.Tiles, c.owned[y] = slices.Clone(row.Tiles), true
	}
	for len(row.Tiles) < length {
		row.Tiles = append(row.Tiles, c.padding())
		if c.Format == Cub {
			row.Tail = strings.TrimPrefix(row.Tail, " ") // That space has become a cell.
		}
	}
	return row.Tiles
}

func (c *levelCopy) finished() *Level {
	for y, owned := range c.owned {
		if owned {
			c.Rows[y] = c.Rows[y].trimmed()
		}
	}
	return c.Level
}

// Reframe returns the width×height window of the level whose top left is at
// origin, which may lie outside it. New cells get fill.
func (l *Level) Reframe(origin Cell, width, height int, fill Tile) *Level {
	rows := make([]Row, height)
	for y := range rows {
		if from := origin.Y + y; from >= 0 && from < l.Height() {
			rows[y] = l.Rows[from]
			if origin.X == 0 && width == l.Width {
				continue
			}
		}
		tiles := make([]Tile, width)
		for x := range tiles {
			tiles[x] = l.At(Cell{origin.X + x, origin.Y + y})
			if tiles[x] == NoTile {
				tiles[x] = fill
			}
		}
		rows[y].Tiles = Row{Tiles: tiles}.trimmed().Tiles
	}
	next := l.withRows(width, rows)
	next.Lines = slices.Clone(l.Lines)
	for i, line := range next.Lines {
		if line.Before != 0 && line.Before != AfterMap {
			next.Lines[i].Before = max(0, line.Before-origin.Y)
		}
	}
	return next
}

// WithMap returns the level with other's cells in place of its own, under the same header.
func (l *Level) WithMap(other *Level) *Level { return l.withRows(other.Width, other.Rows) }

// WithRules returns the level as checked and played under other rules.
func (l *Level) WithRules(rules Rules) *Level {
	if l.Rules == rules {
		return l
	}
	next := *l
	next.Rules = rules
	return &next
}

func (l *Level) withRows(width int, rows []Row) *Level {
	next := *l
	next.Width, next.Rows = width, rows
	return &next
}

func (l *Level) padding() Tile {
	if l.Format == Cub {
		return ' '
	}
	return '1'
}

// trimmed drops blank tiles from the end. A row that already had a tail keeps its length.
func (r Row) trimmed() Row {
	n := len(r.Tiles)
	for n > 0 && r.Tiles[n-1].isBlank() {
		n--
	}
	if r.Tail != "" {
		r.Tail = string(AppendTiles(nil, r.Tiles[n:])) + r.Tail
	}
	r.Tiles = r.Tiles[:n]
	return r
}
