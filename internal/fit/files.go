package fit

import (
	"context"
	"path/filepath"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/export/texture"
	"cubber/internal/learn"
	"cubber/internal/load"
	"cubber/model"
)

// ForRun returns the file to start the game on. saved is the file that holds exactly this level, or empty.
// It is the answer if the game can load it, and if it is a test map, whose mistakes are on purpose. Otherwise
// a copy goes to the folder temporary, with its textures converted. Nothing is written to the game folder.
func ForRun(ctx context.Context, cache *load.Cache, source export.Source, name, saved string, game project.Project, temporary string) (file string, err error) {
	if below, inside := export.PathFrom(game.Folder(), saved); saved != "" && (testpack.Holds(saved) || inside && learn.IsTestMap(below)) {
		return saved, nil
	}
	game.TexturesFolder = temporary
	level, files, err := withLoadableTextures(cache, source, game)
	if err != nil {
		return "", err
	}
	level = withSpelling(level, game)
	if isMisspelt(level.WithRules(game.RulesFor(game.Part()))) {
		if tidy, err := export.Respell(level); err == nil {
			level = withSpelling(tidy, game)
		}
	}
	data := export.Encode(level)
	if saved != "" && slices.Equal(data, export.Encode(source.Level)) {
		return saved, nil
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	file = filepath.Join(temporary, export.PlainName(name, "level")+level.Format.Extension())
	return file, export.WriteFiles(append(files, export.File{Path: file, Data: data}))
}

// isMisspelt passes over the spelling that some games accept, since this one may be among them.
func isMisspelt(level *model.Level) bool {
	isError := func(p model.Problem) bool { return p.Spelling && p.Severity() == model.Error }
	return level.Encoding != model.UTF8 || slices.ContainsFunc(model.Validate(level).Problems, isError)
}

// ForFirstSave returns a new level as the game needs it at path, and the textures to write with it, of which none
// replaces a file. If the game's texture format is not known, those are only the built-in textures that it lacks.
func ForFirstSave(cache *load.Cache, source export.Source, game project.Project, path string) (level *model.Level, textures []export.File, err error) {
	source.Level = source.Level.WithPaths(func(_ model.Element, value string) string {
		if _, inside := export.PathFrom(game.Folder(), value); !inside || !filepath.IsAbs(value) {
			return value
		}
		relative, err := filepath.Rel(game.Root, value)
		if err != nil {
			return value
		}
		return filepath.ToSlash(relative)
	})
	level, source.Root = source.Level, game.Root
	if game.TextureFormat == "" && game.TexturesFolder == "" {
		textures, err = export.MissingBuiltins(level, game.Root)
	} else {
		level, textures, err = withLoadableTextures(cache, source, game)
	}
	if err != nil {
		return nil, nil, err
	}
	return Spell(level, game, path), textures, nil
}

// withLoadableTextures changes only the level's paths. If the game can load every texture, it leaves their
// sizes alone too. Otherwise it plans the copies that an export would make, under names that are free.
func withLoadableTextures(cache *load.Cache, source export.Source, game project.Project) (*model.Level, []export.File, error) {
	level := source.Level
	if level.Format != model.Cub || source.Root == game.Root && loadsEveryTexture(cache, level, game) {
		return level, nil, nil
	}
	target, _ := Target(game, export.KindOf(level), "") // The header stays as it is, so the pattern may be missing.
	target.KeepBoth, source.ReadTexture = true, cache.Texture
	plan, err := export.Prepare(source, target)
	if err != nil {
		return nil, nil, err
	}
	before, after := level.Portable().Paths(), plan.Level.Paths()
	named := map[string]bool{}
	level = level.WithPaths(func(id model.Element, value string) string {
		if i := slices.Index(before[id], value); i >= 0 && i < len(after[id]) {
			value = after[id][i]
		}
		named[export.Resolve(value, game.Root)] = true
		return value
	})
	return level, slices.DeleteFunc(plan.Files, func(f export.File) bool { return !named[f.Path] }), nil
}

// loadsEveryTexture is also true of a texture that is missing or unreadable, since no copy can be made of it.
func loadsEveryTexture(cache *load.Cache, level *model.Level, game project.Project) bool {
	format := texture.Format(game.TextureFormat)
	for _, first := range cache.Art(export.AppearanceOf(level, nil, model.Skin{}), game.Root, 0).Textures {
		for _, t := range first.Frames() {
			if t.Content == nil {
				continue
			}
			named, _ := texture.FormatOf(t.File)
			isLoaded := named == format || format == "" && slices.Contains(texture.GameFormats(), named) ||
				named == texture.BMP && game.Rules.Severity(model.TextureFormat) == model.Off // Some games have a reader of their own.
			if t.Builtin || !isLoaded || named != t.Content.Format || len(t.Content.Damage) > 0 {
				return false
			}
		}
	}
	return true
}
