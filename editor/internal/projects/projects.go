// Package projects answers which settings hold for a level. Tabs and the list of levels both ask
// it, so they agree. It knows no toolkit.
//
// The first of these that exists is in force: the settings that the user has chosen for the
// game folder in this window, the level's own, those in cubber.toml, the subject's.
package projects

import (
	"cmp"
	"path/filepath"
	"reflect"

	"cubber/editor/internal/background"
	"cubber/editor/internal/prefs"
	"cubber/export/project"
	"cubber/internal/load"
	"cubber/model"
)

// Projects belongs to the UI goroutine.
type Projects struct {
	// OnWritten is called after a change to the default scene has gone to cubber.toml, or has failed to.
	OnWritten func(error)

	prefs        *prefs.Store
	cache        *load.Cache
	choices      *Choices
	files        map[string]storedFile
	levelFolders map[string]string // By game folder, where most of its valid levels are.
	scenes       sceneWriter
}

// storedFile is a cubber.toml as it was last read.
type storedFile struct {
	settings project.Settings
	err      error
}

// New returns projects that know no game yet.
func New(runner *background.Runner, store *prefs.Store, cache *load.Cache) *Projects {
	return &Projects{OnWritten: func(error) {}, prefs: store, cache: cache, choices: new(Choices),
		files: map[string]storedFile{}, levelFolders: map[string]string{},
		scenes: sceneWriter{runner: runner, waiting: map[string]model.Scene{}}}
}

// Of returns what is in force at a place.
func (p *Projects) Of(place Place) Game {
	return p.choices.apply(place, p.files[place.ProjectFile].settings, p.prefs.Scene)
}

// Learn takes note of a project that was read from the disk, and reports whether that was news.
func (p *Projects) Learn(found project.Project, err error) (changed bool) {
	read := storedFile{found.Settings, err}
	old, known := p.files[found.File]
	// While the scene is being written, what was read is already old.
	if found.File == "" || p.scenes.busyWith(found.File) || known && reflect.DeepEqual(old, read) {
		return false
	}
	p.files[found.File] = read
	return true
}

// Opened returns the game folder that the user has opened, or "".
func (p *Projects) Opened() string { return p.choices.opened }

// OpenFolder makes a folder the game of the levels that have none.
func (p *Projects) OpenFolder(root string) {
	next := *p.choices
	next.opened = root
	p.choices = &next
}

// FolderOf returns the game folder of a place or, if it has none, the opened one.
func (p *Projects) FolderOf(place Place) string { return cmp.Or(p.Of(place).Folder, p.Opened()) }

// SetMandatory chooses whether levels are checked without the bonus letters and header lines.
func (p *Projects) SetMandatory(on bool) {
	next := *p.choices
	next.mandatory = on
	p.choices = &next
}

// Use puts settings in force for this window only: for the place's game folder, or else for the place alone.
func (p *Projects) Use(place *Place, settings project.Settings) {
	if game := p.Of(*place); game.Folder == "" {
		place.Own = &settings
	} else {
		p.choices = p.choices.with(game.Folder, &unsaved{settings, game.base})
	}
}

// UseStored ends what Use began, once the settings are in cubber.toml.
func (p *Projects) UseStored(place *Place) {
	p.choices = p.choices.with(p.Of(*place).Folder, nil).with(place.Path, nil)
	place.Own = nil
}

// Move gives a place the path that its level was saved at. Its own settings go with it.
func (p *Projects) Move(place *Place, path string) {
	if own := p.choices.ownOf(*place); own != nil && path != place.Path {
		p.choices = p.choices.with(path, own)
	}
	place.Path, place.Own = path, nil
}

// Beside returns the place of a new level that is made while one at this place is in front.
// It belongs to the same game only if the user has shown that the folder is one.
func (p *Projects) Beside(place Place) Place {
	game := p.Of(place)
	if game.Folder != "" && (game.File != "" || game.Folder == p.Opened() || p.choices.unsaved[game.Folder] != nil) {
		return Place{Root: game.Folder}
	}
	if own := p.choices.ownOf(place); own != nil {
		return Place{Own: &own.settings}
	}
	return Place{}
}

// NoteLevelFolder records where a game keeps most of its valid levels.
func (p *Projects) NoteLevelFolder(root, folder string) { p.levelFolders[root] = folder }

// LevelFolder returns where a level at this place would be saved, or "" if nothing tells.
func (p *Projects) LevelFolder(place Place) string {
	switch game := p.Of(place); {
	case place.Path != "":
		return filepath.Dir(place.Path)
	case game.Root != "" && game.MapsFolder != "":
		return filepath.Join(game.Root, game.MapsFolder)
	}
	return cmp.Or(p.levelFolders[place.Root], place.Root)
}

// Trusted returns the command that the user has typed or agreed to run in a game folder.
func (p *Projects) Trusted(folder string) string { return p.prefs.Commands[folder] }

// Trust records such a command.
func (p *Projects) Trust(folder, command string) {
	if p.prefs.Commands == nil {
		p.prefs.Commands = map[string]string{}
	}
	p.prefs.Commands[folder] = command
	p.prefs.Save()
}
