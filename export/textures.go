package export

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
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

	more    []Texture // the element's further paths, where the game allows several
	meaning string    // what messages call its element
	proven  bool      // one of the game's own levels names it, so the game can load it
}

// Frames returns the texture and those that follow it.
func (t Texture) Frames() []Texture { return append([]Texture{t}, t.more...) }

// Textures are the textures of one scene.
type Textures map[model.Element]Texture

// Elements lists the subject's elements that have a texture, then the bonus ones.
func (ts Textures) Elements() []model.Element {
	ids := slices.DeleteFunc(model.Elements(), func(id model.Element) bool { return ts[id].Value == "" })
	return append(ids, slices.DeleteFunc(slices.Sorted(maps.Keys(ts)), model.Element.Known)...)
}

// Outside says what a texture's path relies on if it leads out of root, the game folder, and
// else returns "". The level is valid, but it fails on the machine of whoever grades it.
func (ts Textures) Outside(root string) string { return ts.OutsideOf(root, root) }

// OutsideOf is Outside for a game that runs in root and lies in top, a folder above it.
func (ts Textures) OutsideOf(top, root string) string {
	for _, id := range ts.Elements() {
		for _, t := range ts[id].Frames() {
			switch {
			case t.Content == nil || t.Builtin:
			case filepath.IsAbs(t.Value):
				return fmt.Sprintf("the path %s works on this machine only", t.Value)
			case !staysIn(top, root, t.Value):
				return fmt.Sprintf("the path %s works only if your game is started in %s", t.Value, root)
			}
		}
	}
	return ""
}

// Remark says what another version of MiniLibX would get wrong in the texture or its frames, and else returns "".
func (t Texture) Remark() string {
	for _, frame := range t.Frames() {
		if frame.Content != nil && len(frame.Content.Remarks) > 0 {
			return fmt.Sprintf("the image %s does not suit every library (%s)", frame.Value, frame.Content.Remarks[0])
		}
	}
	return ""
}

// TexturesOf reads every texture that the level's header names, its bonus lines included.
// Paths are relative to root, the game folder.
func TexturesOf(level *model.Level, root string) Textures {
	header := headerArtOf(level)
	return header.textures(LoadPictures(header.paths(), root))
}

// Pictures are loaded textures by the path that names them.
type Pictures map[string]Texture

// LoadPictures reads each path once.
func LoadPictures(paths []string, root string) Pictures { return Source{Root: root}.Pictures(paths) }

// Pictures is LoadPictures with the source's Root and ReadTexture.
func (s Source) Pictures(paths []string) Pictures {
	pictures := Pictures{}
	for _, path := range paths {
		if _, loaded := pictures[path]; !loaded {
			pictures[path] = s.loadTexture(path)
		}
	}
	return pictures
}

func (s Source) loadTexture(value string) Texture {
	t := Texture{Value: value, File: asOpened(value, s.Root)}
	if s.Root == "" && !filepath.IsAbs(value) {
		t.Err = fs.ErrNotExist // A level that has no folder yet must not pick up files from the working folder.
	} else {
		t.Content, t.Err = s.readTexture(t.File)
	}
	if t.missing() && t.File == Resolve(value, s.Root) { // Otherwise writing the file would not help.
		if img, ok := builtinImage(value); ok {
			format, _ := texture.FormatOf(value)
			t.Content, t.Err, t.Builtin = &texture.Texture{Image: img, Format: format}, nil, true
		}
	}
	return t
}

func (s Source) readTexture(file string) (*texture.Texture, error) {
	if s.ReadTexture == nil {
		return texture.Load(file)
	}
	return s.ReadTexture(file)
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
