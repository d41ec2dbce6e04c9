// Package fit makes what Cubber writes suit one game, for the window and the command line alike.
// A game is always a project after For, unless a function says otherwise.
package fit

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/pattern"
	"cubber/model"
)

// Dress gives a new or generated level the game's spelling and, if it has no header, that of the game's
// pattern, or else the default scene. The game's own scene wins over both. Lines that the game demands are added.
func Dress(level *model.Level, kind export.Kind, game project.Project, defaults model.Scene) *model.Level {
	if kind.Format != model.Cub {
		return withSpelling(level, game)
	}
	rules := level.Rules
	level = level.WithRules(game.RulesFor(game.Part()))
	gamePattern, _ := Pattern(game) // A new level is better than none, and an export tells of the error.
	if len(level.Lines) == 0 && gamePattern != nil {
		level = pattern.WithHeader(level, gamePattern).WithScene(SceneOver(gamePattern, game))
	} else if len(level.Lines) == 0 {
		scene := model.Scene{}
		maps.Copy(scene, defaults)
		maps.Copy(scene, game.Scene)
		level = level.WithScene(export.DefaultScene(scene))
	}
	level = export.Dress(level, kind, nil).WithPaths(func(_ model.Element, value string) string { return BuiltinIn(game, value) })
	values := model.Scene{}
	if gamePattern != nil {
		values = gamePattern.Scene()
	}
	maps.Copy(values, game.Scene)
	level = level.WithNeededLines(values)
	return withSpelling(level, game).WithRules(rules)
}

// Pattern reads the game's pattern, and keeps of it the header lines that the game's program knows.
// It returns nil for a game that has none.
func Pattern(game project.Project) (*model.Level, error) {
	if game.Pattern == "" {
		return nil, nil
	}
	level, err := export.Open(export.Resolve(game.Pattern, game.Root))
	if err != nil {
		return nil, fmt.Errorf("%w; correct game.pattern in %s", err, project.FileName)
	}
	if level.Format != model.Cub {
		return nil, nil
	}
	rules := game.RulesFor(game.Part())
	header := &model.Level{Format: model.Cub, Rules: rules, Lines: slices.DeleteFunc(slices.Clone(level.Lines), func(line model.Line) bool {
		id, value := line.Split()
		return line.Before != 0 || !rules.Allows(id, level.Is2020()) || rules.Kind(id, value) == model.ColourValue && model.LooksLikePath(value)
	})}
	scene := export.DefaultScene(header.Scene())
	maps.DeleteFunc(scene, func(id model.Element, _ string) bool { return header.Scene()[id] != "" })
	return header.WithScene(scene), nil
}

// SceneOver returns the part of the game's scene that changes its pattern. The pattern keeps its own way to write a path, such as "./".
func SceneOver(gamePattern *model.Level, game project.Project) model.Scene {
	scene, old := maps.Clone(game.Scene), gamePattern.Scene()
	maps.DeleteFunc(scene, func(id model.Element, value string) bool { return path.Clean(value) == path.Clean(old[id]) })
	return scene
}

// BuiltinIn returns the path of a built-in texture in the game's folder and format, and any other path as it is.
func BuiltinIn(game project.Project, value string) string {
	folder := filepath.ToSlash(game.TexturesFolder)
	if !export.IsBuiltin(value) || folder == "" && game.TextureFormat == "" {
		return value
	}
	if !filepath.IsLocal(folder) { // Built-in textures are never written above the run folder.
		folder = path.Dir(value)
	}
	return path.Join(folder, export.PlainName(value, "")+"."+cmp.Or(game.TextureFormat, path.Ext(value)[1:]))
}

// Like returns the level with the header and the spelling of another level. It does not touch the disk.
func Like(level, other *model.Level) *model.Level {
	if level.Format == model.Cub && other.Format == model.Cub {
		level = pattern.WithHeader(level, other)
	}
	end := model.LF
	for line := range other.FileLines() {
		end = cmp.Or(line.End(), end)
		break
	}
	return withFinalNewline(pattern.WithLineEnd(level, end), !other.NoFinalNewline)
}
