package cub3d

import (
	"fmt"
	"image/color"
	"math"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

// colourPairs are floors and ceilings. No two have the same hue, no wall has theirs, and any swap of channels changes it.
var colourPairs = [][2]model.Colour{
	{{R: 220, G: 180, B: 50}, {R: 40, G: 80, B: 210}},
	{{R: 30, G: 165, B: 66}, {R: 255, G: 0, B: 187}},
}

func (t *tester) colours() (cases []check.Case) {
	switch {
	case t.scenes.takesImageFor(model.FloorColour) || t.scenes.takesImageFor(model.CeilingColour):
		return []check.Case{{Status: check.Skipped, Name: "F and C", Cause: "Your game's levels have images for F or C, not colours."}}
	case !t.first.showsWalls():
		return []check.Case{t.first.newWallCase("F and C")}
	}
	for _, pair := range colourPairs {
		s := t.first.scene
		s.floor, s.ceiling = pair[0], pair[1]
		cases = append(cases, confirmed(func(attempt int) check.Case { return t.judgeColours(t.look(s, attempt)) }))
	}
	return cases
}

func (t *tester) judgeColours(v view) check.Case {
	c := v.newCase(fmt.Sprintf("F %v and C %v", v.floor, v.ceiling))
	if c.Status != check.Pass {
		return c
	}
	const enough, trace = 0.1, 0.02 // Shares of a surface. Darkness, a weapon or a minimap may take the rest.
	floor, ceiling := v.surfaces()
	if min(floor.shareOf(v.floor), ceiling.shareOf(v.ceiling)) > enough {
		return c
	}
	if min(floor.shareOf(v.ceiling), ceiling.shareOf(v.floor)) > enough && max(floor.shareOf(v.floor), ceiling.shareOf(v.ceiling)) < trace {
		return with(c, check.Fail, "Floor and ceiling are swapped: your floor has the colour of C, and your ceiling that of F.")
	}
	isTinted := t.first.err == nil && !t.first.keepsHues()
	floorColour, isFloorFlat := floor.flatColour()
	ceilingColour, isCeilingFlat := ceiling.flatColour()
	switch {
	case isTinted:
		return with(c, check.Skipped, changedHues)
	case isFloorFlat && floor.shareOf(v.floor) < trace:
		return with(c, check.Fail, fmt.Sprintf("With F %v in the file, your floor has the colour %v.", v.floor, floorColour))
	case isCeilingFlat && ceiling.shareOf(v.ceiling) < trace:
		return with(c, check.Fail, fmt.Sprintf("With C %v in the file, your ceiling has the colour %v.", v.ceiling, ceilingColour))
	}
	return with(c, check.Skipped, "Your floor or ceiling has many colours, and not that of its line. It may be a texture or a sky, which the bonus allows.")
}

// surface counts the pixels of a floor or a ceiling by their colour.
type surface struct {
	counts map[color.RGBA]int
	all    int
}

func (v view) surfaces() (floor, ceiling surface) {
	floor.counts, ceiling.counts = map[color.RGBA]int{}, map[color.RGBA]int{}
	for _, c := range v.columns {
		for y := 0; y < v.height; y += 2 {
			switch {
			case y < c.top-1:
				ceiling.add(v.picture.RGBAAt(c.x, y))
			case y > c.bottom:
				floor.add(v.picture.RGBAAt(c.x, y))
			}
		}
	}
	return floor, ceiling
}

func (s *surface) add(c color.RGBA) {
	s.counts[c]++
	s.all++
}

// shareOf counts a colour also where it is darker or paler.
func (s surface) shareOf(colour model.Colour) float64 {
	hue, matching := hueOf(color.RGBA{R: colour.R, G: colour.G, B: colour.B}), counter{all: s.all}
	for c, count := range s.counts {
		if chromaOf(c) >= leastChroma && math.Abs(hueGap(hueOf(c), hue)) < 8 {
			matching.hits += count
		}
	}
	return matching.share()
}

// flatColour returns the colour that most of the surface has, if there is one.
func (s surface) flatColour() (model.Colour, bool) {
	for c, count := range s.counts {
		if count > s.all*2/3 {
			return model.Colour{R: c.R, G: c.G, B: c.B}, true
		}
	}
	return model.Colour{}, false
}
