package export

import (
	"bytes"
	"image"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cubber/assets"
	"cubber/export/texture"
	"cubber/model"
)

// A level names a built-in texture by the path that it has once it is written
// to the game folder. Until a file is there, the embedded image stands in.
// A game with another textures folder or format has it there, under the same name.
const (
	builtinPrefix = "textures/cubber_"
	builtinSprite = builtinPrefix + "barrel.xpm"
)

// BuiltinPath returns the path by which a level names a built-in wall.
func BuiltinPath(name assets.WallName) string { return builtinPrefix + string(name) + ".xpm" }

// BuiltinSpritePath returns the path by which a level names the built-in sprite.
func BuiltinSpritePath() string { return builtinSprite }

// IsBuiltin reports whether a path names a built-in texture.
func IsBuiltin(value string) bool {
	_, ok := builtinImage(value)
	return ok
}

func builtinImage(value string) (*image.NRGBA, bool) {
	format, _ := texture.FormatOf(value)
	if !filepath.IsLocal(value) || !slices.Contains(texture.GameFormats(), format) {
		return nil, false
	}
	value = "textures/" + strings.TrimSuffix(path.Base(value), "."+string(format)) + ".xpm"
	if value == builtinSprite {
		return assets.Sprite(assets.Barrel), true
	}
	name := assets.WallName(strings.TrimSuffix(strings.TrimPrefix(value, builtinPrefix), ".xpm"))
	if BuiltinPath(name) != value {
		return nil, false
	}
	return assets.Wall(name)
}

// DefaultScene returns the built-in scene with the values of own laid over it.
func DefaultScene(own model.Scene) model.Scene {
	scene := model.Scene{
		model.NorthTexture:  BuiltinPath("stone"),
		model.SouthTexture:  BuiltinPath("moss"),
		model.WestTexture:   BuiltinPath("banner"),
		model.EastTexture:   BuiltinPath("torch"),
		model.FloorColour:   "74,62,58",
		model.CeilingColour: "38,42,66",
	}
	for id := range scene {
		if value := own[id]; value != "" {
			scene[id] = value
		}
	}
	return scene
}

// WriteBuiltins writes the built-in textures that the level names and the
// game folder lacks, and returns their paths.
func WriteBuiltins(level *model.Level, root string) (written []string, err error) {
	files, err := MissingBuiltins(level, root)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if err := WriteFiles([]File{file}); err != nil {
			return written, err
		}
		written = append(written, file.Path)
	}
	return written, nil
}

// MissingBuiltins returns the files that WriteBuiltins would write.
func MissingBuiltins(level *model.Level, root string) (files []File, err error) {
	paths := level.Paths()
	var named []string
	for _, id := range level.Rules.Elements() {
		named = append(named, paths[id]...)
	}
	for _, value := range named {
		img, ok := builtinImage(value)
		file := Resolve(value, root)
		if _, err := os.Lstat(file); !ok || err == nil || slices.ContainsFunc(files, func(f File) bool { return f.Path == file }) {
			continue
		}
		var data bytes.Buffer
		format, _ := texture.FormatOf(value)
		if err := texture.Encode(&data, img, format); err != nil {
			return nil, err
		}
		files = append(files, File{file, data.Bytes()})
	}
	return files, nil
}

// SceneOf returns the scene that a level is shown in: its own, or for a .ber the default one.
func SceneOf(level *model.Level, defaults model.Scene) model.Scene {
	if level.Format == model.Cub {
		return level.Scene()
	}
	return DefaultScene(defaults)
}

// ColourOf returns a colour of the scene, or the built-in one where that is missing or wrong.
func ColourOf(scene model.Scene, id model.Element) model.Colour {
	colour, err := model.ParseColour(scene[id])
	if err != nil {
		colour, _ = model.ParseColour(DefaultScene(nil)[id])
	}
	return colour
}
