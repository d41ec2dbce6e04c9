package edit

import (
	"image"
	"iter"

	"cubber/model"
	"cubber/model/internal/rect"
)

// Selection is a set of cells. It never changes, and nil is the empty one.
type Selection struct {
	bounds  image.Rectangle
	mask    []bool // over bounds; nil if all of it is selected
	covered *Clip  // the tiles that were there before it was moved, turned or pasted
}

// withoutCovered returns the selection without the tiles under it, so moving it no longer brings them back.
func (s *Selection) withoutCovered() *Selection {
	if s == nil || s.covered == nil {
		return s
	}
	return &Selection{bounds: s.bounds, mask: s.mask}
}

// SelectAll returns every cell of the level.
func SelectAll(l *model.Level) *Selection { return rectangular(rect.Of(l)) }

func rectangular(r image.Rectangle) *Selection {
	if r.Empty() {
		return nil
	}
	return &Selection{bounds: r}
}

// selectWhere returns the cells of r that pass the test.
func selectWhere(r image.Rectangle, test func(model.Cell) bool) *Selection {
	var tight image.Rectangle
	for c := range rect.Cells(r) {
		if !rect.Has(tight, c) && test(c) {
			tight = tight.Union(between(c, c))
		}
	}
	s := rectangular(tight)
	if s != nil {
		s.mask = make([]bool, 0, tight.Dx()*tight.Dy())
		for c := range rect.Cells(tight) {
			s.mask = append(s.mask, test(c))
		}
	}
	return s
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
	return s != nil && rect.Has(s.bounds, c) && (s.mask == nil || s.mask[offset(c, s.bounds)])
}

func offset(c model.Cell, r image.Rectangle) int { return (c.Y-r.Min.Y)*r.Dx() + c.X - r.Min.X }

// Cells yields the selected cells in reading order.
func (s *Selection) Cells() iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		for c := range rect.Cells(s.Bounds()) {
			if s.Contains(c) && !yield(c) {
				return
			}
		}
	}
}

// Modifiers are the keys held during a drag.
type Modifiers struct {
	Extend   bool // Shift: draw a line from the last cell, or add to the selection
	Subtract bool // Ctrl: take from the selection
}

// combine returns what the selection becomes when other is picked with the modifiers.
func (s *Selection) combine(other *Selection, m Modifiers) *Selection {
	switch {
	case m.Subtract:
		return selectWhere(s.Bounds(), func(c model.Cell) bool { return s.Contains(c) && !other.Contains(c) })
	case m.Extend:
		return selectWhere(s.Bounds().Union(other.Bounds()), func(c model.Cell) bool { return s.Contains(c) || other.Contains(c) })
	}
	return other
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
