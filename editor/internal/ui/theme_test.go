package ui

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
)

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel uint32) float64 {
			v := float64(channel) / 0xFFFF
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		red, green, blue, _ := c.RGBA()
		return 0.2126*linear(red) + 0.7152*linear(green) + 0.0722*linear(blue) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func onPanel(name fyne.ThemeColorName) color.Color {
	pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
	for _, layer := range []fyne.ThemeColorName{Panel, name} {
		draw.Draw(pixel, pixel.Rect, image.NewUniform(colourOf(layer)), image.Point{}, draw.Over)
	}
	return pixel.At(0, 0)
}

func TestTextAndSlidersStandOutInBothThemes(t *testing.T) {
	for _, look := range []Theme{{}, {Light: true}} {
		test.NewTempApp(t).Settings().SetTheme(look)
		for ground, inks := range map[fyne.ThemeColorName][]fyne.ThemeColorName{
			Panel: {Ink, Muted, Accent, Bad, Warning, Good}, Well: {Ink, Muted, Accent, Bad, Warning, Good}, Raised: {Ink},
			theme.ColorNameSelection: {Ink, Accent}, Accent: {theme.ColorNameForegroundOnPrimary},
		} {
			for _, ink := range inks {
				if ratio := contrast(colourOf(ink), onPanel(ground)); ratio < 4.5 {
					t.Errorf("%+v: %s on %s has a contrast of %.2f", look, ink, ground, ratio)
				}
			}
		}
		track := test.TempWidgetRenderer(t, NewSlider(0, 0, 9, func(int) {})).Objects()[0].(*canvas.Rectangle)
		if ratio := contrast(track.FillColor, colourOf(Panel)); ratio < 2 {
			t.Errorf("%+v: a slider's track has a contrast of %.2f", look, ratio)
		}
	}
}
