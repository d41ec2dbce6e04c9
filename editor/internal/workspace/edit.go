package workspace

import (
	"context"
	"fmt"

	"cubber/editor/internal/words"
	"cubber/model"
	"cubber/model/edit"
)

// QuickCells is the number of cells up to which an edit takes less than a frame.
const QuickCells = 256 * 256

// IsQuick reports whether an edit of a whole level takes less than a frame.
func IsQuick(level *model.Level) bool { return level.Width*level.Height() <= QuickCells }

// Change edits a copy of a level and its selection, on any goroutine.
// then may be nil, and runs once the result is in place.
type Change func(context.Context, *edit.Document) (then func(), err error)

// Edit changes the active level as one undo step, in a job unless it is quick.
func (w *Workspace) Edit(label string, quick bool, change Change) {
	edits := w.active.Edits
	edits.Cancel()
	level, selection, before := edits.Level(), edits.Selection(), edits.Revision()
	w.needs.Jobs.RunUnless(quick, label, func(ctx context.Context) func() {
		draft := edit.NewDocument(level)
		draft.Select(selection)
		then, err := change(ctx, draft)
		return func() {
			switch {
			case err != nil:
				w.say(words.Sentence(err.Error()))
			case edits.Revision() != before:
				w.sayOutdated(label)
			default:
				edits.Apply(label, draft.Level())
				edits.Select(draft.Selection())
				if then != nil {
					then()
				}
			}
		}
	})
}

// Transformation makes one level from another, on any goroutine.
type Transformation func(context.Context, *model.Level) (*model.Level, error)

// Infallible makes a transformation of a change that cannot fail.
func Infallible(change func(*model.Level) *model.Level) Transformation {
	return func(_ context.Context, level *model.Level) (*model.Level, error) { return change(level), nil }
}

// Transform is Edit for a change to the whole level. If tell is set, it says what has changed.
func (w *Workspace) Transform(label string, tell bool, transform Transformation) {
	w.Edit(label, IsQuick(w.active.Edits.Settled()), func(ctx context.Context, draft *edit.Document) (func(), error) {
		old := draft.Level()
		next, err := transform(ctx, old)
		if err != nil {
			return nil, err
		}
		draft.Apply(label, next)
		switch {
		case !draft.CanUndo():
			return func() { w.say(fmt.Sprintf("%s: there is nothing to change.", label)) }, nil
		case tell:
			done := describeChange(old, next)
			return func() { w.say(label + ": " + done) }, nil
		}
		return nil, nil
	})
}

// Replacer returns a function that gives the active document the level that a dialog has made, and reports
// whether it did. While the dialog is open, the file may be reloaded, or a play-test may change the tab.
func (w *Workspace) Replacer(label string) func(*model.Level) bool {
	doc, before := w.active, w.active.Edits.Revision()
	return func(level *model.Level) bool {
		if doc.Edits.Revision() != before || !w.isOpen(doc) {
			w.sayOutdated(label)
			return false
		}
		doc.Edits.Apply(label, level)
		w.Activate(doc)
		return true
	}
}

func (w *Workspace) sayOutdated(label string) {
	w.say(fmt.Sprintf("%s was cancelled, because the level changed in the meantime. Please try again.", label))
}
