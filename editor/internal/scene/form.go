// Package scene is the form for a level's textures and colours.
package scene

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/document"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

// State is what the form shows.
type State struct {
	Scene    model.Scene
	Textures export.Textures
	Problems []model.Problem
	Is2020   bool
	Fields   []document.Field // the game's own
	Unread   []string         // why the game's own pictures are not shown
	Note     string           // where the scene is kept, if not in the level
}

// Form edits a scene. Every valid keystroke is reported at once.
type Form struct {
	Object *container.Scroll

	OnSet     func(id model.Element, value string, run edit.Run) // edits of one run make one undo step
	OnAbandon func(edit.Run)                                     // what was set in this run is not what the user means
	OnBrowse  func(model.Element)                                // for a texture file
	OnAdapt   func(model.Element)                                // scale or cut a texture

	hints        *ui.Hints
	dialogs      *ui.Dialogs
	rows         *fyne.Container
	note, unread *ui.Text
	fields       []*field
	state        State
	run          edit.Run
}

// NewForm returns an empty form.
func NewForm(hints *ui.Hints, dialogs *ui.Dialogs) *Form {
	f := &Form{hints: hints, dialogs: dialogs, note: ui.NewNote("", formWidth), unread: ui.NewNote("", formWidth).In(ui.Warning), rows: ui.Column(5)}
	f.Object = container.NewVScroll(ui.Pad(10, 8, ui.Column(5, f.unread, f.rows, f.note)))
	return f
}

// Display shows a state. The field being typed in keeps its text.
func (f *Form) Display(state State) {
	f.state = state
	f.note.Say(state.Note)
	var reasons []string
	for _, reason := range state.Unread {
		reasons = append(reasons, words.Sentence(reason))
	}
	f.unread.Say(strings.Join(reasons, "\n"))
	specs := specsOf(state)
	if !slices.EqualFunc(specs, f.fields, func(s spec, row *field) bool { return s == row.spec }) {
		defer f.Object.Refresh()
		f.fields, f.rows.Objects = nil, nil
		for _, s := range specs {
			row := f.newField(s)
			f.fields, f.rows.Objects = append(f.fields, row), append(f.rows.Objects, row.object)
		}
	}
	for _, field := range f.fields {
		field.display(state)
	}
}

// Revert drops what was typed but could not be used, and reports whether there was any.
// It also makes the next Display replace the text being typed, as an undo must.
func (f *Form) Revert() (dropped bool) {
	f.newRun()
	for _, field := range f.fields {
		dropped = dropped || field.typingError != nil
		field.typingError, field.typing = nil, false
	}
	f.Display(f.state)
	return dropped
}

// Field returns the entry of an element, or nil if the form does not show it.
func (f *Form) Field(id model.Element) *ui.Entry {
	for _, field := range f.fields {
		if field.ID == id {
			return field.entry
		}
	}
	return nil
}

// TextureAt returns the texture whose field is at a place of the window.
func (f *Form) TextureAt(at fyne.Position) (model.Element, bool) {
	covers := func(object fyne.CanvasObject) bool {
		inner, size := at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(object)), object.Size()
		return object.Visible() && inner.X >= 0 && inner.Y >= 0 && inner.X < size.Width && inner.Y < size.Height
	}
	for _, field := range f.fields {
		if field.takesTexture() && covers(f.Object) && covers(field.object) {
			return field.ID, true
		}
	}
	return "", false
}

func (f *Form) newRun() edit.Run {
	f.run++
	return f.run
}
