package preview

import (
	"time"

	"cubber/model"
)

// Motion is what changes while a level is played. Its zero value is the level at rest.
type Motion struct {
	Time time.Duration // animates frames

	// Open says how far a door or secret wall has slid, from 0 (shut) to 1 (open).
	// Nil leaves all shut. Several goroutines may call it at once during a Draw.
	Open func(model.Cell) float64

	// Cracked says how near a breakable tile is to falling, from 0 (never hit) to 1. It is called as Open is, and may be nil.
	Cracked func(model.Cell) float64

	Figures []Figure // what is no longer a tile of the level
}

// Figure is an enemy that moves or fights, or a tile that has been broken.
type Figure struct {
	X, Y   float64 // of its middle, as in a model.Pose
	Tile   model.Tile
	Facing model.Direction // from above, it is mirrored when it faces west
	Hurt   bool            // it is tinted red

	Stance   Stance
	Progress float64 // of the stance, from 0 to 1
}

// Stance is what a figure is seen to do.
type Stance uint8

// The stances.
const (
	Upright   Stance = iota
	WindingUp        // it rears back, and glows
	Hitting          // it lunges the way that it faces, and comes back
	Flinching
	Falling   // it sinks into dust
	Crumbling // it falls in pieces, and ends as a heap
)

// posed returns a figure's picture in its stance.
func (f *Figure) posed(picture *frame) *frame {
	switch {
	case f.Stance == WindingUp:
		return picture.variant(windingUp.at(f.Progress, windUpSteps))
	case f.Stance == Hitting && f.Progress < 0.5:
		return picture.variant(hitting)
	case f.Stance == Flinching:
		return picture.variant(flinching)
	case f.Stance == Falling:
		return picture.variant(falling.at(f.Progress, fallSteps))
	case f.Stance == Crumbling:
		return picture.variant(crumbling.at(f.Progress, crumbleSteps))
	}
	return picture
}

// shownAt returns where a figure is drawn, which is off its middle while it winds up and hits.
func (f *Figure) shownAt() model.Pose {
	const backwards, forwards = 0.12, 0.25 // in cells
	ahead, progress := 0.0, clamped(f.Progress, 0, 1)
	switch f.Stance {
	case WindingUp:
		ahead = -backwards * progress
	case Hitting:
		ahead = forwards * (1 - progress)
	}
	dx, dy := (f.Facing % 4).Delta()
	return model.Pose{X: f.X + float64(dx)*ahead, Y: f.Y + float64(dy)*ahead}
}

func (m *Motion) openness(c model.Cell) float64 {
	if m.Open == nil {
		return 0
	}
	return clamped(m.Open(c), 0, 1)
}

// clamped returns the nearest value within bounds, and the lower one for NaN.
func clamped(value, low, high float64) float64 {
	if value > high { // Comparing is faster than min and max, which take care of NaN and -0.
		return high
	}
	if value > low {
		return value
	}
	return low
}
