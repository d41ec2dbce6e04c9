// Package editing is drawing on the grid: the tools, the palette, undo, the selection and the clipboard.
package editing

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/edit"
)

// The commands that have a button elsewhere.
const (
	Paste   command.ID = "edit.paste"
	Replace command.ID = "edit.replace"
)

// Needs is what the feature is given besides its host.
type Needs struct {
	Grid         *grid.Widget
	Page         *ui.Page
	Clipboard    fyne.Clipboard
	Toast        *ui.Toast
	BonusTiles   command.ID // It adds tiles to the palette.
	ShowProblems func()
}

// Feature is the editing.
type Feature struct {
	feature.Base
	host  *feature.Host
	needs Needs

	pen         edit.Pen // Its tile is not used, since each level has its own.
	movesCamera bool     // The Camera tool is in hand.
	levels      workspace.PerDocument[levelState]
	copied      copied

	palette *palette
	penSize *ui.Text
}

// levelState is where the user is in one level.
type levelState struct {
	view      grid.View
	tile      model.Tile
	completed edit.Revision // Header lines were last added to this state, so Undo may take them away again.
}

// New takes the grid's input, fills the page, and adds the commands.
func New(host *feature.Host, needs Needs) *Feature {
	f := &Feature{host: host, needs: needs, pen: edit.Pen{Size: 1}, levels: workspace.Track[levelState](host.Workspace)}
	host.Workspace.On(workspace.Added, func(doc *document.Document) {
		f.levels.Of(doc).tile = doc.Level().Legend().Tile(model.Wall)
		if doc.Path == "" { // A new level is there to be painted.
			needs.Page.Show()
		}
	})
	needs.Grid.OnEdit, needs.Grid.OnPick, needs.Grid.OnPress = f.painted, f.tilePicked, f.floodInBackground
	f.addEditCommands()
	f.addToolCommands()
	needs.Page.SetContent(f.newPanel())
	return f
}

func (f *Feature) edits() *edit.Document { return f.host.Doc().Edits }

func (f *Feature) addEditCommands() {
	turning := func(id command.ID, how edit.Turn, key fyne.KeyName) *command.Command {
		return &command.Command{ID: id, Label: how.String(), Hint: "Turns the selection, the stamp, or what you are pasting.", Keys: command.Bare(key),
			Run: func() { f.turn(how) }}
	}
	commands := f.host.Commands
	commands.Add(command.EditHistory,
		&command.Command{ID: feature.Undo, Label: "Undo", Keys: command.Ctrl(fyne.KeyZ), Icon: assets.IconUndo, Run: f.undo,
			Enabled: func() bool { return f.edits().CanUndo() }},
		&command.Command{ID: feature.Redo, Label: "Redo", Keys: append(command.Ctrl(fyne.KeyY), command.CtrlShift(fyne.KeyZ)...), Icon: assets.IconRedo,
			Run: func() { f.edits().Redo() }, Enabled: func() bool { return f.edits().CanRedo() }})
	commands.Add(command.EditClipboard,
		&command.Command{ID: "edit.cut", Label: "Cut", Keys: command.Ctrl(fyne.KeyX), Run: f.cut, Enabled: func() bool { return f.edits().Selection() != nil }},
		&command.Command{ID: "edit.copy", Label: "Copy", Keys: command.Ctrl(fyne.KeyC), Run: f.copy},
		&command.Command{ID: "edit.copy-file", Label: "Copy the whole file", Hint: "Copies the header and the map, to send in a chat.",
			Keys: command.CtrlShift(fyne.KeyC), Run: f.copyFile},
		&command.Command{ID: Paste, Label: "Paste", Hint: "Pastes rows of a map, or art in which # is a wall and a dot or a space is floor.",
			Keys: command.Ctrl(fyne.KeyV), Run: f.paste},
		&command.Command{ID: "edit.paste-level", Label: "Paste as a new level", Keys: command.CtrlShift(fyne.KeyV), Run: f.pasteAsLevel},
		&command.Command{ID: "edit.delete", Label: "Delete", Keys: command.Bare(fyne.KeyDelete, fyne.KeyBackspace), Run: f.erase},
		&command.Command{ID: Replace, Label: "Replace a tile…", Hint: "Finds one kind of tile and changes it into another, in the selection or the whole level.",
			Keys: command.Shift(fyne.KeyR), Run: f.replace})
	commands.Add(command.EditSelection,
		&command.Command{ID: feature.SelectAll, Label: "Select all", Keys: command.Ctrl(fyne.KeyA), Run: func() {
			f.edits().Select(edit.SelectAll(f.edits().Level()))
			f.PickTool(edit.Select)
		}})
	commands.Add(command.EditTurn,
		turning(command.FlipAcross, edit.FlipAcross, fyne.KeyX),
		turning(command.FlipDown, edit.FlipDown, fyne.KeyY),
		turning(command.Rotate, edit.Rotate, fyne.KeyZ))
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	doc, state := f.host.Doc(), f.levels.Active()
	if !doc.Edits.Pasting() {
		f.needs.Toast.Retract(f.pasteAdvice())
	}
	f.needs.Grid.Display(grid.Content{Doc: doc.Edits, Art: doc.Art(), Pen: f.Pen(), View: &state.view, MovesCamera: f.movesCamera})
	f.palette.render(doc.Level(), doc.Art(), state.tile)
	f.penSize.Set(fmt.Sprintf("Size %d", f.pen.Size))
}

// Cancel implements feature.Feature. It puts a stamp away.
func (f *Feature) Cancel() bool {
	stamping := f.pen.Tool == edit.Stamp
	if stamping {
		f.PickTool(edit.Brush)
	}
	return stamping
}

// Deselect implements feature.Feature.
func (f *Feature) Deselect() { f.edits().Select(nil) }

// painted follows input on the grid. A bonus letter brings the header lines that it needs, as an undo step of their own.
func (f *Feature) painted() {
	f.host.Changed()
	doc := f.host.Doc()
	if doc.Edits.Dragging() || doc.Edits.Pasting() || doc.Edits.Revision() == f.levels.Active().completed || !paintsBonus(f.Pen(), doc.Level().Legend()) {
		return
	}
	game, level := doc.Game(), doc.Level()
	f.levels.Active().completed = doc.Edits.Revision()
	if next := game.WithNeededLines(level); !slices.Equal(next.Lines, level.Lines) {
		doc.Edits.Apply("Add header lines", next)
		f.host.Say("Cubber has added the header lines that your game needs for this tile.")
		f.host.Changed()
	}
}

func paintsBonus(pen edit.Pen, legend *model.Legend) bool {
	tiles := []model.Tile{pen.Tile}
	if pen.Tool == edit.Stamp {
		tiles = model.ParseTiles(pen.Clip.Text())
	}
	return slices.ContainsFunc(tiles, func(tile model.Tile) bool {
		_, isBonus := legend.Custom(tile)
		return isBonus
	})
}

func (f *Feature) undo() {
	cancelled := f.edits().Cancel() // What was begun and not finished goes first.
	if !cancelled {
		f.edits().Undo()
	}
}

func isSmall(selection *edit.Selection) bool {
	return selection.Bounds().Dx()*selection.Bounds().Dy() <= workspace.QuickCells
}

// editSelection changes what is selected, in the background if that is large.
func (f *Feature) editSelection(label string, change func(*edit.Document) (then func(), err error)) {
	f.host.Workspace.Edit(label, isSmall(f.edits().Selection()), func(_ context.Context, draft *edit.Document) (func(), error) { return change(draft) })
}

// erase clears the selection or, with none, the cursor's cell.
func (f *Feature) erase() {
	if cell, live := f.needs.Grid.Target(); f.edits().Selection() != nil {
		f.editSelection("Delete", func(draft *edit.Document) (func(), error) {
			draft.Delete("")
			return nil, nil
		})
	} else if live {
		f.edits().Press(edit.Pen{Tool: edit.Eraser}, cell, edit.Modifiers{})
		f.edits().Release()
	}
}

// turn flips or rotates the paste, the stamp or the selection. With none of them, it turns the player that is about to be placed.
func (f *Feature) turn(how edit.Turn) {
	edits, state := f.edits(), f.levels.Active()
	switch turned := how.Tile(state.tile, edits.Level().Legend()); {
	case edits.Pasting():
		_ = edits.Turn(how) // What is on no map yet always has room.
	case f.pen.Tool == edit.Stamp:
		f.pen.Clip = how.Clip(f.pen.Clip)
	case turned != state.tile && edits.Selection() == nil:
		state.tile = turned
	default:
		f.editSelection(how.String(), func(draft *edit.Document) (func(), error) { return nil, draft.Turn(how) })
	}
}

// floodInBackground takes a press of Fill or Wand on a large level, and reports whether it did.
func (f *Feature) floodInBackground(pen edit.Pen, at model.Cell, m edit.Modifiers) bool {
	level := f.edits().Level()
	movesSelection := m == edit.Modifiers{} && f.edits().Selection().Contains(at)
	floods := pen.Tool == edit.Fill && pen.Solid(level) || pen.Tool == edit.Wand && !movesSelection
	if !floods || workspace.IsQuick(level) {
		return false
	}
	f.host.Workspace.Edit(pen.Tool.String(), false, func(_ context.Context, draft *edit.Document) (func(), error) {
		draft.Press(pen, at, m)
		draft.Release()
		return nil, nil
	})
	return true
}
