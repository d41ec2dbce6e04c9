// Package projects answers which settings hold for a level. Tabs and the list of levels both ask
// it, so they agree. It knows no toolkit.
//
// For each setting, the first of these that has it is in force: what the user has chosen in this
// window, the level's own, cubber.toml, what the user has accepted for the folder, what Cubber has
// learned there, the subject.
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
	games        map[Place]*Game // It holds answers until anything changes, so that their pointers can be compared.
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
	return &Projects{OnWritten: func(error) {}, prefs: store, cache: cache, choices: rememberedChoices(store), games: map[Place]*Game{},
		files: map[string]storedFile{}, levelFolders: map[string]string{},
		scenes: sceneWriter{runner: runner, waiting: map[string]model.Scene{}}}
}

// Of returns what is in force at a place.
func (p *Projects) Of(place Place) *Game {
	game, known := p.games[place]
	if !known {
		game = p.choices.apply(place, p.files[place.ProjectFile].settings, p.prefs.Scene)
		p.games[place] = game
	}
	return game
}

// change replaces the choices by an edited copy. edit must replace maps, not write to them.
func (p *Projects) change(edit func(*Choices)) {
	next := *p.choices
	edit(&next)
	p.choices = &next
	clear(p.games)
}

// FileIn returns the cubber.toml of a game folder, or "" if none has been read there.
func (p *Projects) FileIn(folder string) string {
	file := filepath.Join(folder, project.FileName)
	if _, known := p.files[file]; !known {
		return ""
	}
	return file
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
	clear(p.games)
	return true
}

// Opened returns the game folder that the user has opened, or "".
func (p *Projects) Opened() string { return p.choices.opened }

// OpenFolder makes a folder the game of the levels that have none.
func (p *Projects) OpenFolder(root string) { p.change(func(c *Choices) { c.opened = root }) }

// FolderOf returns the game folder of a place or, if it has none, the opened one.
func (p *Projects) FolderOf(place Place) string { return cmp.Or(p.Of(place).Folder, p.Opened()) }

// ChoosePart says which program a level is for, whatever its letters say.
func (p *Projects) ChoosePart(place *Place, part project.Part) {
	if place.Path == "" {
		place.ChosenPart = part
	} else {
		p.rememberPart(place.Path, part)
	}
}

// Use puts settings in force without writing to the game folder. They are remembered
// if that has no cubber.toml; otherwise they last until the editor ends.
func (p *Projects) Use(place *Place, settings project.Settings) error {
	switch game := p.Of(*place); {
	case game.Folder == "":
		place.Own = &settings
	case game.File == "":
		p.dropOwn(place)
		return p.Accept(game.Folder, &settings)
	default:
		p.change(func(c *Choices) { c.unsaved = with(c.unsaved, game.Folder, &unsaved{settings, game.base}) })
	}
	return nil
}

// UseStored ends what Use began, once the settings are in cubber.toml.
func (p *Projects) UseStored(place *Place) {
	_ = p.Accept(p.Of(*place).Folder, nil) // Only settings can be wrong.
	p.dropOwn(place)
}

func (p *Projects) dropOwn(place *Place) {
	p.change(func(c *Choices) { c.unsaved = with(c.unsaved, place.Path, nil) })
	place.Own = nil
}

// Move gives a place the path that its level was saved at. The user's choices for it go along.
func (p *Projects) Move(place *Place, path string) {
	own, part := p.choices.ownOf(*place), p.choices.chosenPart(*place)
	if path != place.Path && (own != nil || part != "") {
		p.change(func(c *Choices) { c.unsaved = with(c.unsaved, path, own) })
		p.rememberPart(path, part)
	}
	place.Path, place.Own, place.ChosenPart = path, nil, ""
}

// Beside returns the place of a new level that is made while one at this place is in front.
// It belongs to the same game only if the folder is known to be one.
func (p *Projects) Beside(place Place) Place {
	game := p.Of(place)
	if game.Folder != "" && (game.File != "" || game.Findings != nil || game.Folder == p.Opened() || p.choices.accepted[game.Folder] != nil) {
		next := Place{Root: game.Folder, ProjectFile: game.File, Part: game.Part()}
		if game.HasBonusProgram() && game.Part() == project.BonusPart { // A new level has no letter yet that would say so.
			next.ChosenPart = project.BonusPart
		}
		return next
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
	game := p.Of(place)
	switch bonusFolder := game.bonusFolder(); {
	case place.Path != "":
		return filepath.Dir(place.Path)
	case bonusFolder != "":
		return bonusFolder
	case game.Root != "" && game.MapsFolder != "":
		return filepath.Join(game.Root, game.MapsFolder)
	}
	return cmp.Or(p.levelFolders[game.Folder], game.Folder)
}
