package panel

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// HeatKey says what the colours of the heat map stand for.
type HeatKey struct {
	Object *fyne.Container

	far *ui.Text
}

// NewHeatKey returns a hidden key to a scale that runs from 0 to 1.
func NewHeatKey(scale func(share float64) color.RGBA) *HeatKey {
	label := func(text string) *ui.Text { return ui.NewText(text).In(ui.Muted).Larger(-1) }
	bar := canvas.NewRasterWithPixels(func(x, _, width, _ int) color.Color { return scale(float64(x) / float64(width)) })
	k := &HeatKey{far: label("")}
	k.Object = ui.Sides(label("Player"), ui.Pad(0, 4, bar), k.far)
	k.Object.Hide()
	return k
}

// Display shows the key for a farthest cell that many moves away, or hides it for 0.
func (k *HeatKey) Display(farthest int) {
	k.far.Set(words.Counted(farthest, "move") + " away")
	ui.SetVisible(k.Object, farthest > 0)
}
