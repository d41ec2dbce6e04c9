package rehearse

import (
	"context"
	"fmt"
	"image"
	"time"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
)

func (r *rehearsal) checkOnBase(ctx context.Context, id check.ID, name string, play player) check.Result {
	return check.Sum(id, r.confirmed(ctx, r.game, r.onBase(r.game, name, play)))
}

// keyHold is long enough for a game that looks at the keys only once a frame.
const keyHold = 150 * time.Millisecond

func (r *rehearsal) checkEscape(ctx context.Context) check.Result {
	return r.checkOnBase(ctx, check.Escape, "Press Esc", func(game check.Game, run *drive.Run) check.Case {
		switch presses := escape(run, game); {
		case presses == 0:
			return check.Case{Status: check.Fail, Cause: "Esc does not end your game."}
		case presses > 1:
			return check.Case{Status: check.Note, Cause: fmt.Sprintf("Your game was still running %.0f seconds after the first Esc. It ended after Cubber had pressed Esc again.", game.Patience().Seconds())}
		}
		return check.Case{Status: check.Pass}
	})
}

// escape returns how many presses of Esc end the game, or 0 if none does. The first may only open a menu.
func escape(run *drive.Run, game check.Game) (presses int) {
	const most = 3
	patience := game.Patience() // A game may fade out before it ends.
	for presses := 1; presses <= most; presses++ {
		w := run.Window()
		if w != nil {
			w.Press(screen.Escape)
			awaitFrames(run, game, keyHold)
			w.Release(screen.Escape)
		}
		if run.AwaitEnd(patience) {
			return presses
		}
		patience = game.Patience() / most
	}
	return 0
}

// awaitFrames waits for a time and, where the game can tell us, for at least one whole frame.
func awaitFrames(run *drive.Run, game check.Game, least time.Duration) {
	run.Pause(least)
	for range 2 {
		if w := run.Window(); w != nil {
			if answered := w.Ping(); answered != nil {
				run.Await(game.Patience(), answered)
			}
		}
	}
}

func (r *rehearsal) checkClose(ctx context.Context) check.Result {
	return r.checkOnBase(ctx, check.Close, "Click the close button", func(game check.Game, run *drive.Run) check.Case {
		if w := run.Window(); w != nil {
			w.AskToClose()
		}
		if !run.AwaitEnd(game.Patience()) {
			return check.Case{Status: check.Fail, Cause: "The close button does not end your game."}
		}
		return check.Case{Status: check.Pass}
	})
}

func (r *rehearsal) checkCovered(ctx context.Context) check.Result {
	return r.checkOnBase(ctx, check.Covered, "Cover the window, and uncover it", func(game check.Game, run *drive.Run) check.Case {
		const leastLit, redrawTime = 0.05, 2 * time.Second
		var before, after *image.RGBA
		run.Await(game.Patience(), func() bool {
			before, _ = run.Picture()
			return litShare(before) > leastLit
		})
		run.Pause(firstFrames) // The game may still be drawing.
		w := run.Window()
		if w == nil || litShare(before) <= leastLit {
			return check.Case{Status: check.Skipped, Cause: "Your game's window is nearly black, so Cubber cannot see whether it loses its picture."}
		}
		before, _ = run.Picture()
		w.Wipe()
		isBack := run.Await(redrawTime, func() bool {
			after, _ = run.Picture()
			return litShare(after) >= litShare(before)/2
		})
		switch {
		case before == nil || after == nil:
			return check.Case{Status: check.Skipped, Cause: "Your game's window closed during this check."}
		case !isBack:
			return check.Case{Status: check.Fail, Cause: "Your game does not draw its picture again after its window was covered.", Seen: after, Expected: before,
				About: "Some desktops keep a copy of each window, and hide this fault. To fix it, draw the picture again in mlx_expose_hook, or each time that mlx_loop_hook is called."}
		}
		return check.Case{Status: check.Pass}
	})
}

// litShare returns the share of a picture that is not black, which is the colour of a wiped window.
func litShare(picture *image.RGBA) float64 {
	if picture == nil {
		return 0
	}
	lit := 0
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i]|picture.Pix[i+1]|picture.Pix[i+2] != 0 {
			lit++
		}
	}
	return float64(4*lit) / float64(len(picture.Pix))
}
