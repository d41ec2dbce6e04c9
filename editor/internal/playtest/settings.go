package playtest

import (
	"math"

	"cubber/preview"
)

// The fields of view on offer, in degrees.
const (
	minFieldOfView = 40
	maxFieldOfView = 120
)

// Settings are the player's choices. The zero value is a window with every effect on
// except the sky, which would hide the ceiling that the user has chosen.
type Settings struct {
	FlatSurfaces bool `json:"flatSurfaces,omitempty"` // The floor and the ceiling are plain colours.
	Sky          bool `json:"sky,omitempty"`
	NoShading    bool `json:"noShading,omitempty"`
	NoAnimation  bool `json:"noAnimation,omitempty"`
	NoMinimap    bool `json:"noMinimap,omitempty"`
	FieldOfView  int  `json:"fieldOfView,omitempty"` // It is in degrees, and 0 is that of the user's game.
	FullScreen   bool `json:"fullScreen,omitempty"`
	WholeLevel   bool `json:"wholeLevel,omitempty"` // From above, even a large level is seen whole.
	NoCapture    bool `json:"noCapture,omitempty"`  // A click leaves the pointer free, as a virtual machine may need.

	Sound SoundSettings `json:"sound,omitzero"`
}

// mandatory reports whether the picture is that of the subject's mandatory part.
func (s Settings) mandatory(art *preview.Art) bool {
	return s.FlatSurfaces && !s.Sky && s.NoShading && s.NoAnimation && s.NoMinimap && s.degrees(art) == Settings{}.degrees(art)
}

// withMandatory turns every effect off, or back to the defaults.
func (s Settings) withMandatory(off bool) Settings {
	s.FlatSurfaces, s.NoShading, s.NoAnimation, s.NoMinimap, s.Sky, s.FieldOfView = off, off, off, off, false, 0
	return s
}

func (s Settings) degrees(art *preview.Art) int {
	if s.FieldOfView == 0 {
		return int(math.Round(art.FieldOfView() * 180 / math.Pi))
	}
	return max(minFieldOfView, min(s.FieldOfView, maxFieldOfView))
}

func (s Settings) radians(art *preview.Art) float64 { return float64(s.degrees(art)) * math.Pi / 180 }
