package export

import (
	"fmt"
	"image"
	"maps"
	"reflect"
	"slices"

	"cubber/model"
)

// Appearance names all that a level is drawn with. Working it out reads no
// file, so comparing two tells cheaply whether a picture is out of date.
type Appearance struct {
	header         headerArt
	tiles          map[model.Tile][]string
	skin           model.Skin
	floor, ceiling model.Colour
	unchosen       map[model.Element]bool // of a .ber: what the default scene leaves to the built-in one
}

// AppearanceOf returns how a level looks in a game. A .ber is shown in the default scene.
func AppearanceOf(level *model.Level, defaults model.Scene, skin model.Skin) Appearance {
	scene, dressed := SceneOf(level, defaults), level
	if level.Format != model.Cub {
		dressed = (&model.Level{Format: model.Cub}).WithScene(scene)
	}
	a := Appearance{header: headerArtOf(dressed), tiles: map[model.Tile][]string{}, skin: skin,
		floor: ColourOf(scene, model.FloorColour), ceiling: ColourOf(scene, model.CeilingColour)}
	if level.Format != model.Cub {
		a.unchosen = map[model.Element]bool{}
		for id, builtin := range DefaultScene(nil) {
			a.unchosen[id] = scene[id] == builtin
		}
	}
	legend := level.Legend()
	for _, letter := range legend.Letters() {
		if tile, isBonus := legend.Custom(letter); isBonus {
			a.tiles[letter] = a.header[tile.Header].paths
			if a.tiles[letter] == nil {
				a.tiles[letter] = tile.Frames
			}
		}
	}
	return a
}

// Paths lists, in order and once each, the pictures that Textures and Look need.
func (a Appearance) Paths() []string {
	paths := slices.AppendSeq(append(a.header.paths(), a.skin.OpenExit), maps.Values(a.skin.Standard))
	for _, frames := range a.tiles {
		paths = append(paths, frames...)
	}
	for _, frames := range a.skin.Sprites {
		paths = append(paths, frames...)
	}
	slices.Sort(paths)
	return slices.DeleteFunc(slices.Compact(paths), func(path string) bool { return path == "" })
}

// Textures returns those of the pictures that the header names.
func (a Appearance) Textures(pictures Pictures) Textures { return a.header.textures(pictures) }

// Unread says why images that only the game's settings name cannot be shown.
// They are not problems of the level, so no check reports them.
func (a Appearance) Unread(pictures Pictures) (reasons []string) {
	for _, path := range a.Paths() {
		switch t := pictures[path]; {
		case t.Err == nil || slices.Contains(a.header.paths(), path):
		case t.missing():
			reasons = append(reasons, fmt.Sprintf("the image %s is not at %s, so a built-in image is shown", path, t.File))
		default:
			reasons = append(reasons, fmt.Sprintf("the image %s cannot be read (%v), so a built-in image is shown", path, t.Err))
		}
	}
	return reasons
}

// SameTextures reports whether two appearances make the same Textures of the same pictures.
func (a Appearance) SameTextures(b Appearance) bool { return reflect.DeepEqual(a.header, b.header) }

// Look puts the pictures in their places. One that cannot be read is left to the built-in art.
func (a Appearance) Look(pictures Pictures) model.Look {
	textures := a.Textures(pictures)
	look := model.Look{
		Sprite: textures[model.SpriteTexture].Image(),
		Floor:  a.floor, FloorTexture: textures[model.FloorColour].Image(),
		Ceiling: a.ceiling, CeilingTexture: textures[model.CeilingColour].Image(),
		Tiles: map[model.Tile][]image.Image{}, Standard: map[model.Role]image.Image{},
		OpenExit:      pictures[a.skin.OpenExit].Image(),
		MirroredWalls: a.skin.MirroredWalls, FieldOfView: a.skin.FieldOfView,
		Sprites: map[string][]image.Image{}, ColourKey: a.skin.ColourKey,
	}
	for letter, paths := range a.tiles {
		if frames := pictures.images(paths); frames != nil {
			look.Tiles[letter] = frames
		}
	}
	for name, paths := range a.skin.Sprites {
		if frames := pictures.images(paths); frames != nil {
			look.Sprites[name] = frames
		}
	}
	for role, path := range a.skin.Standard {
		if img := pictures[path].Image(); img != nil {
			look.Standard[role] = img
		}
	}
	// In first person a so_long wears its own wall and floor, unless the user has chosen others.
	for d, id := range a.skin.Walls {
		look.Walls[d] = textures[id].Image()
		if own := look.Standard[model.Wall]; own != nil && a.unchosen[id] {
			look.Walls[d] = own
		}
	}
	if a.unchosen[model.FloorColour] {
		look.FloorTexture = look.Standard[model.Floor]
	}
	return look
}

// images leaves out the paths that cannot be read.
func (p Pictures) images(paths []string) (images []image.Image) {
	for _, path := range paths {
		if img := p[path].Image(); img != nil {
			images = append(images, img)
		}
	}
	return images
}

// headerArt is the textures that a header names.
type headerArt map[model.Element]elementArt

type elementArt struct {
	meaning string
	paths   []string
}

func headerArtOf(level *model.Level) headerArt {
	art := headerArt{}
	for id, paths := range level.Paths() {
		art[id] = elementArt{level.Rules.Meaning(id, paths[0]), paths}
	}
	return art
}

func (h headerArt) paths() (paths []string) {
	for _, art := range h {
		paths = append(paths, art.paths...)
	}
	return paths
}

func (h headerArt) textures(pictures Pictures) Textures {
	textures := Textures{}
	for id, art := range h {
		frames := make([]Texture, len(art.paths))
		for i, path := range art.paths {
			frames[i] = pictures[path]
			frames[i].meaning = art.meaning
		}
		frames[0].more = frames[1:]
		textures[id] = frames[0]
	}
	return textures
}
