package projects

import (
	"cmp"
	"maps"
	"path/filepath"

	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

// Place is where a level is, as far as its settings depend on that.
type Place struct {
	Path        string // The level's file, absolute. It is empty until the level is saved.
	Root        string // The folder where its texture paths start, if it has one.
	ProjectFile string // Its cubber.toml, if it has one.

	// Own holds the settings of a level that has no file and came from no game folder, such as a bonus sample.
	Own *project.Settings
}

// Game is all that is in force for a level.
type Game struct {
	project.Project
	Folder       string      // Where the game runs, and whose levels are listed. It is empty if there is none.
	DefaultScene model.Scene // What a .ber is shown in, and what a new .cub starts with.
	Mandatory    bool        // Levels are checked without the bonus letters and header lines.

	// base is what the settings in force were made from. Only what differs from it is the
	// user's change, since cubber.toml may have gained other keys meanwhile.
	base project.Settings
}

// Save writes changed settings to the game's cubber.toml, and returns that file. It may be slow.
func (g Game) Save(next project.Settings) (file string, err error) {
	file = cmp.Or(g.File, filepath.Join(g.Folder, project.FileName))
	return file, project.Update(file, g.base, next)
}

// Choices are what the user has chosen in this window and no file holds.
// They never change, so a new pointer means new choices, and any goroutine may read them.
type Choices struct {
	opened    string
	mandatory bool
	unsaved   map[string]*unsaved // By game folder, or by the path of a level that had its own.
}

type unsaved struct{ settings, base project.Settings }

// apply works out what is in force, from what cubber.toml says and the default scene of the preferences.
func (c *Choices) apply(place Place, stored project.Settings, scene model.Scene) Game {
	g := Game{Project: project.Project{Root: place.Root, File: place.ProjectFile, Settings: stored},
		Folder: place.Root, DefaultScene: stored.Scene, Mandatory: c.mandatory, base: stored}
	if place.ProjectFile == "" {
		g.DefaultScene = scene
		// The folder that the user has opened is surer than the one that was guessed from the level.
		if _, inside := export.PathFrom(c.opened, place.Path); inside && place.Path != "" {
			g.Folder = c.opened
		}
	}
	if chosen := cmp.Or(c.unsaved[g.Folder], c.ownOf(place)); chosen != nil {
		g.Settings, g.base = chosen.settings, chosen.base
		g.Scene, g.base.Scene = stored.Scene, stored.Scene // The scene is stored at once, so the chosen copy may be old.
	}
	return g
}

func (c *Choices) ownOf(place Place) *unsaved {
	if place.Own != nil {
		return &unsaved{settings: *place.Own}
	}
	return c.unsaved[place.Path]
}

// with returns a copy in which a key has other settings, or none.
func (c Choices) with(key string, settings *unsaved) *Choices {
	next := map[string]*unsaved{}
	maps.Copy(next, c.unsaved)
	next[key] = settings
	c.unsaved = next
	return &c
}
