package workspace

import (
	"context"
	"fmt"
	"time"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/editor/internal/recovery"
	"cubber/editor/internal/words"
)

// journal keeps the recovery files in step with the unsaved work, and offers what an earlier run has left.
type journal struct {
	workspace *Workspace
	files     *recovery.Journal
	kept      map[*document.Document]keptWork
	lastID    recovery.ID
}

// keptWork is what a recovery file holds, without its time.
type keptWork struct {
	id    recovery.ID
	entry recovery.Entry
}

func newJournal(w *Workspace) *journal {
	report := func(err error) { w.needs.Runner.Post(func() { w.say(words.Sentence(err.Error())) }) }
	return &journal{workspace: w, files: recovery.Open(w.needs.RecoveryFolder, report), kept: map[*document.Document]keptWork{}}
}

func (j *journal) keep(doc *document.Document) {
	entry, unsaved := doc.Unsaved()
	if !unsaved {
		j.drop(doc)
		return
	}
	kept, known := j.kept[doc]
	if !known {
		j.lastID++
		kept.id = j.lastID
	}
	if entry != kept.entry {
		j.kept[doc] = keptWork{kept.id, entry}
		entry.Time = time.Now()
		j.files.Keep(kept.id, entry)
	}
}

func (j *journal) drop(doc *document.Document) {
	if kept, known := j.kept[doc]; known {
		delete(j.kept, doc)
		j.files.Drop(kept.id)
	}
}

// offerRecovery offers the work of editors that did not close properly.
func (j *journal) offerRecovery() {
	w := j.workspace
	w.needs.Jobs.RunUnasked("Looking for unsaved work", func(context.Context) func() {
		orphans := recovery.Claim(w.needs.RecoveryFolder)
		if len(orphans.Entries) == 0 {
			orphans.Release()
		}
		return func() {
			if len(orphans.Errors) > 0 {
				w.say(fmt.Sprintf("Cubber cannot restore some unsaved work: %v.", orphans.Errors[0]))
			}
			if len(orphans.Entries) > 0 {
				j.askToRestore(orphans)
			}
		}
	})
}

func (j *journal) askToRestore(orphans *recovery.Orphans) {
	w := j.workspace
	var levels []string
	for _, entry := range orphans.Entries {
		levels = append(levels, fmt.Sprintf("%s, last edited %s", entry.Name, entry.Time.Local().Format("2 January, 15:04")))
	}
	w.needs.User.Ask(ask.Question{Title: "Restore your unsaved work?",
		Text: "Cubber did not close normally. It kept your changes to these levels:\n\n" + words.List(levels),
		Answers: []ask.Answer{
			{Label: "Delete the changes", Then: orphans.Discard},
			{Label: "Ask next time", Then: orphans.Release, Escape: true},
			{Label: "Restore", Then: func() { j.restore(orphans) }, Enter: true},
		}})
}

func (j *journal) restore(orphans *recovery.Orphans) {
	w := j.workspace
	const title = "Restoring your work"
	loader := w.Projects.Loader()
	w.needs.Jobs.RunToEnd(title, func(context.Context) func() {
		var docs []*document.Document
		for i, entry := range orphans.Entries {
			w.needs.Jobs.Count(i+1, len(orphans.Entries))
			docs = append(docs, document.Recover(loader, entry))
		}
		return func() {
			for _, doc := range docs {
				saved := w.documentAt(doc.Path)
				if err := w.addOwn(doc); err != nil {
					w.say(words.Sentence(err.Error()))
				}
				if saved != nil && !saved.Edits.Modified() {
					w.remove(saved)
				}
				j.keep(doc)
			}
			w.needs.Jobs.RunToEnd(title, func(context.Context) func() {
				if j.files.Flush() { // The old copy goes only once there is a new one.
					orphans.Discard()
				} else {
					orphans.Release()
				}
				return w.CheckDisk
			})
		}
	})
}
