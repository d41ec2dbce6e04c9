package solong

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
	"cubber/model"
)

// These times are the game's own. A wait for a sign ends as soon as the sign comes.
const (
	frameTime    = 20 * time.Millisecond
	bumpTime     = 100 * time.Millisecond // for a key that should do nothing
	reactionTime = 350 * time.Millisecond
	sceneTime    = 1500 * time.Millisecond // for the first picture, or the news of a win
	slowFactor   = 8                       // under valgrind
)

// A player plays one game, and keeps what it has learned about it.
type player struct {
	game     check.Game
	controls controls
	sight    *sight // It is nil if the player cannot be found in the picture.
	careful  bool   // It leaves some frames between two keys.
}

// A round is one run of the game on one course.
type round struct {
	*player
	course
	run     *drive.Run
	file    string
	printed transcript
	sent    []screen.Key

	opening, now view
	outcomes     []outcome // of the moves so far
	lastLine     int       // how many lines there were before the latest move
}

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

// start runs the game on a course, and waits for its picture. Unless the round is nil, the caller must stop it.
func (p *player) start(ctx context.Context, c course) (*round, error) {
	file, err := p.game.WriteMap(ctx, c.name, c.level)
	if err != nil {
		return nil, err
	}
	r := &round{player: p, course: c, file: file}
	if r.run, err = p.game.Play(ctx, file); err != nil {
		return r, err
	}
	if p.controls.hasMenu {
		r.leaveMenu()
	}
	r.awaitMap()
	return r, ctx.Err()
}

func (r *round) await(limit time.Duration, done func() bool) bool {
	if r.game.Slow {
		limit *= slowFactor
	}
	return r.run.Await(limit, done)
}

func (r *round) pause(time time.Duration) { r.await(time, func() bool { return false }) }

func (r *round) look() view {
	picture, _ := r.run.Picture() // Without one, nothing is seen.
	if picture != nil {
		r.now = r.sight.look(picture)
		return r.now
	}
	return view{}
}

func (r *round) hasPrinted() bool { return r.printed.read(r.run.Output()) }

func (r *round) leaveMenu() {
	for _, key := range []screen.Key{screen.Enter, ' '} {
		r.pause(reactionTime)
		r.sent = append(r.sent, key)
		r.run.Tap(key, bumpTime)
	}
}

// awaitMap waits for the player to show. On the stairs it learns how the player looks.
func (r *round) awaitMap() {
	learns, limit := r.sight == nil && r.name == stairs.name, sceneTime
	if r.sight == nil && !learns {
		limit = reactionTime
	}
	r.await(limit, func() bool {
		before, now := r.now, r.look()
		// A picture that is half drawn would give the player the colours of what is missing.
		if learns && before.picture != nil && now.picture != nil && isNearlySame(before, now) {
			r.sight = newSight(now.picture, r.level)
			r.now = r.sight.look(now.picture)
		}
		if learns && !r.now.isPlaced {
			r.pause(frameTime)
		}
		return r.now.isPlaced
	})
	r.opening = r.now
}

func isNearlySame(a, b view) bool {
	area := b.picture.Rect
	return changedPixels(a.picture, b.picture, area) < area.Dx()*area.Dy()/20
}

// walk sends the way's moves, until the game ends or the player stays where it should move.
// It reports whether it came to send the last one.
func (r *round) walk() bool {
	for i, m := range r.way {
		r.hasPrinted()
		r.lastLine = len(r.printed.lines)
		if r.run.Ended() {
			return false
		}
		o := r.make(m)
		r.outcomes = append(r.outcomes, o)
		if i < len(r.way)-1 && (o == ended || o == stayed && m.kind == free) {
			return false
		}
	}
	return true
}

// make sends a move. If the player stays, it tries again: a game may look at its keys only once a frame,
// turn before it moves, or drop a key during an animation.
func (r *round) make(m move) outcome {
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
	if o = r.send(m.to, max(r.controls.touch, hold), reactionTime); o != stayed {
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
	isSeen := func() bool { return r.sight.showsMove(before, r.look(), to) }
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
		for range 2 * limit / frameTime {
			r.pause(frameTime)
			window.Press(key)
		}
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
	case r.sight.showsRest(before, r.look()):
		return r.endedOr(stayed)
	}
	return r.endedOr(unknown)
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
		gone := r.look().player.Sub(before.player)
		return max(gone.X, -gone.X, gone.Y, -gone.Y) <= r.sight.tile/32
	})
}

// wasFollowed reports whether each free move but the last is known to have been made.
func (r *round) wasFollowed() bool {
	for i, o := range r.outcomes[:max(len(r.outcomes)-1, 0)] {
		if r.way[i].kind == free && !o.isMove() {
			return false
		}
	}
	return true
}

// A sign is how a game shows that it is won.
type sign uint8

const (
	noSign sign = iota
	stops       // Its window stays, and it takes no more moves.
	says        // It prints so.
	ends
)

// awaitWin follows the last move of a way. walksOn says that the player was seen to go back afterwards.
func (r *round) awaitWin() (s sign, walksOn bool) {
	hasSaid := func() bool {
		r.hasPrinted()
		return slices.ContainsFunc(r.printed.wordingsFrom(r.lastLine), tellsOfWin)
	}
	signNow := func(limit time.Duration) sign {
		said := r.await(limit, hasSaid)
		switch {
		case r.await(bumpTime, r.run.Ended):
			return ends
		case said:
			return says
		}
		return noSign
	}
	if s = signNow(sceneTime); s != noSign {
		return s, false
	}
	moves := false
	for _, m := range slices.Backward(r.way[max(len(r.way)-2, 0):]) {
		o := r.make(move{m.to.Turn(2), doubtful})
		moves, walksOn = moves || o.isMove(), walksOn || o == seen
	}
	if s = signNow(sceneTime); s != noSign || moves || !r.wasFollowed() || len(r.way) < 2 {
		return s, walksOn
	}
	// A game that hangs takes no more moves either, but it does not answer Esc.
	r.sent = append(r.sent, screen.Escape)
	r.run.Tap(screen.Escape, bumpTime)
	if r.run.AwaitEnd(r.game.Patience()) {
		return stops, false
	}
	return noSign, false
}

// finish stops the game, and returns the round's case. That has failed if the game crashed.
func (r *round) finish(name string) check.Case {
	c, ending := r.game.Finish(r.run, name, r.file)
	r.printed.read(ending.Output)
	var names []string
	for _, key := range r.sent {
		names = append(names, nameOf(key))
	}
	if len(names) > 0 {
		c.About = fmt.Sprintf("Cubber pressed these keys: %s.", strings.Join(names, ", "))
	}
	if r.now.picture != nil {
		c.Seen = r.now.picture
	}
	return c
}
