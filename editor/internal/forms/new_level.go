package forms

import (
	"context"
	"image"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/export"
	"cubber/model"
	"cubber/preview"
)

// ground is what a new level is filled with.
type ground uint8

const (
	walledFloor ground = iota
	bareFloor
	nothing // the void in .cub, solid wall in .ber
)

// NewLevel asks for the format and size of a new level.
func NewLevel(host Host, kind export.Kind, defaults model.Scene, art *preview.Art, done func(*model.Level)) {
	p := newProposal(host, art, fyne.NewSize(280, 200))
	var update func()
	changed := func() { update() }
	kinds, size := kindChoice(kind, changed), newSizeFields(image.Pt(21, 13), 1, model.MaxSide, changed)
	grounds := ui.NewChoice(walledFloor, changed, ui.Option[ground]{Label: "Walled floor", Value: walledFloor},
		ui.Option[ground]{Label: "Bare floor", Value: bareFloor}, ui.Option[ground]{Label: "Nothing", Value: nothing})
	update = func() {
		kind, ground := kinds.Value(), grounds.Value()
		size, err := size.value()
		p.make(func(context.Context) (*model.Level, string, error) {
			if err != nil {
				return nil, "", err
			}
			level, err := model.New(kind.Format, size.X, size.Y, ground == walledFloor)
			if err != nil {
				return nil, "", err
			}
			remark := ""
			if ground == nothing {
				tile := map[model.Format]model.Tile{model.Ber: '1', model.Cub: ' '}[kind.Format]
				level = model.Build(kind.Format, size.X, size.Y, func(model.Cell) model.Tile { return tile })
				remark = "Carve your level out of it with the Room tool."
			}
			return export.Dress(level, kind, defaults), remark, nil
		})
	}
	update()
	p.show(host, &ui.Dialog{Title: "New level", Width: 700, Focus: size.width.Entry},
		ui.Column(10, ui.Field("Game", kinds.Object), ui.Field("Size", size.row("cells")), ui.Field("Start with", grounds.Object)),
		"Create", done)
}
