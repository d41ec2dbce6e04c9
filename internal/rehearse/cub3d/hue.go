package cub3d

import (
	"image"
	"image/color"
	"math"

	"cubber/assets"
	"cubber/model"
)

// A test wall says everything by hue alone, which darkness and grey fog do not change. Each side has a quarter of the
// hues. Within it, each patch of a 4×4 grid has its own, counted down each column and then from left to right.
const (
	bands   = 4
	hueStep = 4.0 // Degrees from one patch to the next.
	hueSpan = (bands*bands - 1) * hueStep

	// Below these differences between the strongest and the weakest channel, rounding hides the side, and the patch.
	leastChroma, leastPatchChroma = 8, 40
)

// middleHues go by the way of looking that usually shows the texture. They put each patch one degree
// after a multiple of four, so that swapping two channels gives the hue of no patch.
var middleHues = [4]float64{model.North: 3, model.East: 91, model.South: 183, model.West: 271}

// testWall returns the labelled wall of a side, in the hues that tell its patches.
func testWall(side model.Direction, size image.Point) *image.NRGBA {
	label, _ := assets.Wall(assets.WallName(side.String()))
	wall := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			value := 255.0
			if label.NRGBAAt(x*label.Rect.Dx()/size.X, y*label.Rect.Dy()/size.Y).G > 200 {
				value = 120
			}
			patch := x*bands/size.X*bands + y*bands/size.Y
			wall.SetNRGBA(x, y, ofHue(middleHues[side]-hueSpan/2+float64(patch)*hueStep, value))
		}
	}
	return wall
}

func ofHue(hue, value float64) color.NRGBA {
	channel := func(own float64) uint8 {
		return uint8(math.Round(value * min(max(2-math.Abs(hueGap(hue, own))/60, 0), 1)))
	}
	return color.NRGBA{R: channel(0), G: channel(120), B: channel(240), A: 0xFF}
}

// hueGap returns how many degrees a lies after b, from -180 to 180.
func hueGap(a, b float64) float64 { return math.Remainder(a-b, 360) }

func chromaOf(c color.RGBA) int { return int(max(c.R, c.G, c.B) - min(c.R, c.G, c.B)) }

// hueOf returns degrees from red. Grey has none, and gives 0.
func hueOf(c color.RGBA) float64 {
	r, g, b, chroma := float64(c.R), float64(c.G), float64(c.B), float64(max(chromaOf(c), 1))
	switch max(r, g, b) {
	case r:
		return 60 * (g - b) / chroma
	case g:
		return 120 + 60*(b-r)/chroma
	}
	return 240 + 60*(r-g)/chroma
}

// texel is what a pixel says of the test wall that it shows.
type texel struct {
	side        model.Direction
	hue         float64 // From that of the side's first patch.
	column, row int     // Of the patch.
	isBright    bool    // The patch could be read, if the game has not changed the hue.
	isPatch     bool    // It is bright, and has exactly the hue of a patch.
}

func readTexel(c color.RGBA) (t texel, isColoured bool) {
	hue := hueOf(c)
	for _, side := range model.Directions() {
		if math.Abs(hueGap(hue, middleHues[side])) < math.Abs(hueGap(hue, middleHues[t.side])) {
			t.side = side
		}
	}
	t.hue = hueGap(hue, middleHues[t.side]) + hueSpan/2
	patch := int(math.Round(t.hue / hueStep))
	t.column, t.row, t.isBright = patch/bands, patch%bands, chromaOf(c) >= leastPatchChroma
	t.isPatch = t.isBright && patch >= 0 && patch < bands*bands && math.Abs(t.hue-float64(patch)*hueStep) < 0.9
	return t, chromaOf(c) >= leastChroma
}
