package route

import (
	"cubber/model"
	"cubber/model/solve"
)

// Playback shows a search up to one of its steps. It starts at the last.
type Playback struct {
	Step int

	search solve.Search
	walks  bool    // a step is a move along the path, not one more cell looked at
	width  int     // of the level
	seenAt []int32 // for each cell, the step at which it is first seen; 0 for never
}

func newPlayback(level *model.Level, search solve.Search, walks bool) *Playback {
	p := &Playback{search: search, walks: walks, width: level.Width, seenAt: make([]int32, level.Width*level.Height())}
	for i, cell := range p.order() {
		if at := &p.seenAt[cell.Y*p.width+cell.X]; *at == 0 {
			*at = int32(i + 1)
		}
	}
	p.Step = p.Steps()
	return p
}

func (p *Playback) order() []model.Cell {
	if p.walks {
		return p.search.Path
	}
	return p.search.Explored
}

// Steps returns the number of steps of the whole search.
func (p *Playback) Steps() int { return len(p.order()) }

// Done reports whether the last step shows.
func (p *Playback) Done() bool { return p.Step == p.Steps() }

// Advance goes some steps on. From the end it starts again.
func (p *Playback) Advance(steps int) {
	if p.Done() {
		p.Step = 0
	}
	p.Step = min(p.Step+steps, p.Steps())
}

// Seen reports whether a cell of the level has been explored so far, and how lately: from 0, at the start, to 1.
func (p *Playback) Seen(cell model.Cell) (lately float64, seen bool) {
	at := int(p.seenAt[cell.Y*p.width+cell.X])
	return float64(at) / float64(p.Step), at > 0 && at <= p.Step
}

// Head returns the cell of the present step.
func (p *Playback) Head() model.Cell { return p.order()[max(1, p.Step)-1] }

// Path returns as much of the path as is known by now.
func (p *Playback) Path() []model.Cell {
	switch {
	case p.walks:
		return p.search.Path[:p.Step]
	case p.Done():
		return p.search.Path
	}
	return nil
}
