// Package pack makes series of levels whose shortest routes get longer.
//
// It generates more levels than it needs and chooses among them. Effort is counted
// in cells and never in time, so a plan gives the same pack on every machine.
package pack

import (
	"context"
	"fmt"

	"cubber/model"
	"cubber/model/generate"
)

// MaxCount is the most levels that a pack can have.
const MaxCount = 10_000

// Plan describes a pack.
type Plan struct {
	Options generate.Options // of the last level; each level's seed is derived from this one
	Count   int
	Grow    bool // earlier levels are smaller; else all have exactly that size
}

// Entry is one level of a pack.
type Entry struct {
	Level   *model.Level
	Options generate.Options // gives this level again
	Par     int
	Proven  bool // no route is shorter than Par
}

// Make returns the levels of a pack. Neither par nor size ever falls from one to
// the next. Where the size allows, par rises and no two levels are alike.
// Progress, if not nil, is told how much is done, up to p.Count.
func Make(ctx context.Context, base *model.Level, p Plan, progress func(done int)) ([]Entry, error) {
	entries, err := Choose(ctx, base, p, progress)
	if err != nil {
		return nil, err
	}
	for i := range entries {
		if entries[i].Level, err = generate.Level(ctx, base, entries[i].Options); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// Choose is Make without the levels, for packs too large to hold: each Level is nil.
func Choose(ctx context.Context, base *model.Level, p Plan, progress func(done int)) ([]Entry, error) {
	if p.Count < 1 || p.Count > MaxCount {
		return nil, fmt.Errorf("a pack must have from 1 to %d levels, not %d", MaxCount, p.Count)
	}
	if err := p.Options.Check(base); err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(int) {}
	}
	affordable := candidateBudget(p.Options) / p.Count
	usualRounds := min(max(1, affordable), 6, p.Count)
	candidates := newPool(base)
	for round := 1; ; round++ { // each round generates one candidate for every place in the pack
		for i := range p.Count {
			candidate := (round-1)*p.Count + i
			o := p.optionsFor(p.Count - 1 - i) // the last level comes first, so that options that do not fit fail at once
			o.Seed += int64(candidate) * seedStep
			// Another seed may have no room for all collectibles, doors and enemies. Such a level is left out.
			if err := candidates.add(ctx, o); err != nil && (candidate == 0 || ctx.Err() != nil) {
				return nil, err
			}
			progress(min((candidate+1)/usualRounds, p.Count-1))
		}
		series := candidates.longestSeries()
		rises, differs := len(lastOfEachPar(series)) >= p.Count, len(series) >= p.Count
		if rises && round >= usualRounds || differs && round >= affordable || round == maxRounds {
			progress(p.Count)
			return pick(series, p.Count), nil
		}
	}
}

const (
	maxRounds = 40
	seedStep  = 1_000_003 // so that packs of neighbouring seeds share no levels
)

// optionsFor returns the options for a place in the pack. A growing pack starts at about a third
// of each side, and has collectibles, doors and enemies in proportion to the area.
func (p Plan) optionsFor(i int) generate.Options {
	o, stepsLeft := p.Options, p.Count-1-i
	if !p.Grow || stepsLeft == 0 {
		return o
	}
	shrink := func(side, least int) int {
		pairs := max(0, side-max(side/3, least+2)) / 2 // an odd side stays odd
		return side - 2*((pairs*stepsLeft+p.Count-2)/(p.Count-1))
	}
	minWidth, minHeight := o.MinSize()
	o.Width, o.Height = shrink(o.Width, minWidth), shrink(o.Height, minHeight)
	scaled := func(count int) int { return int(int64(count) * int64(area(o)) / int64(area(p.Options))) }
	o.Doors, o.Enemies = scaled(o.Doors), scaled(o.Enemies)
	if o.Collectibles > 0 {
		o.Collectibles = max(1, scaled(o.Collectibles))
	}
	return o
}

// area counts the cells within the border.
func area(o generate.Options) int { return (o.Width - 2) * (o.Height - 2) }
