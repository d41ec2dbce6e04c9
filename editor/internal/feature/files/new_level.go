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
	"cubber/internal/fit"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// ground is what a new level is filled with.
type ground uint8

const (
	walledFloor ground = iota
	bareFloor
	noFloor // This is empty space in a .cub, and wall in a .ber.
)

// NewLevel is the dialog that asks for the format and size of a new level.
type NewLevel struct {
	Host     *feature.Host
	PickTool func(edit.Tool) // It hears which tool suits the level.
	Starting func()          // It hears that a level is about to be made.
}

// Show starts from what fits the game in front.
func (n NewLevel) Show() {
	kind := n.Host.Workspace.KindForNew()
	n.show(kind, fit.Size(kind.Format, n.Host.Doc().SizedGame(), image.Pt(21, 13)), nil)
}

// ShowLike starts from the level in front.
func (n NewLevel) ShowLike() {
	level := n.Host.Doc().Level()
	n.show(export.KindOf(level), image.Pt(max(1, level.Width), max(1, level.Height())), level)
}

func (n NewLevel) show(kind export.Kind, cells image.Point, pattern *model.Level) {
	host, all := n.Host, n.Host.Workspace.Projects
	game, loader := all.Of(all.Beside(host.Doc().Place)), all.Loader() // The new level is going to have these settings.
	if pattern != nil && game.Root != host.Doc().Game().Root {
		pattern = workspace.WithWholePaths(pattern, host.Doc().Game().Root)
	}
	p := forms.NewProposal(host, host.Doc().Art(), fyne.NewSize(280, 200))
	p.ArtOf = func(level *model.Level) *preview.Art { return loader.ArtOf(level, game) }
	var update func()
	changed := func() { update() }
	kinds, size := forms.KindChoice(kind, changed), forms.NewSizeFields(cells, 1, model.MaxSide, changed)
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
			if pattern != nil && kind == export.KindOf(pattern) {
				return fit.Like(level, pattern), remark, nil
			}
			return fit.Dress(level, kind, game.Project, game.DefaultScene), remark, nil
		})
	}
	update()
	fields := ui.Column(10, ui.Field("Format", kinds.Object), ui.Field("Size", size.Row("cells")), ui.Field("Start with", grounds.Object))
	p.Show(&ui.Dialog{Title: "New level", Width: 700, Focus: size.Width.Entry}, fields, "Create", func(level *model.Level) {
		if grounds.Value() == noFloor {
			n.PickTool(edit.Room)
		} else {
			n.PickTool(edit.Brush)
		}
		n.Starting()
		host.Workspace.Create(workspace.NewLevel{Level: level})
	})
}
