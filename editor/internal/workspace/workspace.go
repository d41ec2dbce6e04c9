// Package workspace holds the open levels, and opens, saves, closes, watches and recovers them.
// It knows no toolkit: it reaches the user through ask.User.
package workspace

import (
	"fmt"
	"slices"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/document"
	"cubber/editor/internal/jobs"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/watch"
	"cubber/editor/internal/words"
	"cubber/internal/load"
	"cubber/model"
)

// Needs is what a workspace is given.
type Needs struct {
	User           ask.User
	Runner         *background.Runner
	Jobs           *jobs.Queue
	Prefs          *prefs.Store
	RecoveryFolder string
}

// Workspace belongs to the UI goroutine. Once Begin has been called, it always has an active document.
type Workspace struct {
	Projects *projects.Projects
	Files    Files
	// OnOtherFormat is called when "Save as" names the other format, since saving never converts.
	OnOtherFormat func(doc *document.Document, path string)

	needs     Needs
	docs      []*document.Document
	active    *document.Document
	listeners map[Notice][]func(*document.Document)
	added     int // How many documents there have been.
	untitled  int
	quitting  bool

	learner learner
	journal *journal
	watcher *watch.Watcher
}

// New returns a workspace with no document, so that listeners can come first.
func New(needs Needs) *Workspace {
	w := &Workspace{needs: needs, learner: learner{tried: map[string]bool{}}, listeners: map[Notice][]func(*document.Document){},
		Projects: projects.New(needs.Runner, needs.Prefs, load.NewCache())}
	w.Projects.OnWritten = func(err error) {
		if err != nil {
			w.say(words.Sentence(fmt.Sprintf("the default scene is not saved: %v", err)))
		}
		w.CheckDisk() // This replaces any check that read the file before the write.
	}
	w.Files = Files{w}
	w.journal = newJournal(w)
	w.watcher = watch.New(func() { needs.Runner.Post(w.CheckDisk) })
	return w
}

// Begin shows a sample, so that there is a level while the first real ones are read.
// If Start will have none to read, it adds the other sample and reports so.
func (w *Workspace) Begin(files []string) (empty bool) {
	w.OpenSample(model.Ber, false)
	empty = len(files)+len(w.needs.Prefs.Tabs) == 0
	if empty {
		w.OpenSample(model.Cub, false)
		w.Activate(w.docs[0])
	}
	return empty
}

// Shutdown writes what is still to be written. Unsaved work stays in the recovery files.
func (w *Workspace) Shutdown() error {
	w.journal.files.Close()
	w.watcher.Close()
	return w.Projects.Flush()
}

// Documents lists the open levels in the order of their tabs. Do not change the slice.
func (w *Workspace) Documents() []*document.Document { return w.docs }

// Active returns the level in front.
func (w *Workspace) Active() *document.Document { return w.active }

// Activate brings an open level to the front. What was begun in the other one is cancelled.
func (w *Workspace) Activate(doc *document.Document) {
	if w.isOpen(doc) {
		w.makeActive(doc)
		w.notify(Wanted, doc)
	}
}

func (w *Workspace) makeActive(doc *document.Document) {
	if doc == w.active {
		return
	}
	if w.active != nil {
		w.active.Edits.Cancel()
	}
	w.active = doc
	w.notify(Activated, doc)
}

// Update brings all that follows from the documents up to date. Call it after anything has changed.
func (w *Workspace) Update() {
	if w.quitting {
		return
	}
	opened := w.Projects.Opened()
	for _, doc := range w.docs {
		if doc.Root == "" && doc.Own == nil && opened != "" {
			doc.Join(opened)
		}
		doc.Update()
		w.journal.keep(doc)
	}
	w.active.Refresh()
	w.learnActiveGame()
	w.watchFiles()
	w.rememberTabs()
	w.askAboutConflict()
}

func (w *Workspace) say(message string) { w.needs.User.Say(message) }

func (w *Workspace) isOpen(doc *document.Document) bool { return slices.Contains(w.docs, doc) }

// documentAt returns the document that has a file open, or nil.
func (w *Workspace) documentAt(path string) *document.Document {
	if i := slices.IndexFunc(w.docs, func(doc *document.Document) bool { return doc.Path == path }); i >= 0 && path != "" {
		return w.docs[i]
	}
	return nil
}

// add opens a tab in front. The error says what is wrong with the level's cubber.toml.
func (w *Workspace) add(doc *document.Document) error {
	err := doc.Attach(w.needs.Runner, w.Projects, w.say)
	w.docs = append(w.docs, doc)
	w.added++
	w.notify(Added, doc)
	w.Activate(doc)
	return err
}

// addOwn is add for the user's own level, which takes the place of the samples if none was touched.
func (w *Workspace) addOwn(doc *document.Document) error {
	others := slices.Clone(w.docs)
	err := w.add(doc)
	isUsed := func(doc *document.Document) bool { return !isUntouchedSample(doc) }
	if !slices.ContainsFunc(others, isUsed) {
		for _, sample := range others {
			w.remove(sample)
		}
	}
	return err
}

// remove closes a tab without asking.
func (w *Workspace) remove(doc *document.Document) {
	at := slices.Index(w.docs, doc)
	if at < 0 {
		return
	}
	w.docs = slices.Delete(w.docs, at, at+1)
	if len(w.docs) == 0 {
		w.OpenSample(model.Ber, false)
	} else if w.active == doc {
		w.makeActive(w.docs[min(at, len(w.docs)-1)])
	}
	doc.Close()
	w.journal.drop(doc)
	w.notify(Closed, doc)
}

func (w *Workspace) rememberTabs() {
	if w.added == 1 && w.active.Path == "" { // The sample that shows first must not wipe out the list that is being opened.
		return
	}
	var paths []string
	for _, doc := range w.docs {
		if doc.Path != "" {
			paths = append(paths, doc.Path)
		}
	}
	store, active := w.needs.Prefs, max(0, slices.Index(paths, w.active.Path))
	if active != store.ActiveTab || !slices.Equal(paths, store.Tabs) {
		store.Tabs, store.ActiveTab = paths, active
		store.Save()
	}
}
