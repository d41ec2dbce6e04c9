package workshop

import (
	"context"
	"fmt"
	"time"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/recovery"
	"cubber/editor/internal/words"
)

// journal keeps the recovery files in step with the unsaved pixels.
type journal struct {
	folder string
	files  *recovery.Journal
	kept   map[*openSheet]recovery.Sheet // What each file holds, without its time.
	lastID recovery.ID
}

func newJournal(host *feature.Host, folder string) *journal {
	report := func(err error) { host.Runner.Post(func() { host.Say(words.Sentence(err.Error())) }) }
	return &journal{folder: folder, files: recovery.Open(folder, report), kept: map[*openSheet]recovery.Sheet{}}
}

func (j *journal) newID() recovery.ID {
	j.lastID++
	return j.lastID
}

func (j *journal) keep(s *openSheet) {
	work := recovery.Sheet{Name: s.name, Folder: s.folder, Picture: s.history.Now(), Grid: s.grid}
	switch {
	case !s.modified():
		j.drop(s)
	case work != j.kept[s]:
		j.kept[s] = work
		work.Time = time.Now()
		j.files.Keep(s.id, work)
	}
}

func (j *journal) drop(s *openSheet) {
	if _, known := j.kept[s]; known {
		delete(j.kept, s)
		j.files.Drop(s.id)
	}
}

func restoredSheet(work recovery.Sheet) *openSheet {
	s := newSheet(work.Picture, work.Grid, work.Name, work.Folder)
	s.saved = nil
	return s
}

// OfferRecovery offers the pixels of editors that did not close properly.
func (f *Feature) OfferRecovery() {
	f.host.Jobs.RunUnasked("Looking for unsaved pixels", func(context.Context) func() {
		left := recovery.ClaimSheets(f.journal.folder)
		if len(left.Entries) == 0 {
			left.Release()
		}
		var sheets []*openSheet
		var names []string
		for _, work := range left.Entries {
			sheets = append(sheets, restoredSheet(work))
			names = append(names, fmt.Sprintf("%s, last edited %s", work.Name, work.Time.Local().Format("2 January, 15:04")))
		}
		return func() {
			if len(left.Errors) > 0 {
				f.host.Say(fmt.Sprintf("Cubber cannot restore some unsaved pixels: %v.", left.Errors[0]))
			}
			if len(sheets) == 0 {
				return
			}
			f.host.Ask(ask.Question{Title: "Restore your unsaved pixels?",
				Text: "Cubber did not close normally. It kept what you drew in these sheets:\n\n" + words.List(names),
				Answers: []ask.Answer{
					{Label: "Delete the changes", Then: left.Discard},
					{Label: "Ask next time", Then: left.Release, Escape: true},
					{Label: "Restore", Then: func() { f.restore(sheets, left) }, Enter: true},
				}})
		}
	})
}

func (f *Feature) restore(sheets []*openSheet, left *recovery.Left[recovery.Sheet]) {
	for _, s := range sheets {
		f.add(s)
		f.journal.keep(s)
	}
	f.host.Jobs.RunToEnd("Restoring your pixels", func(context.Context) func() {
		if f.journal.files.Flush() { // The old copy goes only once there is a new one.
			left.Discard()
		} else {
			left.Release()
		}
		return func() {}
	})
}
