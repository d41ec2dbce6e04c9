package fit

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/model"
)

// Learn returns the project, before For, with what the game around a file tells where cubber.toml is silent.
// The file need not exist yet. rootIsGiven says that the user named the project's Root. learned is false,
// and the project is unchanged, if there is no game of that format or it is not the project's.
func Learn(ctx context.Context, stored project.Project, rootIsGiven bool, path string, format model.Format) (game project.Project, learned bool) {
	rootIsKnown := rootIsGiven || stored.File != ""
	find, from := learn.Around, path
	if rootIsKnown {
		find, from = learn.Game, stored.Root
	}
	found, err := find(ctx, from)
	if err != nil || found.Format != format {
		return stored, false
	}
	game = withFindings(stored, found)
	sharesFile := stored.File == "" || filepath.Dir(stored.File) == found.Root
	if !rootIsKnown || stored.Root == found.Root || sharesFile && len(PartsIn(game, stored.Root)) > 0 {
		return game, true
	}
	return stored, false
}

// Found returns the project, before For, of a game that has been read. Its own cubber.toml wins over the findings.
func Found(found *learn.Findings) (project.Project, error) {
	stored, err := project.In(found.Root)
	if stored.Root != found.Root { // A cubber.toml further up is not this game's.
		return project.Project{Root: found.Root, Settings: found.Settings}, nil
	}
	return withFindings(stored, found), err
}

func withFindings(stored project.Project, found *learn.Findings) project.Project {
	return project.Project{Root: found.Root, File: stored.File, Settings: stored.Or(found.Settings)}
}

// MainPart returns the part of a game that is graded first. A game with one program has all its rules in the bonus part.
func MainPart(game project.Settings) project.Part {
	if game.HasBonusProgram() {
		return project.MandatoryPart
	}
	return project.BonusPart
}

// PartsIn lists the programs of a project, before For, that run in a folder.
func PartsIn(game project.Project, folder string) []project.Part {
	return slices.DeleteFunc([]project.Part{project.MandatoryPart, project.BonusPart}, func(part project.Part) bool { return game.For(part).Root != folder })
}

// Target says how to export to the game. It fails if the game's pattern cannot be read.
func Target(game project.Project, kind export.Kind, path string) (target export.Target, err error) {
	target = export.Target{
		Kind: kind, Path: path, Root: game.Root, Top: game.Folder(), Rules: game.RulesFor(game.Part()),
		FinalNewline:   game.FinalNewline,
		TexturesFolder: game.TexturesFolder, TextureFormat: texture.Format(game.TextureFormat), WallSize: game.TextureSize,
	}
	if kind.Format == model.Cub {
		target.Pattern, err = Pattern(game)
	}
	if target.TexturesFolder == "" && target.Pattern != nil {
		target.TexturesFolder = wallsFolder(target.Pattern, game)
	}
	return target, err
}

// wallsFolder returns the folder of a level's north wall, or "" if a copy should not go there.
func wallsFolder(level *model.Level, game project.Project) string {
	north, _ := level.Value(model.NorthTexture)
	if _, inside := export.PathFrom(game.Folder(), export.Resolve(north, game.Root)); !inside || strings.ContainsAny(north, " \t") {
		return ""
	}
	return filepath.Dir(north)
}
