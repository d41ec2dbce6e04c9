package files

import (
	"context"
	"image"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

// ground is what a new level is filled with.
type ground uint8

const (
	walledFloor ground = iota
	bareFloor
	noFloor // This is empty space in a .cub, and wall in a .ber.
)

// showNewLevel asks for the format and size of a new level.
func showNewLevel(host *feature.Host, pickTool func(edit.Tool)) {
	doc := host.Doc()
	game, kind, art := doc.Game(), export.KindOf(doc.Level()), doc.Art()
	if kind.Format == model.Cub { // A new level does not get this level's textures, so its picture must not have them.
		art = host.Workspace.Projects.Loader().BuiltinArt()
	}
	if game.Dialect2020 {
		kind = export.Kind{Format: model.Cub, Is2020: true}
	}

	p := forms.NewProposal(host, art, fyne.NewSize(280, 200))
	var update func()
	changed := func() { update() }
	kinds, size := forms.KindChoice(kind, changed), forms.NewSizeFields(image.Pt(21, 13), 1, model.MaxSide, changed)
	grounds := ui.NewChoice(walledFloor, changed, ui.Option[ground]{Label: "Floor and walls", Value: walledFloor},
		ui.Option[ground]{Label: "Only floor", Value: bareFloor}, ui.Option[ground]{Label: "No floor", Value: noFloor})
	update = func() {
		kind, ground := kinds.Value(), grounds.Value()
		size, err := size.Value()
		p.Make(func(context.Context) (*model.Level, string, error) {
			if err != nil {
				return nil, "", err
			}
			level, err := model.New(kind.Format, size.X, size.Y, ground == walledFloor)
			if err != nil {
				return nil, "", err
			}
			remark := ""
			if ground == noFloor {
				tile := map[model.Format]model.Tile{model.Ber: '1', model.Cub: ' '}[kind.Format]
				level = model.Build(kind.Format, size.X, size.Y, func(model.Cell) model.Tile { return tile })
				remark = "Then draw rooms with the Room tool."
			}
			return export.Dress(level, kind, game.DefaultScene), remark, nil
		})
	}
	update()
	fields := ui.Column(10, ui.Field("Format", kinds.Object), ui.Field("Size", size.Row("cells")), ui.Field("Start with", grounds.Object))
	p.Show(&ui.Dialog{Title: "New level", Width: 700, Focus: size.Width.Entry}, fields, "Create", func(level *model.Level) {
		if grounds.Value() == noFloor {
			pickTool(edit.Room)
		} else {
			pickTool(edit.Brush)
		}
		host.Workspace.Create(workspace.NewLevel{Level: level})
	})
}
