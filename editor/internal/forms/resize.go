package forms

import (
	"context"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// Resize asks for a level's new size, and says what that would cut off.
func Resize(host Host, level *model.Level, art *preview.Art, done func(*model.Level)) {
	p := newProposal(host, art, fyne.NewSize(320, 230))
	var update func()
	changed := func() { update() }
	old := image.Pt(level.Width, level.Height())
	if level.Height() == 0 {
		old = image.Pt(21, 13)
	}
	size, walls := newSizeFields(old, 1, model.MaxSide, changed), ui.NewCheck("Move the outer wall to the new edge", edit.Walled(level), changed)

	var anchor edit.Anchor
	anchors := container.NewGridWithColumns(3)
	for i := range 9 {
		anchors.Add(ui.NewButton(ui.ButtonProps{Label: " • ", Weight: ui.Plain}, func() {
			anchor = edit.Anchor{X: i % 3, Y: i / 3}
			update()
		}))
	}
	update = func() {
		for i, button := range anchors.Objects {
			button.(*ui.Button).SetSelected(i == anchor.Y*3+anchor.X)
		}
		anchor, moveWalls := anchor, walls.Checked
		size, err := size.value()
		p.make(func(context.Context) (*model.Level, string, error) {
			if err != nil {
				return nil, "", err
			}
			resized, err := edit.Resize(level, size.X, size.Y, anchor, moveWalls)
			if err != nil {
				return nil, "", err
			}
			return resized, losses(level, resized), nil
		})
	}
	update()
	p.show(host, &ui.Dialog{Title: "Resize the map", Width: 670, Focus: size.width.Entry},
		ui.Column(10, ui.Field("Size", size.row("cells")), ui.Field("Keep in place", ui.Row(0, anchors)), walls), "Resize", done)
}

// losses names the things that one level has and the other lacks.
func losses(before, after *model.Level) string {
	var lost []string
	for _, thing := range []struct {
		role model.Role
		name string
	}{{model.Spawn, "player"}, {model.Exit, "exit"}, {model.Collectible, "coin"}, {model.Sprite, "sprite"}} {
		n := 0
		for range before.Find(thing.role) {
			n++
		}
		for range after.Find(thing.role) {
			n--
		}
		if n > 0 {
			lost = append(lost, words.Counted(n, thing.name))
		}
	}
	if len(lost) == 0 {
		return ""
	}
	return "This cuts off " + strings.Join(lost, ", ") + ". Undo brings everything back."
}
