// Package route is what the Route panel knows of a level: its par, its figures
// and the searches through it. It knows no toolkit, and works in the background.
package route

import (
	"context"
	"errors"
	"slices"

	"cubber/editor/internal/background"
	"cubber/model"
	"cubber/model/solve"
)

// Study belongs to the UI goroutine. Its results are nil until they are of the level last given to Update.
type Study struct {
	OnChange func()

	Par        *solve.Route
	Shape      *Shape
	Comparison *Comparison
	Playback   *Playback // of the chosen search

	level     *model.Level
	target    *model.Cell
	algorithm solve.Algorithm

	solving, measuring, comparing, searching background.Latest
}

// Shape is how a level's floor is laid out.
type Shape struct {
	solve.Figures
	Heat solve.Heat
}

// Comparison is how every search does between two cells.
type Comparison struct {
	Goal    model.Cell
	Results []Result
	Err     error // why there are none
}

// Result is one search, without its cells.
type Result struct {
	Algorithm      solve.Algorithm
	Outcome        solve.Outcome
	Moves, Visited int
}

// NewStudy returns a study of no level.
func NewStudy(runner *background.Runner, onChange func()) *Study {
	s := &Study{OnChange: onChange}
	for _, worker := range s.workers() {
		worker.Runner = runner
	}
	return s
}

func (s *Study) workers() []*background.Latest {
	return []*background.Latest{&s.solving, &s.measuring, &s.comparing, &s.searching}
}

// IsOfCub reports whether the level is a .cub, whose par only leads to its farthest cell.
func (s *Study) IsOfCub() bool { return s.level != nil && s.level.Format == model.Cub }

// Busy reports whether a result is still to come.
func (s *Study) Busy() bool { return slices.ContainsFunc(s.workers(), (*background.Latest).Busy) }

// Update drops all that is known of another level, and starts on this one. nil only stops.
func (s *Study) Update(level *model.Level) {
	if level == s.level {
		return
	}
	s.level, s.Par, s.Shape = level, nil, nil
	s.solving.Stop()
	s.measuring.Stop()
	if s.compare(); level == nil {
		return
	}
	s.solving.Start(func(ctx context.Context) func() {
		par, err := solve.Par(ctx, level)
		if err != nil {
			par = solve.Route{Reason: err.Error()}
		}
		return s.deliver(func() { s.Par = &par })
	})
	s.measuring.Start(func(context.Context) func() {
		shape := Shape{solve.Measure(level), solve.Distances(level)}
		return s.deliver(func() { s.Shape = &shape })
	})
}

func (s *Study) deliver(store func()) func() {
	return func() {
		store()
		s.OnChange()
	}
}

// Target returns the cell that the user has chosen to search for, or nil for the level's own goal.
func (s *Study) Target() *model.Cell { return s.target }

// SetTarget chooses the cell to search for.
func (s *Study) SetTarget(target *model.Cell) {
	s.target = target
	s.compare()
}

// Algorithm returns the chosen search, or "".
func (s *Study) Algorithm() solve.Algorithm { return s.algorithm }

// Choose chooses the search to show, or with "" none.
func (s *Study) Choose(algorithm solve.Algorithm) {
	s.algorithm, s.Playback = algorithm, nil
	level, target := s.level, s.target
	if s.searching.Stop(); algorithm == "" || level == nil {
		return
	}
	s.searching.Start(func(ctx context.Context) func() {
		from, to, err := ends(level, target)
		var search solve.Search
		if err == nil {
			search, err = solve.Find(ctx, level, algorithm, from, to)
		}
		if err != nil {
			return func() {} // the comparison says why
		}
		playback := newPlayback(level, search, algorithm == solve.RightHand)
		return s.deliver(func() { s.Playback = playback })
	})
}

func (s *Study) compare() {
	s.Choose(s.algorithm)
	s.Comparison = nil
	level, target := s.level, s.target
	if s.comparing.Stop(); level == nil {
		return
	}
	s.comparing.Start(func(ctx context.Context) func() {
		comparison := compare(ctx, level, target)
		return s.deliver(func() { s.Comparison = &comparison })
	})
}

func compare(ctx context.Context, level *model.Level, target *model.Cell) Comparison {
	from, to, err := ends(level, target)
	if err != nil {
		return Comparison{Err: err}
	}
	c := Comparison{Goal: to}
	for _, algorithm := range solve.Algorithms() {
		search, err := solve.Find(ctx, level, algorithm, from, to)
		if err != nil {
			return Comparison{Err: err}
		}
		c.Results = append(c.Results, Result{algorithm, search.Outcome, max(0, len(search.Path)-1), len(search.Explored)})
	}
	return c
}

func ends(level *model.Level, target *model.Cell) (from, to model.Cell, err error) {
	from, _, ok := level.Start()
	if !ok {
		return from, to, errors.New("place the player to search from")
	}
	if target != nil {
		return from, *target, nil
	}
	if to, ok = solve.Goal(level); !ok {
		err = errors.New("place an exit, or choose a cell to search for")
	}
	return from, to, err
}
