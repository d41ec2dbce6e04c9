package panel

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/kit"
)

// HeatKey says what the colours of the heat map stand for.
type HeatKey struct {
	Object *fyne.Container

	far *kit.Text
}

// NewHeatKey returns a hidden key to a scale that runs from 0 to 1.
func NewHeatKey(scale func(share float64) color.RGBA) *HeatKey {
	label := func(text string) *kit.Text { return kit.NewText(text).In(kit.Muted).Larger(-1) }
	bar := canvas.NewRasterWithPixels(func(x, _, width, _ int) color.Color { return scale(float64(x) / float64(width)) })
	k := &HeatKey{far: label("")}
	k.Object = kit.Sides(label("Player"), kit.Pad(0, 4, bar), k.far)
	k.Object.Hide()
	return k
}

// Display shows the key for a farthest cell that many moves away, or hides it for 0.
func (k *HeatKey) Display(farthest int) {
	k.far.Set(kit.Counted(farthest, "move") + " away")
	kit.SetVisible(k.Object, farthest > 0)
}
