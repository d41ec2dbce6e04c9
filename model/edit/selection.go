package edit

import (
	"image"
	"iter"
	"slices"
	"sort"

	"cubber/model"
	"cubber/model/internal/rect"
)

// Selection is a set of cells. It never changes, and nil is the empty one.
type Selection struct {
	bounds  image.Rectangle
	rows    [][]span // over bounds, and counted from its left, so that a move need not touch them
	covered *Clip    // the tiles that were there before it was moved, turned or pasted
}

// span is the columns from one up to another. Those of a row are in order, and do not touch.
type span struct{ from, to int }

// withoutCovered returns the selection without the tiles under it, so moving it no longer brings them back.
func (s *Selection) withoutCovered() *Selection {
	if s == nil || s.covered == nil {
		return s
	}
	return &Selection{bounds: s.bounds, rows: s.rows}
}

// SelectAll returns every cell of the level.
func SelectAll(l *model.Level) *Selection { return rectangular(rect.Of(l)) }

func rectangular(r image.Rectangle) *Selection {
	if r.Empty() {
		return nil
	}
	return &Selection{bounds: r, rows: slices.Repeat([][]span{{{0, r.Dx()}}}, r.Dy())}
}

// selectWhere returns the cells of r that pass the test.
func selectWhere(r image.Rectangle, test func(model.Cell) bool) *Selection {
	return selectRows(r, func(y int) (row []span) {
		for x := r.Min.X; x < r.Max.X; x++ {
			if test(model.Cell{X: x, Y: y}) {
				row = withSpan(row, span{x, x + 1})
			}
		}
		return row
	})
}

// withSpan adds a span that starts no further left than the last one.
func withSpan(row []span, s span) []span {
	if last := len(row) - 1; last >= 0 && row[last].to >= s.from {
		row[last].to = max(row[last].to, s.to)
		return row
	}
	return append(row, s)
}

// selectRows returns the selection that has the given spans in the rows of r. It keeps the slices.
func selectRows(r image.Rectangle, spansOf func(y int) []span) *Selection {
	var bounds image.Rectangle
	rows := make([][]span, r.Dy())
	for i := range rows {
		y := r.Min.Y + i
		rows[i] = spansOf(y)
		if row := rows[i]; len(row) > 0 {
			bounds = bounds.Union(image.Rect(row[0].from, y, row[len(row)-1].to, y+1))
		}
	}
	if bounds.Empty() {
		return nil
	}
	rows = rows[bounds.Min.Y-r.Min.Y : bounds.Max.Y-r.Min.Y]
	for _, row := range rows {
		for i := range row {
			row[i] = span{row[i].from - bounds.Min.X, row[i].to - bounds.Min.X}
		}
	}
	return &Selection{bounds: bounds, rows: rows}
}

// Bounds returns the smallest rectangle of cells around the selection.
func (s *Selection) Bounds() image.Rectangle {
	if s == nil {
		return image.Rectangle{}
	}
	return s.bounds
}

// Contains reports whether c is selected.
func (s *Selection) Contains(c model.Cell) bool {
	if !rect.Has(s.Bounds(), c) {
		return false
	}
	row, x := s.rows[c.Y-s.bounds.Min.Y], c.X-s.bounds.Min.X
	row = spansFrom(row, x)
	return len(row) > 0 && row[0].from <= x
}

// spansFrom leaves out the spans that lie left of a column.
func spansFrom(row []span, x int) []span {
	return row[sort.Search(len(row), func(i int) bool { return row[i].to > x }):]
}

// Runs yields the selected cells of a window in reading order, as rectangles that are one row high.
func (s *Selection) Runs(window image.Rectangle) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		window, corner := window.Intersect(s.Bounds()), s.Bounds().Min
		for y := window.Min.Y; y < window.Max.Y; y++ {
			for _, run := range spansFrom(s.rows[y-corner.Y], window.Min.X-corner.X) {
				from, to := max(corner.X+run.from, window.Min.X), min(corner.X+run.to, window.Max.X)
				if from >= to {
					break
				}
				if !yield(image.Rect(from, y, to, y+1)) {
					return
				}
			}
		}
	}
}

// spansIn returns a copy of a row's spans between two columns, counted from the left of the map.
func (s *Selection) spansIn(y, from, to int) (row []span) {
	for run := range s.Runs(image.Rect(from, y, to, y+1)) {
		row = append(row, span{run.Min.X, run.Max.X})
	}
	return row
}

// isRectangle reports whether all the cells of its bounds are selected.
func (s *Selection) isRectangle() bool {
	return !slices.ContainsFunc(s.rows, func(row []span) bool { return len(row) != 1 || row[0] != span{0, s.bounds.Dx()} })
}

// movedInto returns the cells that lie in limit after a move.
func (s *Selection) movedInto(limit image.Rectangle, by image.Point) *Selection {
	if s == nil {
		return nil
	}
	next := &Selection{bounds: s.bounds.Add(by), rows: s.rows}
	if next.bounds.In(limit) {
		return next
	}
	return selectRows(limit, func(y int) []span { return next.spansIn(y, limit.Min.X, limit.Max.X) })
}

func offset(c model.Cell, r image.Rectangle) int { return (c.Y-r.Min.Y)*r.Dx() + c.X - r.Min.X }

// Cells yields the selected cells in reading order.
func (s *Selection) Cells() iter.Seq[model.Cell] { return cellsOf(s.Runs(s.Bounds())) }

// Modifiers are the keys held during a drag.
type Modifiers struct {
	Extend   bool // Shift: draw a line from the last cell, or add to the selection
	Subtract bool // Ctrl: take from the selection
}

// combine returns what the selection becomes when other is picked with the modifiers.
func (s *Selection) combine(other *Selection, m Modifiers) *Selection {
	if m == (Modifiers{}) {
		return other
	}
	both := s.Bounds().Union(other.Bounds())
	return selectRows(both, func(y int) (row []span) {
		left := both.Min.X
		for _, picked := range other.spansIn(y, both.Min.X, both.Max.X) {
			for _, kept := range s.spansIn(y, left, picked.from) {
				row = withSpan(row, kept)
			}
			if !m.Subtract {
				row = withSpan(row, picked)
			}
			left = picked.to
		}
		for _, kept := range s.spansIn(y, left, both.Max.X) {
			row = withSpan(row, kept)
		}
		return row
	})
}

// partAt returns the selected cells that are connected to one of them.
func (s *Selection) partAt(start model.Cell) *Selection {
	type place struct{ row, index int }
	reached := make([][]bool, len(s.rows))
	var waiting []place
	visit := func(row int, beside span) {
		if row < 0 || row >= len(s.rows) {
			return
		}
		spans := s.rows[row]
		if reached[row] == nil {
			reached[row] = make([]bool, len(spans))
		}
		for i := len(spans) - len(spansFrom(spans, beside.from)); i < len(spans) && spans[i].from < beside.to; i++ {
			if !reached[row][i] {
				reached[row][i], waiting = true, append(waiting, place{row, i})
			}
		}
	}
	corner := s.bounds.Min
	visit(start.Y-corner.Y, span{start.X - corner.X, start.X - corner.X + 1})
	for len(waiting) > 0 {
		p := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		visit(p.row-1, s.rows[p.row][p.index])
		visit(p.row+1, s.rows[p.row][p.index])
	}
	return selectRows(s.bounds, func(y int) (row []span) {
		for i, run := range s.rows[y-corner.Y][:len(reached[y-corner.Y])] {
			if reached[y-corner.Y][i] {
				row = append(row, span{corner.X + run.from, corner.X + run.to})
			}
		}
		return row
	})
}

// region returns the cells of one tile that are connected to start, inside
// limit and, unless it is nil, inside the selection.
func region(l *model.Level, start model.Cell, inside *Selection, limit image.Rectangle) *Selection {
	tile := l.At(start)
	return connectedCells(start, limit.Intersect(rect.Of(l)), func(c model.Cell) bool { return l.At(c) == tile && (inside == nil || inside.Contains(c)) })
}

// connectedCells returns the cells of limit that pass the test and are connected to start.
func connectedCells(start model.Cell, limit image.Rectangle, test func(model.Cell) bool) *Selection {
	mask := make([]bool, limit.Dx()*limit.Dy())
	var front, next []model.Cell
	var bounds image.Rectangle
	visit := func(c model.Cell) {
		if rect.Has(limit, c) && !mask[offset(c, limit)] && test(c) {
			mask[offset(c, limit)] = true
			next = append(next, c)
			if !rect.Has(bounds, c) {
				bounds = bounds.Union(between(c, c))
			}
		}
	}
	visit(start)
	for len(next) > 0 {
		front, next = next, front[:0]
		for _, c := range front {
			for _, d := range model.Directions() {
				visit(c.Step(d))
			}
		}
	}
	return selectWhere(bounds, func(c model.Cell) bool { return mask[offset(c, limit)] })
}
