// Package cub3d measures a cub3D's pictures of a test room against geometry.
//
// The room's floor and ceiling are grey and its walls are coloured, so a picture gives the outline of the walls.
// The camera that explains this outline tells where the game looks, and the hues tell what it draws there.
package cub3d

import (
	"context"
	"errors"

	"cubber/internal/rehearse/check"
)

// Check reports each wanted check of the pictures exactly once.
func Check(ctx context.Context, g check.Game, want func(check.ID) bool, report func(check.Result)) {
	checks := []struct {
		id    check.ID
		cases func(*tester) []check.Case
	}{
		{check.Spawns, (*tester).spawns},
		{check.Walls, (*tester).walls},
		{check.Colours, (*tester).colours},
		{check.Mirroring, (*tester).mirroring},
		{check.Cropping, (*tester).cropping},
		{check.Projection, (*tester).projection},
		{check.Movement, (*tester).movement},
	}
	var t *tester
	var err error
	isShown := false // The run that keeps all checks from telling is shown with the first.
	for _, c := range checks {
		if !want(c.id) {
			continue
		}
		if t == nil && err == nil {
			t, err = newTester(ctx, g)
		}
		var result check.Result
		if err == nil {
			result = sum(c.id, c.cases(t))
			err = ctx.Err() // A game that was stopped from outside has told nothing.
		}
		if err != nil {
			result = check.Skip(c.id, check.Explain(err))
		}
		if failed, ok := errors.AsType[notShown](err); ok && !isShown {
			failed.run.Crash = false
			result.Cases, isShown = []check.Case{with(failed.run, check.Skipped, result.Why)}, true
		}
		report(result)
	}
}

// sum is check.Sum, but a check does not pass while one of its cases cannot tell.
func sum(id check.ID, cases []check.Case) check.Result {
	result := check.Sum(id, cases...)
	for _, c := range cases {
		if result.Status == check.Pass && c.Status == check.Skipped {
			result.Status, result.Why = c.Status, c.Cause
		}
	}
	return result
}

// confirmed judges up to three runs. A pass counts at once, and any other verdict when a second run repeats it.
func confirmed(judge func(attempt int) check.Case) check.Case {
	var c check.Case
	seen := map[string]bool{}
	for attempt := range 3 {
		c = judge(attempt)
		if c.Status == check.Pass || seen[c.Cause] {
			return c
		}
		seen[c.Cause] = true
	}
	c.Crash, c.Place = false, ""
	return with(c, check.Skipped, "Your game did something different in each of three runs, so Cubber cannot tell.")
}

func with(c check.Case, status check.Status, cause string) check.Case {
	c.Status, c.Cause = status, cause
	return c
}
