package playtest

import (
	"math"
)

// The fields of view on offer, in degrees.
const (
	narrowest = 40
	usual     = 66
	widest    = 120
)

// Settings are the player's choices. The zero value has every effect on, in a
// window, but for the sky: that would hide the ceiling which the user has chosen.
type Settings struct {
	FlatSurfaces bool `json:"flatSurfaces,omitempty"` // the floor and the ceiling are plain colours
	Sky          bool `json:"sky,omitempty"`
	NoShading    bool `json:"noShading,omitempty"`
	NoAnimation  bool `json:"noAnimation,omitempty"`
	NoMinimap    bool `json:"noMinimap,omitempty"`
	FieldOfView  int  `json:"fieldOfView,omitempty"` // in degrees; 0 is the usual
	FullScreen   bool `json:"fullScreen,omitempty"`
}

// mandatory reports whether the picture is that of the subject's mandatory part.
func (s Settings) mandatory() bool {
	return s.FlatSurfaces && !s.Sky && s.NoShading && s.NoAnimation && s.NoMinimap && s.degrees() == usual
}

// withMandatory turns every effect off, or back to the defaults.
func (s Settings) withMandatory(off bool) Settings {
	return Settings{FlatSurfaces: off, NoShading: off, NoAnimation: off, NoMinimap: off, FullScreen: s.FullScreen}
}

func (s Settings) degrees() int {
	if s.FieldOfView == 0 {
		return usual
	}
	return max(narrowest, min(s.FieldOfView, widest))
}

func (s Settings) radians() float64 { return float64(s.degrees()) * math.Pi / 180 }
