package mapsize

import (
	"context"
	"fmt"
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/edit"
)

// showResize asks for a level's new size, and says what that would cut off.
func showResize(host *feature.Host, done func(*model.Level)) {
	level := host.Doc().Level()
	p := forms.NewProposal(host, host.Doc().Art(), fyne.NewSize(320, 230))
	var update func()
	changed := func() { update() }
	old := image.Pt(level.Width, level.Height())
	if level.Height() == 0 {
		old = image.Pt(21, 13)
	}
	size, walls := forms.NewSizeFields(old, 1, model.MaxSide, changed), ui.NewCheck("Move the outer wall to the new edge", edit.Walled(level), changed)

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
		size, err := size.Value()
		p.Make(func(context.Context) (*model.Level, string, error) {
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
	p.Show(&ui.Dialog{Title: "Resize the map", Width: 670, Focus: size.Width.Entry},
		ui.Column(10, ui.Field("Size", size.Row("cells")), ui.Field("Old map goes", ui.Row(0, anchors)), walls), "Resize", done)
}

// losses names the things that one level has and the other lacks.
func losses(before, after *model.Level) string {
	var lost []string
	for _, role := range []model.Role{model.Spawn, model.Exit, model.Collectible, model.Sprite} {
		n := 0
		for range before.Find(role) {
			n++
		}
		for range after.Find(role) {
			n--
		}
		if n > 0 {
			lost = append(lost, words.Counted(n, role.Name()))
		}
	}
	if len(lost) == 0 {
		return ""
	}
	return fmt.Sprintf("The new size removes %s. Undo brings everything back.", strings.Join(lost, ", "))
}
