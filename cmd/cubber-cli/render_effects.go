package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"cubber/export/project"
	"cubber/model"
	"cubber/preview"
)

// effectFlags are what render may add to the picture of the mandatory game.
type effectFlags struct {
	surfaces                                         string
	sky, shading, doorsOpen, exitOpen, secrets, grid bool
	fieldOfView                                      int
	time                                             time.Duration
}

func (e *effectFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&e.surfaces, "surfaces", "own", "the floor and ceiling: `own` (textured where F or C is a path), textured or flat")
	flags.BoolVar(&e.sky, "sky", false, "draw a sky in place of the ceiling")
	flags.BoolVar(&e.shading, "shading", false, "draw far things darker")
	flags.IntVar(&e.fieldOfView, "field-of-view", 0, "the `DEGREES` from the left edge to the right (default: as in cubber.toml, or else 66)")
	flags.DurationVar(&e.time, "time", 0, "the `MOMENT` of the animations, such as 300ms; a frame lasts 150ms")
	flags.BoolVar(&e.doorsOpen, "doors-open", false, "draw doors and secret walls open")
	flags.BoolVar(&e.exitOpen, "exit-open", false, "draw the exit open")
	flags.BoolVar(&e.secrets, "secrets", false, "mark secret walls")
	flags.BoolVar(&e.grid, "grid", false, "draw grid lines, from above")
}

func (e *effectFlags) check() error {
	switch {
	case !slices.Contains([]string{"own", "textured", "flat"}, e.surfaces):
		return fmt.Errorf("--surfaces cannot be %q; choose own, textured or flat", e.surfaces)
	case e.fieldOfView != 0 && (e.fieldOfView < project.MinFieldOfView || e.fieldOfView > project.MaxFieldOfView):
		return fmt.Errorf("--field-of-view must be from %d to %d degrees", project.MinFieldOfView, project.MaxFieldOfView)
	case e.time < 0:
		return fmt.Errorf("--time %v is before the start; give 0s or more", e.time)
	}
	return nil
}

func (e *effectFlags) motion() preview.Motion {
	motion := preview.Motion{Time: e.time}
	if e.doorsOpen {
		motion.Open = func(model.Cell) float64 { return 1 }
	}
	return motion
}

func (e *effectFlags) view(level *model.Level, art *preview.Art, eye model.Pose) preview.View {
	return preview.View{
		Level: level, Art: art, Eye: eye, FieldOfView: float64(e.fieldOfView) * math.Pi / 180,
		Shaded: e.shading, Motion: e.motion(), ExitOpen: e.exitOpen, Reveal: e.secrets,
		Effects: preview.Effects{OwnSurfaces: e.surfaces == "own", Surfaces: e.surfaces == "textured", Sky: e.sky},
	}
}
