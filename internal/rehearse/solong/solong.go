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
			report(check.Sum(id, append([]check.Case{judgeRoute(ctx, route)}, judgeStride(ctx, route)...)...))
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

// The reasons why Win fails.
const (
	ErrNotWon     check.Sentence = "Cubber cannot look for leaks after a win, because it could not win your game."
	errNotWonHere check.Sentence = "Cubber won your game once, but not again while it looked for leaks. Win it yourself, and look for them then."
)

// Win plays the watched game to a win, and returns when it has ended. If its window stays, it gets Esc.
// It learns the controls from the usual game, and takes the shortest of ways, since under valgrind one frame may take seconds.
// The caller must Stop the run unless it is nil, also after an error.
func Win(ctx context.Context, usual, watched check.Game) (run *drive.Run, file string, err error) {
	route := findControls(ctx, usual)
	if !route.isWon() {
		return nil, "", ErrNotWon
	}
	p := *route.player
	p.game = watched
	r, err := p.start(ctx, twoSteps)
	if r == nil {
		return nil, "", err
	}
	if err == nil {
		err = r.winAndLeave(ctx)
	}
	return r.run, r.file, err
}

func (r *round) winAndLeave(ctx context.Context) error {
	if !r.walk() {
		return errNotWonHere
	}
	if sign, _ := r.awaitWin(); sign == noSign {
		return errNotWonHere
	}
	if !r.await(sceneTime, r.run.Ended) {
		r.run.Tap(screen.Escape, reactionTime)
	}
	if !r.run.AwaitEnd(r.game.Patience()) {
		return check.Sentence("Cubber cannot look for leaks after a win, because your game did not end then, also not with Esc.")
	}
	return ctx.Err()
}
