package playtest

import (
	"time"

	"cubber/model/play"
)

// fastestWalk is the speed above which doors, enemies and the weapon are sped up too.
const fastestWalk = 5

// speeds are the paces of the solution, in moves a second.
var speeds = [...]int{1, 2, 3, 5, 10, 20, 50, 100}

// speedIndex starts at a walk in first person, where a faster pace cannot be followed.
func (s *status) speedIndex() int {
	usual := 4
	if s.game.View == play.FirstPerson {
		usual = 2
	}
	return max(0, min(usual+s.speedChange, len(speeds)-1))
}

// stepReplay plays the solution for a time at the chosen speed.
func (s *status) stepReplay(replay play.Replay, elapsed time.Duration) play.Replay {
	speed := time.Duration(speeds[s.speedIndex()])
	walk := min(speed, fastestWalk)
	return replay.WithPace(time.Second / walk).Step(elapsed * speed / walk)
}

// changeSpeed makes the solution faster by some steps, or slower.
func (r *run) changeSpeed(steps int) {
	before := r.speedIndex()
	r.speedChange += steps
	if r.speedIndex() == before {
		r.speedChange -= steps
	}
	r.show(r.game)
	r.resume()
}
