package routes

import (
	"cubber/model"
	"cubber/model/solve"
)

// playback shows a search up to one of its steps. It starts at the last.
type playback struct {
	step int

	search solve.Search
	walks  bool // A step is a move along the path, and not one more cell that is visited.
	width  int
	seenAt []int32 // For each cell, the step at which it is first seen, or 0.
}

func newPlayback(level *model.Level, search solve.Search, walks bool) *playback {
	p := &playback{search: search, walks: walks, width: level.Width, seenAt: make([]int32, level.Width*level.Height())}
	for i, cell := range p.order() {
		if at := &p.seenAt[cell.Y*p.width+cell.X]; *at == 0 {
			*at = int32(i + 1)
		}
	}
	p.step = p.steps()
	return p
}

func (p *playback) order() []model.Cell {
	if p.walks {
		return p.search.Path
	}
	return p.search.Explored
}

// steps returns the number of steps of the whole search.
func (p *playback) steps() int { return len(p.order()) }

// done reports whether the last step shows.
func (p *playback) done() bool { return p.step == p.steps() }

// advance goes some steps on. From the end it starts again.
func (p *playback) advance(count int) {
	if p.done() {
		p.step = 0
	}
	p.step = min(p.step+count, p.steps())
}

// seen reports whether a cell of the level has been explored so far, and how lately: from 0, at the start, to 1.
func (p *playback) seen(cell model.Cell) (lately float64, seen bool) {
	at := int(p.seenAt[cell.Y*p.width+cell.X])
	return float64(at) / float64(p.step), at > 0 && at <= p.step
}

// head returns the cell of the present step.
func (p *playback) head() model.Cell { return p.order()[max(1, p.step)-1] }

// path returns as much of the path as is known by now.
func (p *playback) path() []model.Cell {
	switch {
	case p.walks:
		return p.search.Path[:p.step]
	case p.done():
		return p.search.Path
	}
	return nil
}
