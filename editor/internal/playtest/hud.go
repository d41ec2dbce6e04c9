package playtest

import (
	"fmt"
	"image"
	"slices"
	"strings"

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
	view, restart      *widget.Button
	badge              *widget.Label // says that the player is not in control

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
		restart:      widget.NewButtonWithIcon("", theme.MediaReplayIcon(), restart),
		badge:        &widget.Label{TextStyle: bold, Importance: widget.HighImportance, Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis},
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
	bar = container.NewBorder(nil, nil, bar, container.NewHBox(h.view, h.restart), h.badge)
	h.top, h.bottom = container.New(layout.NewCustomPaddedLayout(6, 6, 12, 12), bar), h.hints
	return h
}

func (h *hud) show(now moment) {
	game := now.game
	otherView, walking := "First person", "WASD or arrows: move"
	if game.View == play.FirstPerson {
		otherView, walking = "From above", "WASD: walk   ·   Left, Right or drag: turn"
	}
	restart, keys := "Restart", []string{walking, "Tab or V: switch view", "R: restart", "Esc: back to the editor"}
	if now.watching {
		restart, keys = "Play it yourself", []string{keys[1], "R: play it yourself", keys[3]}
	} else if now.canWatch() {
		keys = slices.Insert(keys, 3, "P: watch the solution")
	}
	setButton(h.view, otherView)
	setButton(h.restart, restart)
	setText(h.badge, now.badge())
	setText(h.moves, count(game.Moves, "move"))
	setText(h.goal, h.goalOf(game))
	setText(h.hints, strings.Join(keys, "   ·   "))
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

func setButton(button *widget.Button, text string) {
	if button.Text != text {
		button.SetText(text)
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
