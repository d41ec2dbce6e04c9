package projects

import (
	"cmp"
	"iter"
	"maps"
	"path/filepath"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/learn"
	"cubber/model"
)

// Place is where a level is, as far as its settings depend on that.
type Place struct {
	Path        string       // The level's file, absolute. It is empty until the level is saved.
	Root        string       // The game folder as the disk suggests it, if there is one.
	ProjectFile string       // Its cubber.toml, if it has one.
	Part        project.Part // The program that the level's letters and path call for.

	// These two are the user's choices for a level that has no file.
	Own        *project.Settings // It has them if it came from no game folder, as a bonus sample does.
	ChosenPart project.Part
}

// Game is all that is in force for a level. It never changes.
type Game struct {
	project.Project                 // The settings of the level's part. Its Root is where texture paths start.
	Whole           project.Project // The settings of both parts, as cubber.toml would hold them.

	Chosen   project.Settings // Whole, without what was only found and never accepted.
	Proposed project.Settings // Whole, with its gaps filled from the Findings.

	Folder       string          // The game folder. It is empty if there is none.
	Findings     *learn.Findings // What that folder tells of the game. It is nil if nothing.
	DefaultScene model.Scene     // What a .ber is shown in, and what a new .cub starts with.

	// base is what the settings in force were made from. Only what differs from it is the
	// user's change, since cubber.toml may have gained other keys meanwhile.
	base project.Settings
}

// Save writes changed settings to the game's cubber.toml, and returns that file. It may be slow.
func (g *Game) Save(next project.Settings) (file string, err error) {
	file = cmp.Or(g.File, filepath.Join(g.Folder, project.FileName))
	return file, project.Update(file, g.base, next)
}

// bonusFolder returns the folder in which the game keeps its bonus levels apart, if this is one. Otherwise,
// or if the user has named another folder for new levels than the one that was found, it returns "".
func (g *Game) bonusFolder() string {
	if g.Findings == nil || !g.HasBonusProgram() || g.Part() != project.BonusPart || g.Whole.MapsFolder != g.Findings.Settings.MapsFolder {
		return ""
	}
	for _, level := range g.Findings.Levels {
		if folder := filepath.Dir(level); g.Whole.PartOf(nil, folder) == project.BonusPart {
			return folder
		}
	}
	return ""
}

// Choices are what the editor knows of games besides their cubber.toml.
// They never change, so a new pointer means new choices, and any goroutine may read them.
type Choices struct {
	opened   string
	parts    map[string]project.Part      // By the path of a level.
	unsaved  map[string]*unsaved          // By game folder, or by the path of a level that had its own.
	accepted map[string]*project.Settings // By game folder, as are the next two.
	typed    map[string]string
	learned  map[string]*learn.Findings
}

type unsaved struct{ settings, base project.Settings }

// with returns a copy of a map in which a key has another value. The zero value removes the key.
func with[V comparable](old map[string]V, key string, value V) map[string]V {
	next := map[string]V{key: value}
	for k, v := range old {
		if k != key {
			next[k] = v
		}
	}
	var zero V
	maps.DeleteFunc(next, func(_ string, v V) bool { return v == zero })
	return next
}

// apply works out what is in force, from what cubber.toml says and the default scene of the preferences.
func (c *Choices) apply(place Place, stored project.Settings, scene model.Scene) *Game {
	folder := c.folderOf(place)
	g := &Game{Whole: project.Project{Root: place.Root, File: place.ProjectFile, Settings: stored},
		Folder: folder, Findings: c.learned[folder], base: stored}
	if accepted := c.accepted[folder]; accepted != nil {
		g.Whole.Root, g.Whole.Settings = folder, stored.Or(*accepted)
	}
	g.Whole.Run = cmp.Or(g.Whole.Run, c.typed[folder])
	g.Chosen = g.Whole.Settings
	if g.Findings != nil {
		g.Whole.Root, g.Proposed = folder, g.Whole.Or(g.Findings.Settings)
		if c.accepted[folder] == nil {
			g.Whole.Settings = g.Whole.Or(factsOf(g.Findings.Settings, g.Whole.Run != ""))
		} else {
			g.Proposed = g.Whole.Or(withoutAnswered(g.Findings.Settings))
		}
	}
	if chosen := c.unsaved[folder]; chosen != nil {
		g.Whole.Settings, g.base = chosen.settings, chosen.base
		g.Whole.Scene, g.base.Scene = stored.Scene, stored.Scene // The scene is stored at once, so the chosen copy may be old.
		g.Chosen = g.Whole.Settings
		if g.Findings != nil {
			g.Proposed = g.Whole.Or(withoutAnswered(g.Findings.Settings))
		}
	} else if own := c.ownOf(place); own != nil {
		g.Whole.Rules, g.Whole.Sprites, g.base.Rules = own.settings.Rules, own.settings.Sprites, model.Rules{}
		g.Whole.Settings = own.settings.Or(g.Whole.Settings)
	}
	g.Project = g.Whole.For(cmp.Or(c.chosenPart(place), place.Part, project.BonusPart))
	g.DefaultScene = g.Scene
	if place.ProjectFile == "" {
		g.DefaultScene = scene
	}
	return g
}

// factsOf returns what makes new files fit a game. The rules, letters and sprites wait for the user to accept them.
// A command of the user's own runs in the game folder, so it does not go with learned folders to run in.
func factsOf(learned project.Settings, hasCommand bool) project.Settings {
	learned.Rules = model.Rules{TileSize: learned.Rules.TileSize}
	learned.Sprites, learned.SpriteFrames, learned.Bonus.Sprites, learned.Bonus.SpriteFrames = nil, nil, nil, nil
	if hasCommand && learned.RunFolder != "" {
		learned.Build, learned.RunFolder, learned.Pattern, learned.Bonus = "", "", "", project.Profile{}
	}
	return learned
}

// withoutAnswered drops the findings for which "no" or "any" looks like a gap. Once the user has
// accepted a game, perhaps after running it, a guess from its source must not undo such an answer.
func withoutAnswered(learned project.Settings) project.Settings {
	learned.Rules.ExitPassable, learned.TextureSize = false, 0
	learned.SwapNorthSouth, learned.SwapWestEast, learned.MirroredWalls = false, false, [4]bool{}
	return learned
}

// folderOf prefers a cubber.toml, then a game that Cubber knows, then the opened folder, and last the disk's guess.
func (c *Choices) folderOf(place Place) string {
	path := cmp.Or(place.Path, place.Root)
	if place.ProjectFile != "" || path == "" {
		return place.Root
	}
	deepest := func(folders iter.Seq[string]) (found string) {
		for folder := range folders {
			if _, inside := export.PathFrom(folder, path); inside && len(folder) > len(found) {
				found = folder
			}
		}
		return found
	}
	return cmp.Or(deepest(maps.Keys(c.accepted)), deepest(maps.Keys(c.learned)), deepest(slices.Values([]string{c.opened})), place.Root)
}

func (c *Choices) ownOf(place Place) *unsaved {
	if place.Own != nil {
		return &unsaved{settings: *place.Own}
	}
	return c.unsaved[place.Path]
}

func (c *Choices) chosenPart(place Place) project.Part {
	return cmp.Or(place.ChosenPart, c.parts[place.Path])
}
