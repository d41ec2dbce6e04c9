// Package frames shows pictures that change: a surface to draw on, and a loop that runs only while needed.
package frames

import (
	"time"

	"fyne.io/fyne/v2"
)

// longestFrame limits how far the player moves after the program has stalled.
const longestFrame = 100 * time.Millisecond

// Loop calls Step before each frame, on the UI goroutine, until Step has nothing more to do.
type Loop struct {
	Step func(elapsed time.Duration) (again bool)

	animation *fyne.Animation
	last      time.Time
}

// Wake starts the loop if it is not running.
func (l *Loop) Wake() {
	if l.Running() {
		return
	}
	// A new one each time: Fyne can lose track of an animation that is restarted within a frame.
	l.animation = &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever, Tick: l.tick}
	l.last = time.Now()
	l.animation.Start()
}

// Stop ends the loop until the next Wake.
func (l *Loop) Stop() {
	if l.Running() {
		l.animation.Stop()
		l.animation = nil
	}
}

// Running reports whether frames are being asked for.
func (l *Loop) Running() bool { return l.animation != nil }

func (l *Loop) tick(float32) {
	now := time.Now()
	elapsed := min(now.Sub(l.last), longestFrame)
	l.last = now
	if !l.Step(elapsed) {
		l.Stop()
	}
}
