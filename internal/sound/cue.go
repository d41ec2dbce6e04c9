package sound

import (
	"math"
	"slices"

	"cubber/internal/sound/mix"
	"cubber/internal/soundname"
	"cubber/model"
	"cubber/model/play"
)

// Distances are in cells.
const (
	nearby   = 1.5 // Within this, a sound is at its loudest.
	halfLoud = 4   // This much farther away, it is about half as loud.
	earshot  = 24

	widestPan = 0.75 // A sound in one ear alone is unpleasant in headphones.
	topWidth  = 4    // From above, this far to one side is the widest pan.
)

// cue is a sound and how loud it is on each side.
type cue struct {
	name soundname.Name
	gain mix.Gain
}

func (c cue) power() float32 { return c.gain.Left*c.gain.Left + c.gain.Right*c.gain.Right }

// cuesOf returns the sounds for a game's events. Of several alike it keeps the nearest, since copies that start together are only louder.
func cuesOf(game play.Game) (cues []cue) {
	for _, event := range game.Events() {
		name, own := soundOf(event, game)
		next := cue{name, mix.Gain{Left: 1, Right: 1}}
		if !own {
			next.gain = place(event.Cell, game.Pose, game.View)
		}
		switch same := slices.IndexFunc(cues, func(c cue) bool { return c.name == name }); {
		case name == "" || next.power() == 0:
		case same < 0:
			cues = append(cues, next)
		case next.power() > cues[same].power():
			cues[same] = next
		}
	}
	return cues
}

// soundOf also reports whether the sound is the player's own, and so has no side. The name is "" if the event has none.
func soundOf(event play.Event, game play.Game) (name soundname.Name, own bool) {
	switch event.Kind {
	case play.PlayerMoved:
		return soundname.Step, true
	case play.TileTaken:
		return soundOfTaking(event.Tile, game.Level.Legend()), true
	case play.PlayerFired:
		if game.Weapon().Strikes {
			return soundname.Strike, true
		}
		return soundname.Shot, true
	case play.OutOfAmmunition:
		return soundname.EmptyWeapon, true
	case play.PlayerWon:
		return soundname.Win, true
	case play.PlayerLost:
		return soundname.Loss, true
	case play.PlayerHurt:
		return soundname.Hurt, false
	case play.DoorOpened:
		return soundname.DoorOpen, false
	case play.DoorClosed:
		return soundname.DoorClose, false
	case play.EnemyWoundUp:
		return soundname.EnemyWindUp, false
	case play.EnemyHit:
		return soundname.EnemyHit, false
	case play.EnemyDied:
		return soundname.EnemyDeath, false
	case play.TileCracked:
		return soundname.Crack, false
	case play.TileBroken:
		return soundname.Break, false
	}
	return "", false
}

func soundOfTaking(tile model.Tile, legend *model.Legend) soundname.Name {
	switch {
	case legend.Role(tile) == model.Collectible:
		return soundname.Collectible
	case legend.Gives(tile) == model.GivesLife:
		return soundname.Life
	case legend.Gives(tile) == model.GivesAmmunition:
		return soundname.Ammunition
	}
	return soundname.Points
}

// place returns the gain of a sound from a cell. Left and right are the player's in first person, and the screen's from above.
func place(from model.Cell, listener model.Pose, view play.View) mix.Gain {
	if from == listener.Cell() {
		return mix.Gain{Left: 1, Right: 1}
	}
	dx, dy := float64(from.X)+0.5-listener.X, float64(from.Y)+0.5-listener.Y
	distance := math.Hypot(dx, dy)
	side := dx / topWidth
	if view == play.FirstPerson {
		aheadX, aheadY := listener.Forward()
		side = (dy*aheadX - dx*aheadY) / distance
	}
	beyond := max(0, distance-nearby)
	level := halfLoud / (halfLoud + beyond) * max(0, 1-math.Pow(distance/earshot, 4))
	// The two sides together always have the power of a sound in the middle.
	right, left := math.Sincos((1 + widestPan*max(-1, min(side, 1))) * math.Pi / 4)
	return mix.Gain{Left: float32(level * math.Sqrt2 * left), Right: float32(level * math.Sqrt2 * right)}
}
