// Package filetext is the Text panel, in which the level's file is shown and typed.
package filetext

import (
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/leveltext"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/model/edit"
)

// Feature is the Text panel.
type Feature struct {
	feature.Base
	host *feature.Host
	page *ui.Page
	grid *grid.Widget

	texts workspace.PerDocument[leveltext.Text]
	run   edit.Run // The keys of one run make one undo step.
	area  *textArea
	note  *ui.Text
	panel *fyne.Container
}

// New fills the page.
func New(host *feature.Host, page *ui.Page, g *grid.Widget) *Feature {
	f := &Feature{host: host, page: page, grid: g, texts: workspace.Track[leveltext.Text](host.Workspace), note: ui.NewNote("", feature.PanelWidth)}
	f.area = newTextArea(f.change, f.moved)
	f.panel = ui.Ends(nil, f.area.object, ui.Column(0, ui.Divider(), ui.Pad(10, 5, f.note)))
	page.SetContent(f.panel)
	return f
}

// Typing reports whether the text has the keyboard.
func (f *Feature) Typing() bool { return f.host.Canvas.Focused() == f.area }

// Update takes up what has changed the level elsewhere.
func (f *Feature) Update() {
	if !f.page.Shown() {
		if f.Typing() {
			f.host.FocusLevel()
		}
		return
	}
	text, level := f.texts.Active(), f.host.Doc().Level()
	if text.Level() != level {
		text.Show(level)
		f.endRun()
	}
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if !f.page.Shown() {
		f.grid.SetCaret(nil)
		f.area.display(nil, nil) // A closed level must not stay in memory.
		return
	}
	text, colours := f.texts.Active(), map[int]fyne.ThemeColorName{}
	if text.Level() == nil { // The page was shown after its Update, so another round follows.
		return
	}
	for _, p := range slices.Backward(f.host.Doc().Problems()) { // Errors come last, so that they win.
		colours[p.Line-1] = ui.StatusOf(p).Colour()
	}
	if note := f.noteOn(text); note != f.note.Value() {
		f.note.Set(note)
		f.panel.Refresh()
	}
	f.area.display(text, colours)
	if cell, onMap := text.Cell(); onMap && f.area.focused {
		f.grid.SetCaret(&cell)
	} else {
		f.grid.SetCaret(nil)
	}
}

func (f *Feature) noteOn(text *leveltext.Text) string {
	switch {
	case !text.Editable():
		return words.Sentence(leveltext.ErrTooLong.Error())
	case f.area.focused:
		return "Press Esc to go back to the grid."
	}
	return "This is your file. Click in it and type."
}

// ShowLine brings up the panel and puts the caret in a line, counted from 1.
func (f *Feature) ShowLine(line int) {
	f.page.Show()
	f.host.Changed()
	f.texts.Active().MoveTo(leveltext.Position{Line: line - 1}, false)
	f.moved()
	f.area.revealCaret()
}

// change makes an edit of the text an edit of the level.
func (f *Feature) change(apply func(*leveltext.Text) error) {
	text, edits := f.texts.Active(), f.host.Doc().Edits
	err := apply(text)
	if err != nil {
		f.host.Say(words.Sentence(err.Error()))
		return
	}
	edits.ApplyRun("Type", text.Level(), f.run)
	text.Show(edits.Level()) // It is the same text, so the run goes on.
	f.host.Changed()
}

func (f *Feature) moved() {
	f.endRun()
	f.host.Changed()
}

// endRun counts down, since the Scene panel's runs count up and must not join these.
func (f *Feature) endRun() { f.run-- }
