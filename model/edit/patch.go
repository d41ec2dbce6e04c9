package edit

import (
	"encoding/binary"
	"slices"

	"cubber/model"
)

// patch turns one level into another. Every kind of edit is undone by one, and
// it holds only what differs, so a long history of a large level stays small.
type patch struct {
	withoutRows model.Level // everything but the rows
	height      int
	top, bottom int // how many rows at either end stay as they are
	shapes      []rowShape
	runs        []tileRun
	tiles       []byte // of all runs, end to end, as varints: a letter takes one byte, not four
}

// rowShape is a row's new length and spelling.
type rowShape struct {
	y, length int
	tail      string
	end       model.LineEnd
}

type tileRun struct{ y, x, length int32 }

// diff returns the patch that turns from into to, or nil if they are the same.
func diff(from, to *model.Level) *patch {
	if from == to {
		return nil
	}
	p := &patch{withoutRows: *to, height: to.Height()}
	p.withoutRows.Rows = nil
	shared := min(from.Height(), to.Height())
	for p.top < shared && sameRow(from.Rows[p.top], to.Rows[p.top]) {
		p.top++
	}
	for p.top+p.bottom < shared && sameRow(from.Rows[from.Height()-1-p.bottom], to.Rows[to.Height()-1-p.bottom]) {
		p.bottom++
	}
	if p.top == from.Height() && p.top == to.Height() && sameWithoutRows(from, to) {
		return nil
	}
	for y := p.top; y < p.height-p.bottom; y++ {
		p.addRow(y, rowOrEmpty(from, y), to.Rows[y])
	}
	p.runs, p.tiles = slices.Clone(p.runs), slices.Clone(p.tiles) // without the spare capacity
	return p
}

func (p *patch) addRow(y int, from, to model.Row) {
	if len(from.Tiles) != len(to.Tiles) || from.Tail != to.Tail || from.End != to.End {
		p.shapes = append(p.shapes, rowShape{y, len(to.Tiles), to.Tail, to.End})
	}
	if SameTiles(from, to) {
		return
	}
	for x, t := range to.Tiles {
		if x < len(from.Tiles) && from.Tiles[x] == t {
			continue
		}
		if last := len(p.runs) - 1; last >= 0 && int(p.runs[last].y) == y && int(p.runs[last].x+p.runs[last].length) == x {
			p.runs[last].length++
		} else {
			p.runs = append(p.runs, tileRun{int32(y), int32(x), 1})
		}
		p.tiles = binary.AppendUvarint(p.tiles, uint64(t))
	}
}

func (p *patch) apply(from *model.Level) *model.Level {
	to := p.withoutRows
	to.Rules = from.Rules
	to.Rows = make([]model.Row, p.height)
	copy(to.Rows, from.Rows)
	copy(to.Rows[p.height-p.bottom:], from.Rows[from.Height()-p.bottom:])

	owned := make([]bool, p.height)
	for _, s := range p.shapes {
		tiles := make([]model.Tile, s.length)
		copy(tiles, to.Rows[s.y].Tiles)
		to.Rows[s.y], owned[s.y] = model.Row{Tiles: tiles, Tail: s.tail, End: s.end}, true
	}
	tiles := p.tiles
	for _, run := range p.runs {
		row := &to.Rows[run.y]
		if !owned[run.y] {
			row.Tiles, owned[run.y] = slices.Clone(row.Tiles), true
		}
		for x := run.x; x < run.x+run.length; x++ {
			tile, size := binary.Uvarint(tiles)
			row.Tiles[x], tiles = model.Tile(tile), tiles[size:]
		}
	}
	return &to
}

func rowOrEmpty(l *model.Level, y int) model.Row {
	if y < 0 || y >= l.Height() {
		return model.Row{}
	}
	return l.Rows[y]
}

// SameTiles reports whether two rows have the same tiles, at once if they share them.
func SameTiles(a, b model.Row) bool {
	return len(a.Tiles) == len(b.Tiles) && (len(a.Tiles) == 0 || &a.Tiles[0] == &b.Tiles[0] || slices.Equal(a.Tiles, b.Tiles))
}

func sameRow(a, b model.Row) bool { return a.Tail == b.Tail && a.End == b.End && SameTiles(a, b) }

func sameWithoutRows(a, b *model.Level) bool {
	return a.Format == b.Format && a.Width == b.Width && a.Encoding == b.Encoding &&
		a.NoFinalNewline == b.NoFinalNewline && slices.Equal(a.Lines, b.Lines)
}
