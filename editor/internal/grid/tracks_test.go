package grid

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"cubber/model"
	"cubber/preview"
)

func TestATrailHasADarkEdgeOnBothSides(t *testing.T) {
	p := painter{image.NewRGBA(image.Rect(0, 0, 64, 32)), preview.Viewport{Cell: 32}, 1}
	p.drawTracks(nil, Tracks{Trail: []model.Cell{{X: 0}, {X: 1}}}, nil)
	var across []color.RGBA
	for y := range 32 {
		across = append(across, p.dst.RGBAAt(32, y))
	}
	if got, want := slices.Compact(across), []color.RGBA{{}, rim, trailColour, rim, {}}; !slices.Equal(got, want) {
		t.Errorf("across the trail lie %v, want %v", got, want)
	}
}
