package grid

import (
	"bytes"
	"image"
	"image/color"
	"iter"

	"cubber/model"
	"cubber/model/edit"
)

// band is the lines of pixels that one row of cells has, with a 1 for each selected column.
// It reaches one pixel past either side of the picture, so that a selection that goes on there gets no edge.
type band struct {
	top, bottom int
	selected    []byte
}

// drawSelection tints a selection and outlines it. It works in runs of pixels, so its cost is bounded by the picture.
func (p painter) drawSelection(selection *edit.Selection, c color.RGBA, tint float64) {
	if selection == nil {
		return
	}
	width, columns := p.width(2), p.dst.Rect.Dx()+2
	box := p.box(selection.Bounds()).Inset(-2).Intersect(p.dst.Rect)
	if box.Empty() {
		return
	}
	here := p.bandAt(box.Min.Y, selection, make([]byte, columns))
	above, spare := p.bandAt(here.top-1, selection, make([]byte, columns)), make([]byte, columns)
	for here.top < box.Max.Y {
		below := p.bandAt(here.bottom, selection, spare)
		for from, to := range runsOf(here.selected, 1) {
			run := here.box(from, to)
			p.fill(run, c, tint)
			if from > 0 {
				p.edge(run, model.West, width, c)
			}
			if to < columns {
				p.edge(run, model.East, width, c)
			}
			for left, right := range runsOf(above.selected[from:to], 0) {
				p.edge(here.box(from+left, from+right), model.North, width, c)
			}
			for left, right := range runsOf(below.selected[from:to], 0) {
				p.edge(here.box(from+left, from+right), model.South, width, c)
			}
		}
		above, here, spare = here, below, above.selected
	}
}

func (b band) box(from, to int) image.Rectangle { return image.Rect(from-1, b.top, to-1, b.bottom) }

// bandAt returns the band that has a line of pixels. Where cells are smaller than pixels, each selected one
// also takes the pixel beside it: none is lost, and the floor of a maze shows as one area and not as false stripes.
func (p painter) bandAt(y int, selection *edit.Selection, selected []byte) band {
	v := p.viewport
	left, right := v.CellAt(-1, float64(y)), v.CellAt(float64(p.dst.Rect.Dx()+1), float64(y+1))
	bounds := v.Bounds(left)
	window, grown := image.Rect(left.X, left.Y, right.X+1, left.Y+1), 0
	if v.Cell < 1 {
		window.Max.Y, grown = right.Y+1, 1
	}
	clear(selected)
	for run := range selection.Runs(window) {
		pixels := p.box(run)
		if from, to := max(0, pixels.Min.X+1-grown), min(len(selected), pixels.Max.X+1); from < to {
			setAll(selected[from:to])
		}
	}
	return band{bounds.Min.Y, max(y+1, bounds.Max.Y), selected}
}

func setAll(row []byte) {
	row[0] = 1
	for done := 1; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// runsOf yields where each run of a value starts and ends in a row of zeros and ones.
func runsOf(row []byte, value byte) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		next := func(from int, value byte) int {
			if i := bytes.IndexByte(row[from:], value); i >= 0 {
				return from + i
			}
			return len(row)
		}
		for from := next(0, value); from < len(row); {
			to := next(from, 1-value)
			if !yield(from, to) {
				return
			}
			from = next(to, value)
		}
	}
}
