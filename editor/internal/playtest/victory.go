package playtest

import (
	"image/color"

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

// victory is the win screen, which covers the stage.
type victory struct {
	screen  *fyne.Container
	summary *widget.Label
}

func newVictory(restart, leave func()) *victory {
	v := &victory{summary: &widget.Label{Alignment: fyne.TextAlignCenter}}

	prize := func() fyne.CanvasObject { return container.NewCenter(picture(assets.Sprite(assets.Collectible), 64)) }
	hero := container.NewHBox(prize(), picture(assets.Player(int(model.South), 0), 128), prize())
	title := canvas.NewText("Level complete!", theme.Color(theme.ColorNamePrimary))
	title.TextSize, title.TextStyle.Bold, title.Alignment = 32, true, fyne.TextAlignCenter
	buttons := container.NewGridWithColumns(2,
		&widget.Button{Text: "Play again (R)", Importance: widget.HighImportance, OnTapped: restart},
		&widget.Button{Text: "Back to the editor (Esc)", OnTapped: leave})
	content := container.New(layout.NewCustomPaddedVBoxLayout(8), container.NewCenter(hero), title, v.summary, buttons)

	card := canvas.NewRectangle(theme.Color(theme.ColorNameOverlayBackground))
	card.CornerRadius, card.StrokeWidth, card.StrokeColor = 14, 2, theme.Color(theme.ColorNamePrimary)
	v.screen = container.NewStack(
		canvas.NewRectangle(color.NRGBA{A: 0xA0}),
		container.NewCenter(container.NewStack(card, container.New(layout.NewCustomPaddedLayout(20, 28, 28, 28), content))))
	v.screen.Hide()
	return v
}

func (v *victory) show(game play.Game) {
	switch {
	case game.Won == v.screen.Visible():
	case game.Won:
		v.summary.SetText("You reached the exit in " + count(game.Moves, "move") + ".")
		v.screen.Show()
		v.screen.Refresh()
	default:
		v.screen.Hide()
	}
}
