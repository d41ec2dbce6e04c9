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
)

// victory is the win screen, which covers the stage.
type victory struct {
	screen       *fyne.Container
	title        *canvas.Text
	summary      *widget.Label
	again, watch *widget.Button
}

func newVictory(restart, watch, leave func()) *victory {
	v := &victory{
		title:   canvas.NewText("", theme.Color(theme.ColorNamePrimary)),
		summary: &widget.Label{Alignment: fyne.TextAlignCenter},
		again:   &widget.Button{Importance: widget.HighImportance, OnTapped: restart},
		watch:   &widget.Button{Icon: theme.MediaPlayIcon(), OnTapped: watch},
	}

	prize := func() fyne.CanvasObject { return container.NewCenter(picture(assets.Sprite(assets.Collectible), 64)) }
	hero := container.NewHBox(prize(), picture(assets.Player(int(model.South), 0), 128), prize())
	v.title.TextSize, v.title.TextStyle.Bold, v.title.Alignment = 32, true, fyne.TextAlignCenter
	buttons := container.NewGridWithColumns(2, v.again, &widget.Button{Text: "Back to the editor (Esc)", OnTapped: leave})
	content := container.New(layout.NewCustomPaddedVBoxLayout(8), container.NewCenter(hero), v.title, v.summary, v.watch, buttons)

	card := canvas.NewRectangle(theme.Color(theme.ColorNameOverlayBackground))
	card.CornerRadius, card.StrokeWidth, card.StrokeColor = 14, 2, theme.Color(theme.ColorNamePrimary)
	v.screen = container.NewStack(
		canvas.NewRectangle(color.NRGBA{A: 0xA0}),
		container.NewCenter(container.NewStack(card, container.New(layout.NewCustomPaddedLayout(20, 28, 28, 28), content))))
	v.screen.Hide()
	return v
}

func (v *victory) show(now moment) {
	if !now.over {
		if v.screen.Visible() {
			v.screen.Hide()
		}
		return
	}
	v.title.Text = now.title()
	setText(v.summary, now.summary())
	setButton(v.again, "Play again (R)")
	setButton(v.watch, "Watch the solution (P)")
	if now.watching {
		setButton(v.again, "Play it yourself (R)")
		setButton(v.watch, "Watch again (P)")
	}
	v.watch.Hidden = !now.canWatch()
	v.screen.Show()
	v.screen.Refresh()
}
