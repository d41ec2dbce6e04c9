package playtest

import (
	"math"
	"time"

	"cubber/model/play"
)

const (
	hitMarkerTime = 250 * time.Millisecond
	swayFade      = 200 * time.Millisecond // The weapon takes this long to start or stop swaying.
)

// feedback is what moves in the picture, and is no part of the rules.
type feedback struct {
	sway      sway
	hitMarker hitMarker
}

// sway is the swing of the weapon with the player's steps.
type sway struct {
	walked float64       // The unit is a cell.
	swing  time.Duration // It goes from 0 at rest to swayFade.
}

// hitMarker is the crosshair's sign that an attack has landed.
type hitMarker struct {
	left     time.Duration
	finished bool // The enemy died, or the tile broke.
}

// pass lets time go by, in which the player walked some cells.
func (f *feedback) pass(elapsed time.Duration, walked float64) {
	f.hitMarker.left = max(f.hitMarker.left-elapsed, 0)
	if walked == 0 {
		elapsed = -elapsed
	}
	f.sway = sway{f.sway.walked + walked, max(0, min(f.sway.swing+elapsed, swayFade))}
}

func (f *feedback) react(event play.Event) {
	switch event.Kind {
	case play.EnemyHit, play.TileCracked:
		f.hitMarker = hitMarker{left: hitMarkerTime}
	case play.EnemyDied, play.TileBroken:
		f.hitMarker = hitMarker{left: hitMarkerTime, finished: true}
	}
}

func (f *feedback) busy() bool { return f.hitMarker.left > 0 || f.sway.swing > 0 }

// shift returns how far the weapon is from its place, in pixels of art. It never rises, which would show the end of the arm.
func (s sway) shift() (right, down float64) {
	const cellsPerSwing, wide, deep = 2.6, 4, 3
	share := float64(s.swing) / float64(swayFade)
	across := math.Sin(2 * math.Pi * s.walked / cellsPerSwing)
	return share * wide * across, share * deep * (1 - across*across)
}
