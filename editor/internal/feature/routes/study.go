package routes

import (
	"context"
	"errors"

	"cubber/editor/internal/background"
	"cubber/internal/aim"
	"cubber/model"
	"cubber/model/solve"
)

// study is what is known of a level's routes. It works in the background, and its
// results are nil until they are of the level that was last set.
type study struct {
	level     *model.Level
	target    *model.Cell // The user has chosen it. Nil stands for the level's own goal.
	algorithm solve.Algorithm

	route      *foundRoute
	shape      *shape
	comparison *comparison
	playback   *playback // It shows the chosen search.

	solving, measuring, comparing, searching background.Latest
}

// foundRoute is the shortest route, with what there is to say about it.
type foundRoute struct {
	solve.Route
	aim      aim.Aim
	collects bool
	breaks   int // How many walls and decorations it leads through.
}

// shape is how a level's floor is laid out.
type shape struct {
	solve.Figures
	heat solve.Heat
}

// comparison is how every search does between two cells.
type comparison struct {
	goal    model.Cell
	results []searchResult
	err     error // Why there are no results.
}

type searchResult struct {
	outcome        solve.Outcome
	moves, visited int
}

func newStudy(runner *background.Runner) *study {
	worker := background.Latest{Runner: runner}
	return &study{solving: worker, measuring: worker, comparing: worker, searching: worker}
}

// setLevel drops all that is known of another level, and starts on this one. Nil only stops.
func (s *study) setLevel(level *model.Level) {
	if level == s.level {
		return
	}
	s.level, s.route, s.shape = level, nil, nil
	s.solving.Stop()
	s.measuring.Stop()
	s.setTarget(s.target)
	if level == nil {
		return
	}
	s.solving.Start(func(ctx context.Context) func() {
		route, err := solve.Par(ctx, level)
		if err != nil {
			route = solve.Route{Reason: err.Error()}
		}
		found := describe(level, route)
		return func() { s.route = &found }
	})
	s.measuring.Start(func(context.Context) func() {
		measured := shape{solve.Measure(level), solve.Distances(level)}
		return func() { s.shape = &measured }
	})
}

func describe(level *model.Level, route solve.Route) foundRoute {
	found := foundRoute{Route: route, aim: aim.Of(level)}
	legend, broken := level.Legend(), map[model.Cell]bool{}
	for _, c := range route.Path {
		found.collects = found.collects || legend.Role(level.At(c)) == model.Collectible
		if legend.Hits(level.At(c)) > 0 {
			broken[c] = true
		}
	}
	found.breaks = len(broken)
	return found
}

// setTarget starts all the searches again.
func (s *study) setTarget(target *model.Cell) {
	s.target, s.comparison = target, nil
	s.choose(s.algorithm)
	s.comparing.Stop()
	if level := s.level; level != nil {
		s.comparing.Start(func(ctx context.Context) func() {
			compared := compare(ctx, level, target)
			return func() { s.comparison = &compared }
		})
	}
}

// choose chooses the search to show or, with "", none.
func (s *study) choose(algorithm solve.Algorithm) {
	s.algorithm, s.playback = algorithm, nil
	s.searching.Stop()
	level, target := s.level, s.target
	if algorithm == "" || level == nil {
		return
	}
	s.searching.Start(func(ctx context.Context) func() {
		found, _, err := search(ctx, level, algorithm, target)
		if err != nil {
			return func() {} // The comparison says why.
		}
		p := newPlayback(level, found, algorithm == solve.RightHand)
		return func() { s.playback = p }
	})
}

func compare(ctx context.Context, level *model.Level, target *model.Cell) (c comparison) {
	for _, algorithm := range solve.Algorithms() {
		found, goal, err := search(ctx, level, algorithm, target)
		if err != nil {
			return comparison{err: err}
		}
		c.goal, c.results = goal, append(c.results, searchResult{found.Outcome, max(0, len(found.Path)-1), len(found.Explored)})
	}
	return c
}

func search(ctx context.Context, level *model.Level, algorithm solve.Algorithm, target *model.Cell) (found solve.Search, goal model.Cell, err error) {
	from, _, hasPlayer := level.Start()
	hasGoal := true
	if target != nil {
		goal = *target
	} else {
		goal, hasGoal = solve.Goal(level)
	}
	switch {
	case !hasPlayer:
		err = errors.New("place the player first, because the searches start there")
	case !hasGoal:
		err = errors.New("place an exit, or choose a cell to search for")
	default:
		found, err = solve.Find(ctx, level, algorithm, from, goal)
	}
	return found, goal, err
}
