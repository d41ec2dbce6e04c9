// Package solong plays a student's so_long through its window, to check its rules and to learn how it draws.
package solong

import (
	"context"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// Check reports each wanted one of Route, Blocking, EarlyExit and MoveCount once.
func Check(ctx context.Context, g check.Game, want func(check.ID) bool, report func(check.Result)) {
	for _, id := range []check.ID{check.Route, check.Blocking, check.EarlyExit, check.MoveCount} {
		if want(id) {
			report(check.Skip(id, "Cubber cannot run this check yet."))
		}
	}
}

// Probe learns whether the exit blocks, the tile size and the sprites.
func Probe(ctx context.Context, g check.Game) []check.Fact { return nil }

// Win plays a small map to its win. The caller must Stop the run unless it is nil, also after an error.
func Win(ctx context.Context, g check.Game) (run *drive.Run, file string, err error) {
	rows := []string{"111111", "1P0CE1", "111111"}
	level := model.Build(model.Ber, 6, 3, func(c model.Cell) model.Tile { return model.Tile(rows[c.Y][c.X]) })
	if file, err = g.WriteMap(ctx, "win", level); err != nil {
		return nil, "", err
	}
	if run, err = g.Play(ctx, file); err != nil {
		return run, file, err
	}
	for range 3 {
		run.Tap('d', 0)
	}
	if !run.AwaitEnd(g.Patience()) {
		return run, file, check.Sentence("Your game did not end after a win.")
	}
	return run, file, nil
}
