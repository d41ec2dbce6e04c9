package editing

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/internal/drawing"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// mostReplaceable keeps a file full of unknown letters from filling the dialog with buttons.
const mostReplaceable = 60

func (f *Feature) replace() {
	f.edits().Cancel()
	doc, level := f.host.Doc(), f.edits().Level()
	f.host.Jobs.RunUnless(workspace.IsQuick(level), "Looking at the tiles", func(context.Context) func() {
		present := drawing.TilesIn(level)
		return func() {
			switch {
			case len(present) == 0:
				f.host.Say("This level has no tiles to replace.")
			case f.host.Doc() == doc:
				f.showReplace(present[:min(len(present), mostReplaceable)])
			}
		}
	})
}

// showReplace asks which of the tiles that are present is to become which other one.
func (f *Feature) showReplace(present []model.Tile) {
	doc := f.host.Doc()
	level, selection, game := doc.Level(), doc.Edits.Selection(), doc.Game()
	legend := level.Legend()
	proposal := forms.NewProposal(f.host, doc.Art(), fyne.NewSize(380, 280))
	var update func()
	changed := func() { update() }

	// An unknown letter is the likeliest to be unwanted, and those come last.
	first := present[len(present)-1]
	if legend.Role(first) != model.Unknown {
		first = present[max(0, slices.Index(present, f.levels.Active().tile))]
	}
	second := legend.Tile(model.Floor)
	if second == first {
		second = legend.Tile(model.Wall)
	}
	from, to := tileChoice(level, doc.Art(), present, first, changed), tileChoice(level, doc.Art(), legend.Letters(), second, changed)
	onlySelection := ui.NewCheck("Only in the selection", selection != nil, changed)
	ui.SetVisible(onlySelection, selection != nil)

	update = func() {
		from, to, where := from.Value(), to.Value(), edit.SelectAll(level)
		if onlySelection.Checked {
			where = selection
		}
		proposal.Make(func(context.Context) (*model.Level, string, error) {
			next, n, err := drawing.Replace(level, where.Cells(), from, to)
			switch _, isBonus := legend.Custom(to); {
			case err != nil:
				return nil, "", err
			case from == to:
				return nil, "", errors.New("choose two different tiles")
			case n == 0:
				return nil, "", errors.New("the selection does not have this tile")
			case isBonus:
				next = game.WithNeededLines(next)
			}
			return next, fmt.Sprintf("This changes %s.", words.Counted(n, "cell")), nil
		})
	}
	update()
	grid := func(c *ui.Choice[model.Tile]) fyne.CanvasObject {
		return container.NewGridWithColumns(3, c.Object.Objects...)
	}
	controls := ui.Column(8, ui.NewHeading("Replace"), grid(from), ui.NewHeading("With"), grid(to), onlySelection)
	apply := f.host.Workspace.Replacer("Replace")
	proposal.Show(&ui.Dialog{Title: "Replace a tile", Width: 820}, controls, "Replace", func(next *model.Level) { apply(next) })
}

// tileChoice returns a choice of tiles, each with its picture and name.
func tileChoice(level *model.Level, art *preview.Art, tiles []model.Tile, chosen model.Tile, changed func()) *ui.Choice[model.Tile] {
	var top preview.TopView
	var options []ui.Option[model.Tile]
	for _, tile := range tiles {
		name := tileName(level.Legend(), tile)
		if level.Legend().Role(tile) == model.Unknown {
			name = fmt.Sprintf("Letter %v", tile)
		}
		options = append(options, ui.Option[model.Tile]{Label: name, Value: tile, Picture: top.Swatch(level, art, tile, 64)})
	}
	return ui.NewChoice(chosen, changed, options...)
}
