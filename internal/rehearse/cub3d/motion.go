package cub3d

import (
	"math"
	"time"

	"cubber/internal/drive"
	"cubber/internal/screen"
)

// motion is what a key does to the picture, in the words that follow "the player".
type motion string

const (
	unknownMotion motion = ""
	stays         motion = "does not move"
	goesForward   motion = "goes forward"
	goesRight     motion = "steps sideways to the right"
	goesBack      motion = "goes back"
	goesLeft      motion = "steps sideways to the left"
	turnsLeft     motion = "turns to the left"
	turnsRight    motion = "turns to the right"
)

// Smaller motions could be errors of measuring, and a larger turn could be the rest of one the other way round.
const (
	leastStep           = 0.25
	leastTurn, mostTurn = 5 * degree, 100 * degree
)

// motionBetween returns stays for a motion that is still too small to name.
func motionBetween(from, to camera) motion {
	dx, dy := to.X-from.X, to.Y-from.Y
	turn := math.Remainder(to.Angle-from.Angle, 360*degree)
	heading := math.Atan2(dx, -dy) - from.Angle
	if from.mirrored {
		turn, heading = -turn, -heading
	}
	hasGone, hasTurned := math.Hypot(dx, dy) >= leastStep, math.Abs(turn) >= leastTurn
	switch {
	case !hasGone && !hasTurned:
		return stays
	case hasGone && !hasTurned && math.Abs(math.Remainder(heading, 90*degree)) < 25*degree:
		return [4]motion{goesForward, goesRight, goesBack, goesLeft}[int(math.Round(heading/(90*degree)))&3]
	case hasGone || math.Abs(turn) > mostTurn:
		return unknownMotion
	case turn < 0:
		return turnsLeft
	}
	return turnsRight
}

// press holds a key for longer and longer, until the picture tells what it does. It returns the view after that.
// Games differ a hundredfold in speed, and a fast one must not go far.
func (t *tester) press(run *drive.Run, key screen.Key, from view) (motion, view) {
	longest := t.game.Patience() / 4
	now, m := from, stays
	follow := func(f frame) {
		if f.picture == nil || f.equals(now.outline) {
			return
		}
		moved, ok := fitMoved(f.outline, from.camera)
		if ok {
			now.frame, now.camera, m = f, moved, motionBetween(from.camera, moved)
		}
	}
	for hold := min(max(t.quickestHold/2, longest/256), longest); m == stays && hold <= longest && !run.Ended(); hold *= 2 {
		holdKey(run, key, hold)
		follow(capture(run))
		if m != stays && (t.quickestHold == 0 || hold < t.quickestHold) {
			t.quickestHold = hold
		}
	}
	if m == stays { // The game may be far behind with its pictures.
		run.Await(longest, func() bool { return capture(run).differs(from.frame) })
	}
	last, _ := awaitSteady(run, moment(t.game), frame.showsWalls)
	follow(last)
	if !last.equals(now.outline) || m == stays && !last.equals(from.outline) {
		return unknownMotion, now
	}
	return m, now
}

// holdKey repeats the key as a keyboard does, since some games take one step for each press.
func holdKey(run *drive.Run, key screen.Key, hold time.Duration) {
	const repeat = 30 * time.Millisecond
	window := run.Window()
	if window == nil {
		return
	}
	for ; hold > 0; hold -= repeat {
		window.Press(key)
		run.Pause(min(hold, repeat))
	}
	window.Release(key)
}
