package projects

import (
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/load"
	"cubber/model"
	"cubber/preview"
)

// Loader loads levels under the choices of one moment. Any goroutine may use it.
type Loader struct {
	Choices      *Choices
	Cache        *load.Cache
	DefaultScene model.Scene // From the preferences.
}

// Loader returns a loader with the present choices.
func (p *Projects) Loader() Loader { return Loader{p.choices, p.cache, p.prefs.Scene} }

// Found is a level with what the disk says of its game.
type Found struct {
	Place
	Level      *model.Level
	Project    project.Project
	ProjectErr error
}

// Find looks on the disk for the game of a level at a place.
func Find(place Place, level *model.Level) Found {
	found := Found{Place: place, Level: level}
	if place.Path != "" {
		found.Project, found.ProjectErr = project.Of(place.Path, level.Scene(), "")
	} else if place.Root != "" {
		found.Project, found.ProjectErr = project.In(place.Root)
	}
	if found.Project.Root != "" { // A level keeps a game folder that is gone for the moment.
		found.Root, found.ProjectFile = found.Project.Root, found.Project.File
	}
	return found
}

// Load loads the images of a level, and checks it by the settings in force. It fills in the place's Part.
func (l Loader) Load(found *Found, builtinsPending bool) (load.Map, *Game) {
	found.Part = l.Game(*found).Whole.PartOf(found.Level, found.Path)
	game := l.Game(*found)
	m, _ := l.Cache.Map(load.Request{Path: found.Path, Level: found.Level, Project: &game.Whole, Part: game.Part(), // Only reading a level can fail.
		DefaultScene: game.DefaultScene, BuiltinsPending: builtinsPending})
	return m, game
}

// Game returns what is in force for a level that was found.
func (l Loader) Game(found Found) *Game {
	return l.Choices.apply(found.Place, found.Project.Settings, l.DefaultScene)
}

// BuiltinArt returns the images of a level that names none. It reads no file.
func (l Loader) BuiltinArt() *preview.Art { return l.ArtOf(&model.Level{Format: model.Ber}, new(Game)) }

// ArtOf returns the images that a level would have in a game. It may be slow.
func (l Loader) ArtOf(level *model.Level, game *Game) *preview.Art {
	return l.Cache.Art(export.AppearanceOf(level.WithRules(game.Rules), game.DefaultScene, game.Skin()), game.Root, game.Rules.TileSize).Preview()
}

// Folder returns what is in force in a game folder. If cubber.toml is wrong, the error comes with the default settings.
func (l Loader) Folder(folder string) (*Game, error) {
	found, err := project.In(folder)
	return l.Choices.apply(Place{Root: found.Root, ProjectFile: found.File}, found.Settings, l.DefaultScene), err
}
