package solong

import (
	"time"

	"cubber/internal/screen"
	"cubber/model"
)

// An outcome is what became of a move.
type outcome uint8

const (
	stayed  outcome = iota // The player has surely not moved.
	unknown                // Nothing tells.
	told                   // The game printed something new.
	seen                   // The picture shows the move.
	ended                  // The game has ended.
)

func (o outcome) isMove() bool { return o == told || o == seen }

// walk sends the way's moves, until the game ends or the player stays where it should move.
// It reports whether it came to send the last one.
func (r *round) walk() bool {
	for i, m := range r.way {
		r.hasPrinted()
		r.lastLine = len(r.printed.lines)
		if r.run.Ended() {
			return false
		}
		changes := r.printed.changes
		o := r.step(m)
		if r.hasPrinted() || r.printed.changes > changes {
			r.printingMoves++
		}
		r.outcomes, r.views = append(r.outcomes, o), append(r.views, r.now)
		// A player that moves by pixels may touch the exit from the cell beside it.
		if i == len(r.way)-2 && o == ended && r.controls.touch == repeat && r.hasSaidWin() {
			return true
		}
		if i < len(r.way)-1 && (o == ended || o == stayed && m.kind == free) {
			return false
		}
	}
	return true
}

// step sends a move. If the player stays, it tries again: a game may look at its keys only once a frame,
// turn before it moves, or drop a key during an animation.
func (r *round) step(m move) outcome {
	if m.kind == bump {
		return r.send(m.to, r.controls.touch, bumpTime)
	}
	o := r.send(m.to, r.controls.touch, reactionTime)
	if o != stayed {
		return o
	}
	if r.controls.touch == tap {
		o = r.send(m.to, tap, bumpTime)
	}
	if o != stayed || m.kind == doubtful {
		return o
	}
	o = r.send(m.to, max(r.controls.touch, hold), reactionTime)
	if o != stayed {
		r.controls.touch = max(r.controls.touch, hold)
	}
	return o
}

// send presses a key once, and waits until its move is over.
func (r *round) send(to model.Direction, touch touch, limit time.Duration) outcome {
	window, key, before := r.run.Window(), r.controls.keys[to], r.now
	if window == nil {
		r.await(sceneTime, r.run.Ended)
		return r.endedOr(unknown)
	}
	isSeen := func() bool { return r.tracker.showsMove(before, r.look(), to) }
	isTold := false
	hasReacted := func() bool {
		isTold = r.hasPrinted() || isTold
		return isTold || isSeen()
	}
	r.hasPrinted()
	r.sent = append(r.sent, key)
	window.Press(key)
	switch touch {
	case hold:
		r.await(limit, hasReacted)
	case repeat:
		r.repeat(window, key, limit)
	}
	window.Release(key)
	if touch != tap {
		limit = bumpTime
	}
	reacted := r.await(limit, hasReacted)
	// A game may print at once, and collect only with its next frame.
	wasSeen := reacted && before.isPlaced && r.await(limit, isSeen)
	r.awaitFrames(window, reacted && !wasSeen)
	switch {
	case wasSeen:
		r.awaitHalt()
		return r.endedOr(seen)
	case hasReacted():
		return r.endedOr(told)
	case r.tracker.showsRest(before, r.look()):
		return r.endedOr(stayed)
	}
	return r.endedOr(unknown)
}

// repeat sends a key again and again, as a keyboard does, until the player stands at a wall.
func (r *round) repeat(window *screen.Window, key screen.Key, limit time.Duration) {
	const mostStretches = 12
	for i := range mostStretches {
		before := r.now
		for range limit / frameTime {
			r.pause(frameTime)
			window.Press(key)
		}
		if after := r.look(); after.isPlaced && r.tracker.showsHalt(before, after) || !after.isPlaced && i > 0 {
			return
		}
	}
}

func (r *round) endedOr(o outcome) outcome {
	if r.run.Ended() {
		return ended
	}
	return o
}

// awaitFrames lets the game notice that a key is up again. isBlind says that no picture has shown the move.
func (r *round) awaitFrames(window *screen.Window, isBlind bool) {
	for range 2 {
		if answered := window.Ping(); answered != nil {
			r.await(reactionTime, answered)
		}
	}
	if r.careful || isBlind {
		r.pause(bumpTime)
	}
}

// awaitHalt waits for the end of a smooth move.
func (r *round) awaitHalt() {
	r.await(reactionTime, func() bool {
		before := r.now
		r.pause(frameTime)
		return r.tracker.showsHalt(before, r.look())
	})
}

// wasFollowed reports whether each free move but the latest is known to have been made.
func (r *round) wasFollowed() bool {
	for i, o := range r.outcomes[:max(len(r.outcomes)-1, 0)] {
		if r.way[i].kind == free && !o.isMove() {
			return false
		}
	}
	return true
}
