// Package edit changes levels: a document with its history and selection, and the tools that work on it.
package edit

import (
	"image"

	"cubber/model"
)

// Document is a level being edited. It belongs to one goroutine.
type Document struct {
	level     *model.Level
	selection *Selection
	defaults  model.Scene

	undo, redo      []step
	revision, saved Revision
	lastRevision    Revision

	gesture   gesture
	draft     draft
	clip      *Clip // waiting to be pasted
	prepared  preparedLevel
	lastPaint *model.Cell // where a Shift+click line starts
}

// Revision names one state of a document's level.
type Revision int

// step is what it takes to go back, or forward again, by one edit.
type step struct {
	label     string
	patch     *patch      // nil if the level stays
	defaults  model.Scene // the values of the default scene that change
	selection *Selection
	revision  Revision
	run       Run
}

func (s step) changesDefault(id model.Element) bool {
	_, changes := s.defaults[id]
	return changes
}

// Run joins edits that follow each other, such as the keystrokes in one field, into one
// undo step. The zero Run joins nothing.
type Run int

// NewDocument returns an unmodified document.
func NewDocument(level *model.Level) *Document { return &Document{level: level} }

// Level returns the level as it looks now, with the drag in progress.
func (d *Document) Level() *model.Level {
	if d.gesture != nil {
		d.draft = d.draft.painted()
		return d.draft.level
	}
	return d.level
}

// LevelWithin is Level for one who looks only at a window of cells: during a drag, the cells outside it
// may be out of date. Its cost follows the window, however large the drag is.
func (d *Document) LevelWithin(window image.Rectangle) *model.Level {
	if d.gesture != nil {
		return d.draft.within(window)
	}
	return d.level
}

// QuickLevel is Level at no cost. On a map of over 256×256 cells, it leaves out a shape, move or paste that is being dragged.
func (d *Document) QuickLevel() *model.Level {
	if d.gesture != nil && d.draft.pending == nil {
		return d.draft.level
	}
	return d.level
}

// Settled returns the level without the drag in progress. It is the state that Revision names.
func (d *Document) Settled() *model.Level { return d.level }

// Selection returns the selected cells, or nil.
func (d *Document) Selection() *Selection {
	if d.gesture != nil {
		return d.draft.selection
	}
	return d.selection
}

// Select replaces the selection, which cannot be undone.
func (d *Document) Select(s *Selection) {
	d.Cancel()
	d.selection = s
}

// Apply replaces the document's level, as one undo step. A change of size drops the selection.
func (d *Document) Apply(label string, level *model.Level) { d.ApplyRun(label, level, 0) }

// ApplyRun is Apply for an edit that may continue the last one.
func (d *Document) ApplyRun(label string, level *model.Level, run Run) {
	d.Cancel()
	selection := d.selection.withoutCovered()
	if level.Width != d.level.Width || level.Height() != d.level.Height() {
		selection = nil
	}
	d.commit(label, draft{level: level, selection: selection}, run)
}

func (d *Document) commit(label string, next draft, run Run) {
	if d.continues(run) && d.undo[len(d.undo)-1].patch != nil && d.Modified() && diff(next.level, d.level) != nil {
		d.Abandon(run)
	}
	if back := diff(next.level, d.level); back != nil {
		d.push(step{label: label, patch: back, run: run})
		d.lastRevision++
		d.level, d.revision = next.level.WithRules(d.level.Rules), d.lastRevision
	}
	d.selection = next.selection
}

// Abandon takes back a run of edits as if it had not been made, unless something has come after it.
func (d *Document) Abandon(run Run) {
	if d.continues(run) {
		d.Undo()
		d.redo = nil
	}
}

func (d *Document) continues(run Run) bool {
	return run != 0 && len(d.undo) > 0 && d.undo[len(d.undo)-1].run == run
}

func (d *Document) push(s step) {
	s.selection, s.revision = d.selection, d.revision
	d.undo, d.redo = append(d.undo, s), nil
}

// SetRules changes the rules that the level is checked by, outside the history.
func (d *Document) SetRules(rules model.Rules) {
	if next := d.level.WithRules(rules); next != d.level {
		d.Cancel()
		d.level = next
	}
}

// Undo takes back the last edit, and returns its label or "".
func (d *Document) Undo() string { return d.moveInHistory(&d.undo, &d.redo) }

// Redo makes the last undone edit again, and returns its label or "".
func (d *Document) Redo() string { return d.moveInHistory(&d.redo, &d.undo) }

// CanUndo reports whether there is an edit to take back.
func (d *Document) CanUndo() bool { return len(d.undo) > 0 }

// CanRedo reports whether there is an undone edit.
func (d *Document) CanRedo() bool { return len(d.redo) > 0 }

func (d *Document) moveInHistory(from, to *[]step) string {
	d.Cancel()
	last := len(*from) - 1
	if last < 0 {
		return ""
	}
	s := (*from)[last]
	(*from)[last] = step{} // so that its patch can be freed
	*from = (*from)[:last]

	back := step{label: s.label, selection: d.selection, revision: d.revision, defaults: d.swapDefaults(s.defaults)}
	if s.patch != nil {
		level := s.patch.apply(d.level)
		back.patch, d.level = diff(level, d.level), level
	}
	d.selection, d.revision = s.selection, s.revision
	*to = append(*to, back)
	return s.label
}

// Revision returns the present state's name, to be given to MarkSaved once that state is on the disk.
func (d *Document) Revision() Revision { return d.revision }

// MarkSaved records which state the file holds.
func (d *Document) MarkSaved(r Revision) { d.saved = r }

// MarkUnsaved records that no state is in a file.
func (d *Document) MarkUnsaved() { d.saved = -1 }

// Modified reports whether the level differs from the saved one. Undoing back to it clears the mark.
func (d *Document) Modified() bool { return d.revision != d.saved }
