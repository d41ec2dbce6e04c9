package editor

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/editor/internal/words"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/model"
)

// folder returns where file dialogs start.
func (e *editor) folder() string {
	switch {
	case e.tab.Path != "":
		return filepath.Dir(e.tab.Path)
	case e.tab.Project.Root != "" && e.tab.Settings().MapsFolder == "":
		return cmp.Or(e.usualFolder(), e.tab.Project.Root)
	case e.tab.Project.Root != "":
		return filepath.Join(e.tab.Project.Root, e.tab.Settings().MapsFolder)
	case len(e.prefs.Recent) > 0:
		return filepath.Dir(e.prefs.Recent[0])
	}
	folder, _ := os.Getwd() // without one, the dialog chooses
	return folder
}

// usualFolder returns where the active level's game has most of its valid maps, if that is known.
func (e *editor) usualFolder() (folder string) {
	if e.games.browser.Project.Root != e.tab.Project.Root {
		return ""
	}
	counts := map[string]int{}
	for _, m := range e.games.browser.Maps {
		if dir := filepath.Dir(m.Path); m.Valid() {
			if counts[dir]++; counts[dir] > counts[folder] {
				folder = dir
			}
		}
	}
	return folder
}

func (e *editor) chooseAndOpen() {
	e.prompter.Choose(ask.OpenLevel(e.folder()),
		func(path string) { e.open(path) })
}

// open opens map files, and lists the maps of a folder.
func (e *editor) open(paths ...string) { e.openThen(func() {}, paths...) }

func (e *editor) openThen(then func(), paths ...string) {
	defaults := e.prefs.Scene
	e.jobs.Run("Opening", func(ctx context.Context) func() {
		files, root := mapsAmong(ctx, paths)
		sheets, failures := load(ctx, files, defaults)
		return func() {
			if ctx.Err() != nil {
				return
			}
			for _, s := range sheets {
				e.show(s)
				e.prefs.Remember(s.Path)
				if s.ProjectErr != nil {
					failures = append(failures, words.Sentence(s.ProjectErr.Error())+" The default settings are used.")
				}
			}
			e.prefs.Save()
			if e.display(); root != "" {
				e.showFolder(root)
			}
			if failures = slices.Compact(failures); len(failures) > 0 {
				e.dialogs.Tell("Not everything could be read", strings.Join(failures[:min(len(failures), 6)], "\n\n"))
			} else {
				then()
			}
		}
	})
}

func load(ctx context.Context, files []string, defaults model.Scene) (sheets []*document.Document, failures []string) {
	for _, file := range files {
		if ctx.Err() != nil {
			break
		}
		if s, err := document.Open(file, defaults); err != nil {
			failures = append(failures, words.Sentence(err.Error()))
		} else {
			sheets = append(sheets, s)
		}
	}
	return sheets, failures
}

// show goes to the tab that has the sheet's file, or opens one.
func (e *editor) show(s *document.Document) {
	if t := e.tabOf(s.Path); t != nil {
		e.activate(t)
		return
	}
	e.addOwn(s)
	if verdict, _ := s.Verdict(); !verdict.Valid() {
		e.pages.Switch(e.problems.Object)
	}
}

func (e *editor) tabOf(path string) *tab {
	if i := slices.IndexFunc(e.tabs, func(t *tab) bool { return t.Path == path }); i >= 0 && path != "" {
		return e.tabs[i]
	}
	return nil
}

// mapsAmong puts in a folder's place its first map, and returns the last such game's folder.
func mapsAmong(ctx context.Context, paths []string) (files []string, root string) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		game, _ := project.In(path) // the list of maps says what is wrong with it
		found, _, _ := game.Maps(ctx)
		files, root = append(files, found[:min(len(found), 1)]...), game.Root
	}
	return files, root
}

// reopenTabs brings back the last run's files, or shows both samples.
func (e *editor) reopenTabs() {
	paths, active, defaults := e.prefs.Tabs, e.prefs.ActiveTab, e.prefs.Scene
	if len(paths) == 0 {
		e.addSample(model.Cub, false)
		e.activate(e.tabs[0])
		return
	}
	e.jobs.Run("Opening the last levels", func(ctx context.Context) func() {
		sheets, failures := load(ctx, paths, defaults)
		return func() {
			for _, s := range sheets {
				e.show(s)
			}
			if t := e.tabOf(paths[max(0, min(active, len(paths)-1))]); t != nil {
				e.activate(t)
			}
			if len(failures) > 0 {
				e.say(failures[0])
			}
		}
	})
}

// dropped opens maps. An image goes to the texture field that it lands on, else to the texture form.
func (e *editor) dropped(at fyne.Position, items []fyne.URI) {
	if e.dialogs.Top() != nil {
		return
	}
	var maps, images []string
	for _, item := range items {
		if _, isImage := texture.FormatOf(item.Path()); isImage {
			images = append(images, filepath.FromSlash(item.Path()))
		} else {
			maps = append(maps, filepath.FromSlash(item.Path()))
		}
	}
	if len(maps) > 0 {
		e.open(maps...)
	} else if id, onField := e.scene.TextureAt(at); len(images) > 0 && onField && !e.building {
		e.useTexture(id, images[0])
	} else if len(images) > 0 {
		e.makeTexture(images[0])
	}
}
