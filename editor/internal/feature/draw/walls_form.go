package draw

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/internal/drawing"
	"cubber/internal/fit"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// makeWalls works out a dialog's walls, on any goroutine. forNewLevel says that they are to get an outer wall.
type makeWalls func(ctx context.Context, forNewLevel bool) (*drawing.Walls, error)

// wallsForm is what the dialogs for text and for a picture share: where the walls go, and how they would look.
type wallsForm struct {
	feature  *Feature
	read     func() makeWalls // It takes the values of the dialog's own fields.
	proposal *forms.Proposal

	isNew     *ui.Choice[bool]
	kind      *ui.Choice[export.Kind]
	kindField fyne.CanvasObject
}

func (f *Feature) newWallsForm() *wallsForm {
	w := &wallsForm{feature: f, proposal: forms.NewProposal(f.host, f.host.Doc().Art(), fyne.NewSize(440, 300))}
	w.isNew = ui.NewChoice(true, w.update, ui.Option[bool]{Label: "A new level", Value: true}, ui.Option[bool]{Label: "This level", Value: false})
	w.kind = forms.KindChoice(f.host.Workspace.KindForNew(), w.update)
	w.kindField = ui.Field("Format", w.kind.Object)
	return w
}

func (w *wallsForm) show(title string, focus fyne.Focusable, fields ...fyne.CanvasObject) {
	w.update()
	controls := ui.Column(10, append(fields, ui.Field("Put it in", w.isNew.Object), w.kindField)...)
	w.proposal.Show(&ui.Dialog{Title: title, Width: 880, Focus: focus}, controls, "Make the walls", func(level *model.Level) {
		if w.isNew.Value() {
			w.feature.host.Workspace.Create(workspace.NewLevel{Level: level, HoldsWork: true})
		} else {
			w.feature.needs.StartPaste(edit.Copy(level, edit.SelectAll(level)))
		}
	})
}

func (w *wallsForm) update() {
	doc, projects := w.feature.host.Doc(), w.feature.host.Workspace.Projects
	front, game, tileSize := doc.Level(), projects.Of(projects.Beside(doc.Place)), doc.TileSize()
	build, isNew, kind := w.read(), w.isNew.Value(), w.kind.Value()
	ui.SetVisible(w.kindField, isNew)
	loader, frontArt := projects.Loader(), doc.Art()
	w.proposal.ArtOf = func(level *model.Level) *preview.Art {
		if isNew {
			return loader.ArtOf(level, game)
		}
		return frontArt
	}
	w.proposal.Make(func(ctx context.Context) (*model.Level, string, error) {
		walls, err := build(ctx, isNew)
		if err != nil {
			return nil, "", err
		}
		if !isNew {
			return walls.Map(front.Format), remarkOnPaste(walls, front), nil
		}
		level, shut, err := walls.Playable(kind.Format)
		if err != nil { // Only a picture can be that full.
			return nil, "", fmt.Errorf("%w. Try Invert, another threshold or a larger size", err)
		}
		return fit.Dress(level, kind, game.Project, game.DefaultScene), remarkOnLevel(level, shut, tileSize), nil
	})
}

func remarkOnPaste(walls *drawing.Walls, into *model.Level) string {
	if walls.Size.X > into.Width || walls.Size.Y > into.Height() {
		return fmt.Sprintf("The walls take %d×%d cells, and your map has only %d×%d. It will grow, and you will have to close its edge again.",
			walls.Size.X, walls.Size.Y, into.Width, into.Height())
	}
	return fmt.Sprintf("The walls take %d×%d cells. You will click on your map to place them.", walls.Size.X, walls.Size.Y)
}

func remarkOnLevel(level *model.Level, shut, tileSize int) string {
	sentences := []string{fmt.Sprintf("The level has %d×%d cells, and is ready to play.", level.Width, level.Height())}
	columns, rows := model.Rules{TileSize: tileSize}.Screen()
	switch {
	case level.Format == model.Ber && (level.Width > columns || level.Height() > rows):
		sentences = append(sentences, fmt.Sprintf("It is larger than the screen, which holds %d×%d.", columns, rows))
	case shut > 0:
		sentences = append(sentences, "The parts that are closed in have nothing that the player needs.")
	}
	return strings.Join(sentences, " ")
}
