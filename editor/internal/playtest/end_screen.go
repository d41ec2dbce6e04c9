package playtest

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/model"
)

// endScreen covers the game after a win or a loss, and during a pause.
type endScreen struct {
	layer        *fyne.Container
	card         *ui.Fill
	sprites      *fyne.Container // These stand above the title
	title        *ui.Text
	summary      *widget.Label
	resume, next *ui.Button
	again, watch *ui.Button
}

func newEndScreen(r *run) *endScreen {
	button := func(weight ui.Weight, onTap func()) *ui.Button {
		return ui.NewButton(ui.ButtonProps{Weight: weight}, func() {
			if !r.mouse.justFreed() {
				onTap()
			}
		})
	}
	e := &endScreen{
		card:    ui.NewCard(theme.ColorNameOverlayBackground, ui.Accent),
		sprites: ui.Row(4),
		title:   ui.NewText("").Bold().Larger(17),
		summary: &widget.Label{Alignment: fyne.TextAlignCenter},
		resume:  r.withKey(button(ui.Primary, r.togglePause), "Continue", command.Pause),
		next:    r.withKey(button(ui.Primary, r.next), "Next level", command.NextLevel),
		again:   button(ui.Plain, r.restart),
		watch:   button(ui.Plain, r.watch),
	}
	content := ui.Column(6, container.NewCenter(e.sprites), container.NewCenter(e.title), e.summary,
		e.resume, e.next, e.again, e.watch, r.withKey(button(ui.Plain, r.close), "Back to the editor", command.Leave))
	e.layer = container.NewStack(
		canvas.NewRectangle(color.NRGBA{A: 0xA0}),
		container.NewCenter(container.NewStack(e.card, ui.Pad(28, 20, ui.AtLeast(300, 0, content)))))
	e.layer.Hide()
	return e
}

func (e *endScreen) show(now *status) {
	if !now.over && !now.paused {
		ui.SetVisible(e.layer, false)
		return
	}
	colour, again, watch := ui.Accent, "Play again", "Watch the solution"
	switch {
	case now.watching:
		again, watch = "Play it yourself", "Watch again"
	case now.game.Lost():
		colour, again = ui.Bad, "Try again"
	case now.paused:
		again = "Restart"
	}
	e.card.SetEdge(colour)
	e.title.In(colour).Set(now.title())
	e.summary.SetText(now.summary())
	e.sprites.Objects = spritesOf(now)
	e.resume.Hidden, e.next.Hidden, e.watch.Hidden = !now.paused, !now.hasNext || !now.game.Won, !now.canWatch()
	e.again.Change(func(f *ui.ButtonProps) {
		f.Label, f.Weight = now.keymap.WithKey(again, command.Restart), ui.Plain
		if e.resume.Hidden && e.next.Hidden {
			f.Weight = ui.Primary
		}
	})
	e.watch.Change(func(f *ui.ButtonProps) { f.Label = now.keymap.WithKey(watch, command.WatchSolution) })
	ui.SetVisible(e.layer, true)
	e.layer.Refresh()
}

func spritesOf(now *status) []fyne.CanvasObject {
	player := now.portraits.player
	between := func(middle, side image.Image) []fyne.CanvasObject {
		return []fyne.CanvasObject{picture(side, 64), picture(middle, 96), picture(side, 64)}
	}
	switch {
	case now.game.Lost():
		return between(player, now.portraits.hazard)
	case now.game.Won && now.game.Level.Format == model.Cub:
		return between(player, now.portraits.pickup)
	case now.game.Won:
		return between(player, now.portraits.collectible)
	}
	return []fyne.CanvasObject{picture(player, 96)}
}
