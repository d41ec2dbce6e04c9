package export

import (
	"errors"
	"image"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"

	"cubber/export/texture"
	"cubber/model"
)

// Texture is what a texture path of a scene leads to.
type Texture struct {
	Value   string           // the path as the level has it
	File    string           // where that is on the disk
	Content *texture.Texture // nil if it could not be read
	Err     error
	Builtin bool // there is no such file, and Content is the built-in texture of that name
}

// Textures are the textures of one scene.
type Textures map[model.Element]Texture

// LoadTextures reads every texture that the scene names. Paths are relative to root, the game's folder.
func LoadTextures(scene model.Scene, root string) Textures {
	textures, byValue := Textures{}, map[string]Texture{}
	for id, value := range scene {
		if !id.IsTexture() || value == "" {
			continue
		}
		if _, loaded := byValue[value]; !loaded {
			byValue[value] = loadTexture(value, root)
		}
		textures[id] = byValue[value]
	}
	return textures
}

func loadTexture(value, root string) Texture {
	t := Texture{Value: value, File: Resolve(value, root)}
	if root == "" && !filepath.IsAbs(value) {
		t.Err = fs.ErrNotExist // a level that is nowhere yet must not pick up files from the working folder
	} else {
		t.Content, t.Err = texture.Load(t.File)
	}
	if t.missing() {
		if img, ok := builtinImage(value); ok {
			t.Content, t.Err, t.Builtin = &texture.Texture{Image: img, Format: texture.XPM}, nil, true
		}
	}
	return t
}

func (t Texture) missing() bool {
	return errors.Is(t.Err, fs.ErrNotExist) || errors.Is(t.Err, syscall.ENOTDIR)
}

// Image returns the picture, or nil if there is none.
func (t Texture) Image() image.Image {
	if t.Content == nil {
		return nil
	}
	return t.Content.Image
}

// Resolve returns where a texture path leads for a game that runs in root.
func Resolve(value, root string) string {
	if value = filepath.FromSlash(value); filepath.IsAbs(value) {
		return value
	}
	return filepath.Join(root, value)
}

// PathFrom returns how a level should name a file: relative to root where it lies inside, else absolute.
func PathFrom(root, file string) (value string, inside bool) {
	file = absolute(file)
	if root != "" {
		if relative, err := filepath.Rel(absolute(root), file); err == nil && filepath.IsLocal(relative) {
			return filepath.ToSlash(relative), true
		}
	}
	return file, false
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

func hasBlank(path string) bool { return strings.ContainsAny(path, blanks) }

// Walls returns the picture seen in each direction, given the element that the game shows there.
func (ts Textures) Walls(shown func(model.Direction) model.Element) (walls [4]image.Image) {
	for _, d := range model.Directions() {
		walls[d] = ts[shown(d)].Image()
	}
	return walls
}
