package solong

import (
	"context"
	"fmt"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

// judgeStride returns a note if one tap of a key moves the player more than one cell. The stairs cannot show that,
// since each of their moves ends at a wall. It is no failure, because some games slide on purpose.
func judgeStride(ctx context.Context, won trial) []check.Case {
	if !won.isWon() || !won.sawAllButLast() || won.controls.touch != tap {
		return nil
	}
	cells := 0
	t := won.tryWith(ctx, "One press of a key", corridor, func(t *trial) { cells = t.cellsWalked() })
	if !t.wasPlayed() || t.Crash || len(t.sent) != len(won.controls.menuKeys())+1 || cells < 2 {
		return nil
	}
	t.Marks = []model.Cell{t.after(0)}
	return []check.Case{t.as(check.Note, fmt.Sprintf("One press of a key moves the player %d cells. "+
		"If you did not mean that, check whether your game also moves when the key is released.", cells))}
}

// cellsWalked sends the way's moves, and counts how far to the right the player is then. It is 0 if the picture does not tell.
func (r *round) cellsWalked() int {
	r.walk()
	r.pause(bumpTime)
	end := r.look()
	if !r.opening.isPlaced || !end.isPlaced {
		return 0
	}
	return (end.player.X - r.opening.player.X + r.tracker.tile/2) / r.tracker.tile
}
