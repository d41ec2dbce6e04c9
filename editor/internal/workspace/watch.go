package workspace

import (
	"fmt"

	"cubber/editor/internal/ask"
)

// CheckDisk looks for changes by other programs.
func (w *Workspace) CheckDisk() {
	for _, doc := range w.docs {
		doc.CheckDisk()
	}
	w.notify(DiskChecked, w.active)
}

func (w *Workspace) watchFiles() {
	var files []string
	for _, doc := range w.docs {
		files = append(files, doc.Files()...)
	}
	w.watcher.Watch(files)
}

// askAboutConflict waits until the level is in front and the user is not in the middle of anything.
func (w *Workspace) askAboutConflict() {
	doc := w.active
	if !doc.Conflict() || w.needs.User.Asking() || doc.Edits.Dragging() || w.needs.Jobs.Busy() {
		return
	}
	w.needs.User.Ask(ask.Question{Title: fmt.Sprintf("Another program changed %s", doc.Name),
		Text: "You also have unsaved changes here. If you load the new version, Undo brings your changes back.",
		Answers: []ask.Answer{
			{Label: "Load the new version", Then: func() { doc.Resolve(true) }},
			{Label: "Keep my changes", Then: func() { doc.Resolve(false) }, Enter: true, Escape: true},
		}})
}
