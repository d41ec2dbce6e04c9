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

	Figures []Figure // the enemies that move; the others are tiles of the level
}

// Figure is an enemy that has left its cell.
type Figure struct {
	X, Y   float64 // of its middle, as in a model.Pose
	Tile   model.Tile
	Facing model.Direction // from above, it is mirrored when it faces west
	Hurt   bool            // it is tinted red
}

func (m *Motion) openness(c model.Cell) float64 {
	if m.Open == nil {
		return 0
	}
	return clamped(m.Open(c), 0, 1)
}

// clamped returns the nearest value within bounds, and the lower one for NaN.
func clamped(value, low, high float64) float64 {
	if value > low {
		return min(value, high)
	}
	return low
}
