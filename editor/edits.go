package editor

import (
	"context"
	"errors"
	"image"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/kit"
	"cubber/model"
	"cubber/model/edit"
)

// quickCells is the size up to which a change to the whole map takes less than a frame.
const quickCells = 256 * 256

// transformation makes one level from another. It may run on any goroutine.
type transformation func(context.Context, *model.Level) (*model.Level, error)

func isQuick(level *model.Level) bool { return level.Width*level.Height() <= quickCells }

// transform makes an edit as one undo step, in the background if the level is large.
func (e *editor) transform(label string, change transformation) {
	t := e.tab
	t.Doc.Cancel()
	level, revision := t.Doc.Level(), t.Doc.Revision()
	work := func(ctx context.Context) func() {
		next, err := change(ctx, level)
		return func() {
			switch {
			case ctx.Err() != nil:
			case err != nil:
				e.say(kit.Sentence(err.Error()))
			case t.Doc.Revision() != revision:
				e.say(label + " is dropped, since the level has changed meanwhile.")
			default:
				if t.Doc.Apply(label, next); t.Doc.Revision() == revision {
					e.say(label + " finds nothing to change.")
				}
			}
			t.Sync()
		}
	}
	if isQuick(level) {
		work(context.Background())()
	} else {
		e.work(label, work)
	}
}

// plainly makes a transformation of a change that cannot fail.
func plainly(change func(*model.Level) *model.Level) transformation {
	return func(_ context.Context, level *model.Level) (*model.Level, error) { return change(level), nil }
}

// claimPress takes the presses on the grid that are no gesture: a choice of target, and a slow fill.
func (e *editor) claimPress(pen edit.Pen, at model.Cell) bool {
	level, selection := e.tab.Doc.Level(), e.tab.Doc.Selection()
	if pen.Tool == edit.Picker {
		return e.chooseTarget(at)
	}
	if pen.Tool != edit.Fill || isQuick(level) || !pen.Solid(level) {
		return false
	}
	e.transform("Fill", plainly(func(level *model.Level) *model.Level { return edit.Flood(level, pen, at, selection) }))
	return true
}

// replaceMap applies a map of another size, and shows all of it.
func (e *editor) replaceMap(label string, level *model.Level) {
	e.tab.Doc.Apply(label, level)
	e.edited()
	e.grid.Fit()
}

func (e *editor) resize() {
	forms.Resize(e.host(), e.tab.Doc.Level(), e.tab.Art(), func(level *model.Level) { e.replaceMap("Resize", level) })
}

// atCursor runs a change on the selected rows and columns, or on those of the cursor.
func (e *editor) atCursor(label string, change func(*model.Level, image.Rectangle) (*model.Level, error)) func() {
	return func() {
		box := e.tab.Doc.Selection().Bounds()
		if cell, _ := e.grid.Target(); box.Empty() {
			box = image.Rect(cell.X, cell.Y, cell.X+1, cell.Y+1)
		}
		e.transform(label, func(_ context.Context, level *model.Level) (*model.Level, error) {
			if level.Height() == 0 {
				return nil, errors.New("there is no map yet; Resize makes one")
			}
			return change(level, box)
		})
	}
}

func (e *editor) undo() {
	// What was begun and not finished goes first.
	if !e.scene.Revert() && !e.tab.Doc.Cancel() {
		e.tab.Doc.Undo()
	}
	e.edited()
}

func (e *editor) redo() {
	e.scene.Revert()
	e.tab.Doc.Redo()
	e.edited()
}

// turn flips or rotates the paste or the selection. With neither, it turns the spawn that is about to be placed.
func (e *editor) turn(how edit.Turn) {
	t := e.tab
	if turned := how.Tile(t.tile, t.Doc.Level().Legend()); turned != t.tile && !t.Doc.Pasting() && t.Doc.Selection() == nil {
		t.tile = turned
	} else if err := t.Doc.Turn(how); err != nil {
		e.say(kit.Sentence(err.Error()))
	}
	e.edited()
}

func (e *editor) pickTool(tool edit.Tool) {
	e.pen.Tool = tool
	e.tab.Doc.Cancel()
	e.edited()
}

// pickTile also takes up the brush, unless the tool in hand paints tiles.
func (e *editor) pickTile(tile model.Tile) {
	e.tab.tile = tile
	if e.window.Canvas().Focused() != e.camera {
		e.focusCanvas()
	}
	switch e.pen.Tool {
	case edit.Eraser, edit.Room, edit.Picker, edit.Select, edit.Wand:
		e.pickTool(edit.Brush)
	default:
		e.pickTool(e.pen.Tool)
	}
}

// escape backs out by one step.
func (e *editor) escape() {
	e.toast.Hide()
	switch doc := e.tab.Doc; {
	case doc.Cancel():
	case e.routes.choosing:
		e.routes.choosing = false
	case e.scene.Revert():
	case e.building:
		e.toggleBuilding()
	case e.window.Canvas().Focused() != e.grid:
	default:
		doc.Select(nil)
		e.guides.spotlight, e.tab.walked = nil, nil
	}
	e.focusCanvas()
	e.edited()
}
