package workspace

import (
	"fmt"
	"slices"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/document"
)

// Close closes a level, and asks first if it has unsaved changes.
// It waits for a save that is under way, since that decides whether there is anything to lose.
func (w *Workspace) Close(doc *document.Document) {
	w.needs.Jobs.RunInTurn("Closing", func() background.Work {
		w.askToSave(doc, func() { w.remove(doc) })
		return nil
	})
}

// Quit asks about each modified level in turn, and then calls exit. Cancelling at any point leaves all of them open.
func (w *Workspace) Quit(exit func()) { w.quitAfter(slices.Clone(w.docs), exit) }

func (w *Workspace) quitAfter(unasked []*document.Document, exit func()) {
	if len(unasked) == 0 {
		w.rememberTabs() // The last answer may have given a level its file.
		w.quitting = true
		for _, doc := range w.docs {
			doc.Close()
			w.journal.drop(doc)
		}
		exit()
		return
	}
	var more []ask.Answer
	if slices.ContainsFunc(unasked[1:], func(doc *document.Document) bool { return doc.Edits.Modified() }) {
		more = []ask.Answer{{Label: "Quit and save none", Then: func() { w.quitAfter(nil, exit) }}}
	}
	w.askToSave(unasked[0], func() { w.quitAfter(unasked[1:], exit) }, more...)
}

// askToSave calls then once the level has nothing to lose, or the user has given that up.
func (w *Workspace) askToSave(doc *document.Document, then func(), more ...ask.Answer) {
	if !doc.Edits.Modified() || !w.isOpen(doc) {
		then()
		return
	}
	save := func() { w.Save(doc, func() { w.askToSave(doc, then, more...) }) }
	w.Activate(doc)
	w.needs.User.Ask(ask.Question{Title: fmt.Sprintf("Save %s?", doc.Name), Text: "If you do not save, you will lose your changes.",
		Answers: slices.Concat(more, []ask.Answer{{Label: "Don't save", Then: then}, ask.Cancel(), {Label: "Save", Then: save, Enter: true}})})
}
