package solong

import (
	"context"
	"fmt"
	"strings"
	"time"

	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/screen"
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
	tracker  *tracker // It is nil if the player cannot be found in the picture.
	careful  bool     // It leaves some frames between two keys.
	expects  sign     // The game has shown a win so before.
}

// A round is one run of the game on one course.
type round struct {
	*player
	course
	run     *drive.Run
	file    string
	printed transcript
	sent    []screen.Key

	opening, now  view
	outcomes      []outcome // of the moves so far
	views         []view    // after each of them
	printingMoves int       // how many of them were followed by something new in the terminal
	lastLine      int       // how many lines there were before the latest move
}

// start runs the game on a course, and waits for its picture. Unless the round is nil, the caller must stop it.
func (p *player) start(ctx context.Context, c course) (*round, error) {
	c.level = p.game.WithEnemy(c.level)
	file, err := p.game.WriteMap(ctx, c.name, c.level)
	if err != nil {
		return nil, err
	}
	r := &round{player: p, course: c, file: file}
	if r.run, err = p.game.Play(ctx, file); err != nil {
		return r, err
	}
	r.leaveMenu()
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

// look passes over blank pictures, since some games clear their window for each frame.
func (r *round) look() (v view) {
	r.await(bumpTime, func() bool {
		picture, err := r.run.Picture()
		if err == nil && !isBlank(picture) {
			v = r.tracker.look(picture)
			r.now = v
		}
		return err != nil || v.picture != nil
	})
	return v
}

func (r *round) hasPrinted() bool { return r.printed.read(r.run.Output()) }

func (r *round) leaveMenu() {
	for _, key := range r.controls.menuKeys() {
		r.pause(reactionTime)
		r.sent = append(r.sent, key)
		r.run.Tap(key, bumpTime)
	}
}

// awaitMap waits for the player to show. On the stairs it learns how the player looks.
func (r *round) awaitMap() {
	learns, limit := r.tracker == nil && r.name == stairs.name, sceneTime
	if r.tracker == nil && !learns {
		limit = reactionTime
	}
	r.await(limit, func() bool {
		before, now := r.now, r.look()
		// A picture that is half drawn would give the player the colours of what is missing.
		if learns && before.picture != nil && now.picture != nil && isNearlySame(before, now) {
			r.tracker = newTracker(now.picture, r.level)
			r.now = r.tracker.look(now.picture)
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

// finish stops the game, and returns the round's case. That has failed if the game crashed.
func (r *round) finish(name string) check.Case {
	c, ending := r.game.Finish(r.run, name, r.file)
	r.printed.read(ending.Output)
	var names []string
	for _, key := range r.sent {
		names = append(names, key.Name())
	}
	if len(names) > 0 {
		c.About = fmt.Sprintf("Cubber pressed these keys: %s.", strings.Join(names, ", "))
	}
	if r.now.picture != nil {
		c.Seen = r.now.picture
	}
	return c
}
