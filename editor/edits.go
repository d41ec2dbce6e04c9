package editor

import (
	"context"
	"errors"
	"image"
	"slices"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/edit"
)

// quickCells is the size up to which a change to the whole map takes less than a frame.
const quickCells = 256 * 256

// transformation makes one level from another. It may run on any goroutine.
type transformation func(context.Context, *model.Level) (*model.Level, error)

func isQuick(level *model.Level) bool { return level.Width*level.Height() <= quickCells }

func isSmall(selection *edit.Selection) bool {
	return selection.Bounds().Dx()*selection.Bounds().Dy() <= quickCells
}

// revision changes a copy of the document, on any goroutine. then, if any, runs once the result is in place.
type revision func(context.Context, *edit.Document) (then func(), err error)

// revise makes an edit as one undo step, in the background unless it is quick.
func (e *editor) revise(label string, quick bool, change revision) {
	t := e.tab
	t.Doc.Cancel()
	level, selection, before := t.Doc.Level(), t.Doc.Selection(), t.Doc.Revision()
	e.jobs.RunUnless(quick, label, func(ctx context.Context) func() {
		draft := edit.NewDocument(level)
		draft.Select(selection)
		then, err := change(ctx, draft)
		return func() {
			switch {
			case err != nil:
				e.say(words.Sentence(err.Error()))
			case t.Doc.Revision() != before:
				e.sayDropped(label)
			default:
				t.Doc.Apply(label, draft.Level())
				if t.Doc.Select(draft.Selection()); then != nil {
					then()
				}
			}
			t.Sync()
		}
	})
}

func (e *editor) sayDropped(label string) {
	e.say(label + " is dropped, since the level has changed meanwhile.")
}

// transform is revise for a change to the whole level. describe, if any, says what it did.
func (e *editor) transform(label string, change transformation, describe func(old, next *model.Level) string) {
	e.revise(label, isQuick(e.tab.Doc.Settled()), func(ctx context.Context, doc *edit.Document) (func(), error) {
		old := doc.Level()
		next, err := change(ctx, old)
		if err != nil {
			return nil, err
		}
		switch doc.Apply(label, next); {
		case !doc.CanUndo():
			return func() { e.say(label + " finds nothing to change.") }, nil
		case describe != nil:
			done := describe(old, next)
			return func() { e.say(label + ": " + done) }, nil
		}
		return nil, nil
	})
}

// plainly makes a transformation of a change that cannot fail.
func plainly(change func(*model.Level) *model.Level) transformation {
	return func(_ context.Context, level *model.Level) (*model.Level, error) { return change(level), nil }
}

// claimPress takes the presses on the grid that are no gesture: a choice of target, and a slow fill or wand.
func (e *editor) claimPress(pen edit.Pen, at model.Cell, m edit.Modifiers) bool {
	if pen.Tool == edit.Picker {
		return e.chooseTarget(at)
	}
	level := e.tab.Doc.Level()
	moves := m == edit.Modifiers{} && e.tab.Doc.Selection().Contains(at)
	if floods := pen.Tool == edit.Fill && pen.Solid(level) || pen.Tool == edit.Wand && !moves; !floods || isQuick(level) {
		return false
	}
	e.revise(pen.Tool.String(), false, func(_ context.Context, doc *edit.Document) (func(), error) {
		doc.Press(pen, at, m)
		doc.Release()
		return nil, nil
	})
	return true
}

// mapReplacer returns what applies a form's map of another size, and shows all of it.
// Under the form the level may be reloaded, and a play-test may bring another tab to the front.
func (e *editor) mapReplacer(label string) func(*model.Level) {
	t, before := e.tab, e.tab.Doc.Revision()
	return func(level *model.Level) {
		if t.Doc.Revision() != before || !slices.Contains(e.tabs, t) {
			e.sayDropped(label)
			return
		}
		t.Doc.Apply(label, level)
		e.activate(t)
		e.grid.Fit()
	}
}

func (e *editor) resize() {
	forms.Resize(e.host(), e.tab.Doc.Level(), e.tab.Art(), e.mapReplacer("Resize"))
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
		}, nil)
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
	switch turned := how.Tile(t.tile, t.Doc.Level().Legend()); {
	case t.Doc.Pasting():
		_ = t.Doc.Turn(how) // a clip that is on no map always has room
	case turned != t.tile && t.Doc.Selection() == nil:
		t.tile = turned
	default:
		e.revise(how.String(), isSmall(t.Doc.Selection()), func(_ context.Context, doc *edit.Document) (func(), error) { return nil, doc.Turn(how) })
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
