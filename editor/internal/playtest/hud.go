package playtest

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/assets"
	"cubber/model"
	"cubber/model/play"
)

// hud is the bars above and below the stage.
type hud struct {
	top, bottom        fyne.CanvasObject
	moves, goal, hints *widget.Label
	view               *widget.Button

	collectibles int // at the start
	hasExit      bool
}

func newHUD(first play.Game, switchView, restart func()) *hud {
	bold := fyne.TextStyle{Bold: true}
	h := &hud{
		moves:        widget.NewLabelWithStyle("", fyne.TextAlignLeading, bold),
		goal:         widget.NewLabelWithStyle("", fyne.TextAlignLeading, bold),
		hints:        &widget.Label{Alignment: fyne.TextAlignCenter, SizeName: theme.SizeNameCaptionText, Truncation: fyne.TextTruncateEllipsis},
		view:         widget.NewButtonWithIcon("", theme.VisibilityIcon(), switchView),
		collectibles: first.Left,
	}
	for range first.Level.Find(model.Exit) {
		h.hasExit = true
		break
	}
	const iconSide = 32
	bar := container.NewHBox(picture(assets.Player(int(model.South), 0), iconSide),
		container.NewGridWrap(fyne.NewSize(110, h.moves.MinSize().Height), h.moves)) // so that the rest stays put as it counts
	if h.collectibles > 0 || h.hasExit {
		bar.Add(picture(assets.Sprite(assets.Collectible), iconSide))
		bar.Add(h.goal)
	}
	bar.Add(layout.NewSpacer())
	bar.Add(h.view)
	bar.Add(widget.NewButtonWithIcon("Restart", theme.MediaReplayIcon(), restart))
	h.top, h.bottom = container.New(layout.NewCustomPaddedLayout(6, 6, 12, 12), bar), h.hints
	return h
}

func (h *hud) show(game play.Game) {
	otherView, walking := "First person", "WASD or arrows: move"
	if game.View == play.FirstPerson {
		otherView, walking = "From above", "WASD: walk   ·   Left, Right or drag: turn"
	}
	if h.view.Text != otherView {
		h.view.SetText(otherView)
	}
	setText(h.moves, count(game.Moves, "move"))
	setText(h.goal, h.goalOf(game))
	setText(h.hints, walking+"   ·   Tab or V: switch view   ·   R: restart   ·   Esc: back to the editor")
}

func (h *hud) goalOf(game play.Game) string {
	switch {
	case game.Left > 0:
		return fmt.Sprintf("%d of %d left", game.Left, h.collectibles)
	case h.hasExit:
		return "The exit is open"
	}
	return "All collected, but the level has no exit"
}

// setText spares a repaint when nothing has changed.
func setText(label *widget.Label, text string) {
	if label.Text != text {
		label.SetText(text)
	}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func picture(art image.Image, side float32) *canvas.Image {
	img := canvas.NewImageFromImage(art)
	img.FillMode, img.ScaleMode = canvas.ImageFillContain, canvas.ImageScalePixels
	img.SetMinSize(fyne.NewSquareSize(side))
	return img
}
