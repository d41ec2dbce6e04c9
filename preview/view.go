package preview

import (
	"math"

	"cubber/model"
)

// FieldOfView is the usual angle from the left edge of the picture to the right, in radians.
const FieldOfView = 66 * math.Pi / 180

// View is what a first-person picture shows. With Shaded and Effects at their
// zero values, it is drawn as the mandatory game draws it.
type View struct {
	Level *model.Level
	Art   *Art

	Eye         model.Pose
	FieldOfView float64 // in radians, from 10° to 170°; 0 means that of the Art
	Pitch       float64 // positive looks up: the horizon drops by this share of the height, at most 1
	Lift        float64 // of the eye above its usual half wall, in walls, at most 0.45 either way

	Shaded  bool // darker and smoother with distance
	Effects Effects

	Motion    Motion
	ExitOpen  bool
	Reveal    bool        // secret walls carry a mark
	Highlight *model.Cell // tinted: its wall faces, or its floor and what stands there
}

// Effects are the switches for what students add to the picture for the bonus.
// Bonus tiles and sprites are drawn whatever they say.
type Effects struct {
	Surfaces bool // textured floor and ceiling: the level's own, else built-in ones in its colours
	Sky      bool // instead of the ceiling

	OwnSurfaces bool // as Surfaces, but a floor or ceiling that is only a colour stays flat
}

func (v *View) highlights(c model.Cell) bool { return v.Highlight != nil && *v.Highlight == c }
