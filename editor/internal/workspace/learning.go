package workspace

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/internal/learn"
)

// learner reads each game folder once, one at a time. It reads one again after Cubber has moved or removed a map there.
type learner struct {
	tried map[string]bool
	busy  bool
}

// learnActiveGame reads the game of the level in front, however that level came there.
func (w *Workspace) learnActiveGame() {
	game, path := w.active.Game(), w.active.Path
	if game.Folder == "" || w.learner.busy || w.learner.tried[game.Folder] {
		return
	}
	w.learner.busy, w.learner.tried[game.Folder] = true, true
	w.needs.Runner.Go(context.Background(), func(ctx context.Context) func() {
		var findings *learn.Findings
		if path == "" || game.File != "" || game.Findings != nil {
			findings, _ = learn.Game(ctx, game.Folder) // A level need not be in any game.
		} else {
			findings, _ = learn.Around(ctx, path)
		}
		return func() {
			w.learner.busy = false
			if findings != nil {
				w.learner.tried[findings.Root] = true
				w.Projects.NoteFindings(findings)
			}
		}
	})
}

// openedFolder is a folder that the user has chosen, with what it holds.
type openedFolder struct {
	root       string
	findings   *learn.Findings // It is nil if there is no game.
	err        error           // Why there is none.
	firstLevel []string        // It has one path, or none.
}

// readFolder runs in a job.
func readFolder(ctx context.Context, path string) openedFolder {
	game, _ := project.In(path) // The list of levels says what is wrong with it.
	folder := openedFolder{root: game.Root}
	folder.findings, folder.err = learn.Game(ctx, game.Root)
	if folder.findings != nil && game.File == "" {
		folder.root = folder.findings.Root
	}
	if folder.findings != nil && len(folder.findings.Levels) > 0 {
		folder.firstLevel = folder.findings.Levels[:1]
		return folder
	}
	found, _, _ := game.Maps(ctx)
	found = slices.DeleteFunc(found, func(file string) bool {
		name, _ := export.PathFrom(game.Root, file)
		return learn.IsTestMap(name) || testpack.Holds(file)
	})
	folder.firstLevel = found[:min(len(found), 1)]
	return folder
}

// useFolder makes a folder the game of the levels that have none.
func (w *Workspace) useFolder(folder openedFolder) {
	w.learner.tried[folder.root] = true
	w.Projects.OpenFolder(folder.root)
	w.needs.Prefs.Remember(folder.root)
	w.needs.Prefs.Save()
	if folder.findings != nil {
		w.learner.tried[folder.findings.Root] = true
		w.Projects.NoteFindings(folder.findings)
	} else if errors.Is(folder.err, learn.ErrSeveralGames) {
		w.say(fmt.Sprintf("There are several games in %s. Open the folder of one of them.", words.Path(folder.root)))
	} else {
		w.say(fmt.Sprintf("Cubber found no so_long or cub3D in %s. It looked for a Makefile, C files and levels.", words.Path(folder.root)))
	}
}

// ChooseFolderFor asks for a game folder, gives it to a level that has none, and calls then. It opens no other level.
func (w *Workspace) ChooseFolderFor(doc *document.Document, then func()) {
	w.needs.User.Choose(ask.GameFolder(), func(path string) { w.ReadGame(path, func() { w.join(doc, then) }) })
}

// ReadGame reads a game folder, also one that has been read before, and calls then.
func (w *Workspace) ReadGame(path string, then func()) {
	w.needs.Jobs.Run("Reading your game", func(ctx context.Context) func() {
		folder := readFolder(ctx, path)
		return func() {
			w.useFolder(folder)
			then()
		}
	})
}

// join is Document.Join, but calls then once the game's cubber.toml has been read.
func (w *Workspace) join(doc *document.Document, then func()) {
	place, level := doc.Place, doc.Level()
	if place.Path != "" {
		then()
		return
	}
	place.Root = w.Projects.Opened()
	w.needs.Jobs.RunToEnd("Reading your game", func(context.Context) func() {
		found := projects.Find(place, level)
		return func() {
			doc.TakeGame(found)
			doc.Update()
			then()
		}
	})
}
