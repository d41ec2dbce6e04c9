// Package solong plays a student's so_long through its window, to check its rules and to learn how it draws.
package solong

import (
	"context"
	"slices"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
)

const needsWin = "This check needs to win a small map first, and Cubber could not do that."

// Check reports each wanted one of Route, Blocking, EarlyExit and MoveCount once.
func Check(ctx context.Context, g check.Game, want func(check.ID) bool, report func(check.Result)) {
	ids := []check.ID{check.Route, check.Blocking, check.EarlyExit, check.MoveCount}
	if !slices.ContainsFunc(ids, want) {
		return
	}
	route := findControls(ctx, g)
	for _, id := range ids {
		switch {
		case !want(id):
		case id == check.Route:
			report(check.Sum(id, judgeRoute(ctx, route)))
		case !route.wasPlayed():
			report(check.Skip(id, route.Cause))
		case id == check.MoveCount && (route.isWon() || route.isUnwinnable()):
			report(checkMoveCount(ctx, route))
		case !route.isWon():
			report(check.Skip(id, needsWin))
		case id == check.Blocking:
			report(checkBlocking(ctx, route))
		case id == check.EarlyExit:
			report(checkEarlyExit(ctx, route))
		}
	}
}

// Win plays a small map to its win, and returns when the game has ended. If its window stays, it gets Esc.
// The caller must Stop the run unless it is nil, also after an error.
func Win(ctx context.Context, g check.Game) (run *drive.Run, file string, err error) {
	for _, c := range usualControls {
		if run != nil {
			run.Stop()
		}
		r, err := (&player{game: g, controls: c}).start(ctx, stairs)
		if r == nil {
			return nil, "", err
		}
		run, file = r.run, r.file
		if err != nil {
			return run, file, err
		}
		if !r.walk() {
			continue
		}
		sign, walksOn := r.awaitWin()
		if sign != noSign {
			return run, file, r.leave(ctx)
		}
		if walksOn {
			break
		}
	}
	return run, file, check.Sentence(needsWin)
}

// leave ends a game that is won.
func (r *round) leave(ctx context.Context) error {
	if !r.await(sceneTime, r.run.Ended) {
		r.run.Tap(screen.Escape, reactionTime)
	}
	if !r.run.AwaitEnd(r.game.Patience()) {
		return check.Sentence("Your game did not end after a win, also not with Esc.")
	}
	return ctx.Err()
}
