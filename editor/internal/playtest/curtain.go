package playtest

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/assets"
	"cubber/editor/internal/ui"
	"cubber/model"
)

// curtain covers the stage with the win, lose or pause screen.
type curtain struct {
	screen       *fyne.Container
	card         *ui.Fill
	cast         *fyne.Container // the pictures above the title
	title        *ui.Text
	summary      *widget.Label
	resume, next *ui.Button
	again, watch *ui.Button
}

func newCurtain(r *run) *curtain {
	button := func(label string, weight ui.Weight, onTap func()) *ui.Button {
		return ui.NewButton(ui.ButtonProps{Label: label, Weight: weight}, onTap)
	}
	c := &curtain{
		card:    ui.NewCard(theme.ColorNameOverlayBackground, ui.Accent),
		cast:    ui.Row(4),
		title:   ui.NewText("").Bold().Larger(17),
		summary: &widget.Label{Alignment: fyne.TextAlignCenter},
		resume:  button("Resume (Enter)", ui.Primary, r.togglePause),
		next:    button("Next level (N)", ui.Primary, r.next),
		again:   button("", ui.Plain, r.restart),
		watch:   button("", ui.Plain, r.watch),
	}
	content := ui.Column(6, container.NewCenter(c.cast), container.NewCenter(c.title), c.summary,
		c.resume, c.next, c.again, c.watch, button("Back to the editor (Esc)", ui.Plain, r.close))
	c.screen = container.NewStack(
		canvas.NewRectangle(color.NRGBA{A: 0xA0}),
		container.NewCenter(container.NewStack(c.card, ui.Pad(28, 20, ui.AtLeast(300, 0, content)))))
	c.screen.Hide()
	return c
}

func (c *curtain) show(now moment) {
	if !now.over && !now.paused {
		ui.SetVisible(c.screen, false)
		return
	}
	colour, again, watch := ui.Accent, "Play again (R)", "Watch the solution (P)"
	switch {
	case now.watching:
		again, watch = "Play it yourself (R)", "Watch again (P)"
	case now.game.Lost():
		colour, again = ui.Bad, "Try again (R)"
	case now.paused:
		again = "Restart (R)"
	}
	c.card.SetEdge(colour)
	c.title.In(colour).Set(now.title())
	c.summary.SetText(now.summary())
	c.cast.Objects = castOf(now)
	c.resume.Hidden, c.next.Hidden, c.watch.Hidden = !now.paused, !now.hasNext || !now.game.Won, !now.canWatch()
	c.again.Change(func(f *ui.ButtonProps) {
		if f.Label, f.Weight = again, ui.Plain; c.resume.Hidden && c.next.Hidden {
			f.Weight = ui.Primary
		}
	})
	c.watch.Change(func(f *ui.ButtonProps) { f.Label = watch })
	ui.SetVisible(c.screen, true)
	c.screen.Refresh()
}

func castOf(now moment) []fyne.CanvasObject {
	hero := assets.Player(int(model.South), 0)
	between := func(lead, extra image.Image) []fyne.CanvasObject {
		return []fyne.CanvasObject{picture(extra, 64), picture(lead, 96), picture(extra, 64)}
	}
	switch {
	case now.game.Lost():
		return between(assets.Animation(assets.Wraith)[0], assets.Animation(assets.Skeleton)[0])
	case now.game.Won && now.game.PickupsWin():
		return between(hero, assets.Animation(assets.Gem)[0])
	case now.game.Won:
		return between(hero, assets.Sprite(assets.Collectible))
	}
	return []fyne.CanvasObject{picture(hero, 96)}
}
