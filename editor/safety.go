package editor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"cubber/editor/internal/document"
	"cubber/editor/internal/recovery"
	"cubber/editor/internal/ui"
)

// keepSafe keeps a tab's recovery file in step with its unsaved work.
func (e *editor) keepSafe(t *tab) {
	switch entry, unsaved := t.Unsaved(); {
	case unsaved && entry != t.kept:
		t.kept, entry.Time = entry, time.Now()
		e.journal.Keep(t.id, entry)
	case !unsaved && t.kept.Level != nil:
		t.kept = recovery.Entry{}
		e.journal.Drop(t.id)
	}
}

// offerRecovery offers the work of editors that did not close properly.
func (e *editor) offerRecovery() {
	e.jobs.RunToEnd("Looking for unsaved work", func(context.Context) func() {
		orphans := recovery.Claim(e.recoveryFolder())
		if len(orphans.Entries) == 0 {
			orphans.Release()
		}
		return func() {
			if len(orphans.Errors) > 0 {
				e.say("Some unsaved work cannot be read, and is left where it is: " + orphans.Errors[0].Error() + ".")
			}
			if len(orphans.Entries) > 0 {
				e.askToRecover(orphans)
			}
		}
	})
}

func (e *editor) askToRecover(orphans *recovery.Orphans) {
	const listed = 8
	lines := []string{"Cubber did not close properly, and kept your changes to:", ""}
	for _, entry := range orphans.Entries[:min(len(orphans.Entries), listed)] {
		lines = append(lines, fmt.Sprintf("%s, last edited %s", entry.Name, entry.Time.Local().Format("2 January, 15:04")))
	}
	if more := len(orphans.Entries) - listed; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	d := ui.Message("Restore your unsaved work?", strings.Join(lines, "\n"))
	d.Escape = func() {
		d.Close()
		orphans.Release()
	}
	d.Button("Discard it", ui.Plain, orphans.Discard)
	d.Action("Ask next time", ui.Plain, d.Escape)
	d.Button("Restore", ui.Primary, func() { e.restore(orphans) })
	e.dialogs.Show(d)
}

func (e *editor) restore(orphans *recovery.Orphans) {
	defaults := e.prefs.Scene
	e.jobs.RunToEnd("Restoring", func(context.Context) func() {
		var sheets []*document.Document
		for _, entry := range orphans.Entries {
			sheets = append(sheets, document.Recover(entry, defaults))
		}
		return func() {
			for _, s := range sheets {
				saved := e.tabOf(s.Path)
				if e.addOwn(s); saved != nil && !saved.Doc.Modified() {
					e.remove(saved)
				}
			}
			e.jobs.RunToEnd("Restoring", func(context.Context) func() {
				if e.journal.Flush() { // the old copy goes only once there is a new one
					orphans.Discard()
				} else {
					orphans.Release()
				}
				return e.checkDisk
			})
		}
	})
}

func (e *editor) watchFiles() {
	var files []string
	for _, t := range e.tabs {
		files = append(files, t.Files()...)
	}
	if !slices.Equal(files, e.watched) {
		e.watched = files
		e.watcher.Watch(files)
	}
}

func (e *editor) checkDisk() {
	e.games.browser.Rescan()
	for _, t := range e.tabs {
		t.CheckDisk()
	}
}

// askAboutConflict waits for a quiet moment: the tab in front, no dialog, no drag.
func (e *editor) askAboutConflict() {
	t := e.tab
	if !t.Conflict() || e.dialogs.Top() != nil || t.Doc.Dragging() || e.jobs.Busy() {
		return
	}
	d := ui.Message(t.Name+" has changed on the disk", "It has unsaved changes here too. If you reload it, Undo brings yours back.")
	answer := func(reload bool) func() {
		return func() {
			t.Resolve(reload)
			d.Close()
		}
	}
	d.Escape = answer(false)
	d.Action("Reload it", ui.Plain, answer(true))
	d.Action("Keep mine", ui.Primary, d.Escape)
	e.dialogs.Show(d)
}
