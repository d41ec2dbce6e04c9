package workspace

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/atomicfile"
	"cubber/model"
)

// Start opens the first levels: these files or, with none, those of the last run.
// It then offers the work that an earlier run has left unsaved.
func (w *Workspace) Start(files []string) {
	switch {
	case len(files) > 0:
		w.Open(files...)
	case len(w.needs.Prefs.Tabs) > 0:
		w.reopenTabs()
	}
	w.journal.offerRecovery()
}

// LevelFolder returns where a dialog for a level's file should start, or "" if nothing tells.
func (w *Workspace) LevelFolder() string { return w.Projects.LevelFolder(w.active.Place) }

// ChooseLevel asks for a level, and opens it.
func (w *Workspace) ChooseLevel() {
	w.needs.User.Choose(ask.OpenLevel(w.LevelFolder()), func(path string) { w.Open(path) })
}

// ChooseFolder asks for a game folder, and opens it.
func (w *Workspace) ChooseFolder() {
	w.needs.User.Choose(ask.GameFolder(), func(path string) { w.Open(path) })
}

// Open opens levels and game folders.
func (w *Workspace) Open(paths ...string) { w.OpenThen(func() {}, paths...) }

// OpenThen is Open, and calls then if all of them could be read.
func (w *Workspace) OpenThen(then func(), paths ...string) {
	loader := w.Projects.Loader()
	w.needs.Jobs.Run("Opening", func(ctx context.Context) func() {
		var files []string
		var folder openedFolder
		for _, path := range paths {
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				folder = readFolder(ctx, path)
				files = append(files, folder.firstLevel...)
			} else {
				files = append(files, path)
			}
		}
		docs, failures := w.read(ctx, loader, files)
		return func() {
			for _, doc := range docs {
				if err := w.show(doc); err != nil {
					failures = append(failures, words.Sentence(err.Error())+" Cubber uses the default settings.")
				}
				w.needs.Prefs.Remember(doc.Path)
			}
			w.needs.Prefs.Save()
			if folder.root != "" {
				w.showFolder(folder)
			}
			if len(failures) == 0 {
				then()
				return
			}
			failures = slices.Compact(failures)
			w.needs.User.Ask(ask.Message("Cubber cannot read everything", strings.Join(failures[:min(len(failures), 6)], "\n\n")))
		}
	})
}

// read runs in a job.
func (w *Workspace) read(ctx context.Context, loader projects.Loader, files []string) (docs []*document.Document, failures []string) {
	for i, file := range files {
		if ctx.Err() != nil {
			break
		}
		w.needs.Jobs.Count(i+1, len(files))
		atomicfile.RemoveLeftovers(file)
		if doc, err := document.Open(loader, file); err != nil {
			failures = append(failures, words.Sentence(err.Error()))
		} else {
			docs = append(docs, doc)
		}
	}
	return docs, failures
}

// show goes to the tab that has the document's file, or opens one.
func (w *Workspace) show(doc *document.Document) error {
	if open := w.documentAt(doc.Path); open != nil {
		w.Activate(open)
		return nil
	}
	return w.addOwn(doc)
}

func (w *Workspace) showFolder(folder openedFolder) {
	w.useFolder(folder)
	if len(folder.firstLevel) == 0 {
		format := w.active.Level().Format
		if folder.findings != nil {
			format = folder.findings.Format
		}
		w.OpenSample(format, false)
	}
	w.notify(FolderOpened, w.active)
}

func (w *Workspace) reopenTabs() {
	paths, active, loader := w.needs.Prefs.Tabs, w.needs.Prefs.ActiveTab, w.Projects.Loader()
	w.needs.Jobs.Run("Opening your last levels", func(ctx context.Context) func() {
		docs, failures := w.read(ctx, loader, paths)
		return func() {
			for _, doc := range docs {
				if err := w.show(doc); err != nil {
					failures = append(failures, words.Sentence(err.Error()))
				}
			}
			w.Activate(w.documentAt(paths[active]))
			if len(failures) > 0 {
				w.say(failures[0])
			}
		}
	})
}

// NewLevel is a level that has no file yet.
type NewLevel struct {
	Level     *model.Level
	Name      string          // It is "untitled" and a number if this is empty.
	HoldsWork bool            // It counts as modified from the start.
	Beside    *projects.Place // It belongs to the game of this place. Nil stands for the active level's.
	Then      func(*document.Document)
}

// Create opens a new level. It belongs to the game that is being worked on, if there is one.
func (w *Workspace) Create(n NewLevel) {
	if n.Name == "" {
		w.untitled++
		n.Name = fmt.Sprintf("untitled%d%s", w.untitled, n.Level.Format.Extension())
	}
	loader, place := w.Projects.Loader(), w.Projects.Beside(*cmp.Or(n.Beside, &w.active.Place))
	w.needs.Jobs.RunToEnd(fmt.Sprintf("Making %s", n.Name), func(context.Context) func() {
		doc := document.New(loader, n.Name, n.Level, place)
		if n.HoldsWork {
			doc.Edits.MarkUnsaved()
		}
		return func() {
			_ = w.addOwn(doc) // The user has heard what is wrong with this game's cubber.toml.
			if n.Then != nil {
				n.Then(doc)
			}
		}
	})
}

// WithWholePaths lets a level leave its game folder and keep its textures. The built-in ones need no folder.
func WithWholePaths(level *model.Level, root string) *model.Level {
	for id, value := range level.Scene() {
		if id.IsTexture() && root != "" && value != "" && !export.IsBuiltin(value) {
			level = level.WithValue(id, filepath.Clean(export.Resolve(value, root)))
		}
	}
	return level
}
