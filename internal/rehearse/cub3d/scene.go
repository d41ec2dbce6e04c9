package cub3d

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/fit"
	"cubber/internal/rehearse/check"
	"cubber/model"
	"cubber/preview"
)

// scene is the test room with all that the checks vary.
type scene struct {
	spawn          model.Direction
	size           image.Point // Of the textures.
	floor, ceiling model.Colour
}

func greyScene(size image.Point) scene {
	return scene{model.North, size, model.Colour{R: 70, G: 70, B: 70}, model.Colour{R: 170, G: 170, B: 170}}
}

// draw draws the scene as Cubber's preview does.
func (s scene) draw(size image.Point, eye model.Pose, fieldOfView float64) *image.RGBA {
	look := model.Look{Floor: s.floor, Ceiling: s.ceiling}
	for _, side := range model.Directions() {
		look.Walls[side] = testWall(side, s.size)
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	new(preview.Raycaster).Draw(picture, preview.View{Level: room.level, Art: preview.NewArt(look), Eye: eye, FieldOfView: fieldOfView})
	return picture
}

// sceneWriter writes scenes in the way of one game.
type sceneWriter struct {
	game    check.Game
	header  *model.Level // The game's base level, with textures that it loads.
	ownSize image.Point  // Of the game's own north wall, or zero.
	format  texture.Format
	ownPath string // Of the game's own north wall, as its levels spell it.
	linked  bool   // The game runs in a stand-in for its folder, and our textures lie beside its own.
	files   map[scene]string
	count   int // Of the scenes that were written.
}

func newSceneWriter(ctx context.Context, g check.Game) (*sceneWriter, error) {
	file, err := g.WriteMap(ctx, "room", g.Base)
	if err != nil {
		return nil, err
	}
	header, err := export.Open(file)
	if err != nil {
		return nil, err
	}
	w := &sceneWriter{game: g, header: header.WithRules(g.Base.Rules), files: map[scene]string{}}
	north, _ := header.Value(model.NorthTexture)
	named, _ := texture.FormatOf(north)
	w.format = cmp.Or(texture.Format(g.Project.TextureFormat), named, texture.XPM)

	pattern, _ := fit.Pattern(g.Project) // Without one, the base level tells.
	north, _ = cmp.Or(pattern, g.Base).Value(model.NorthTexture)
	w.ownPath = north
	if own, err := g.Cache.Texture(export.Resolve(north, g.Project.Root)); err == nil && !export.IsBuiltin(north) {
		w.ownSize = own.Image.Bounds().Size()
	}
	return w, nil
}

// moveBesideOwnTextures serves a game that takes only paths like those of its own levels.
func (w *sceneWriter) moveBesideOwnTextures() error {
	folder, root := w.game.Project.Folder(), w.game.Project.Root
	run, runErr := filepath.Rel(folder, root)
	textures, texturesErr := filepath.Rel(folder, filepath.Join(root, filepath.Dir(w.ownPath)))
	parent, parentErr := os.MkdirTemp(w.game.Folder, "linked")
	switch err := cmp.Or(runErr, texturesErr, parentErr); {
	case err != nil:
		return err
	case filepath.IsAbs(w.ownPath):
		return errors.New("the game's own path leads to its real folder")
	}
	standIn := filepath.Join(parent, filepath.Base(folder))
	if err := linkFolder(folder, standIn, run, textures); err != nil {
		return err
	}
	w.game.Dir = filepath.Join(standIn, run)
	w.game.Project.Root, w.linked = w.game.Dir, true
	clear(w.files)
	return nil
}

// sizes lists the sizes of texture to try, the likeliest to be drawn rightly first.
func (w *sceneWriter) sizes() (sizes []image.Point) {
	const least, most = 16, 2048
	stated := w.game.Project.TextureSize
	for _, size := range []image.Point{{stated, stated}, w.ownSize, {64, 64}, {32, 32}, {128, 128}, {100, 60}} {
		if min(size.X, size.Y) >= least && max(size.X, size.Y) <= most && !slices.Contains(sizes, size) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// takesImageFor reports whether the game's base level has a path in place of a colour.
func (w *sceneWriter) takesImageFor(id model.Element) bool {
	value, _ := w.header.Value(id)
	return model.LooksLikePath(value)
}

func (w *sceneWriter) write(ctx context.Context, s scene) (file string, err error) {
	if w.files[s] != "" {
		return w.files[s], nil
	}
	values, images := model.Scene{}, map[model.Element]image.Image{}
	for _, side := range model.Directions() {
		images[model.WallTexture(side)] = testWall(side, s.size)
	}
	for id, colour := range map[model.Element]model.Colour{model.FloorColour: s.floor, model.CeilingColour: s.ceiling} {
		values[id] = colour.String()
		if w.takesImageFor(id) {
			flat := image.NewNRGBA(image.Rectangle{Max: s.size})
			draw.Draw(flat, flat.Rect, image.NewUniform(colour), image.Point{}, draw.Src)
			images[id] = flat
		}
	}
	w.count++
	name := fmt.Sprintf("room%d", w.count)
	for id, picture := range images {
		values[id], err = w.writeTexture(name, id, picture)
		if err != nil {
			return "", err
		}
	}
	w.files[s], err = w.game.WriteMap(ctx, name, w.header.WithMap(room.facing(s.spawn)).WithScene(values))
	return w.files[s], err
}

// writeTexture returns the path for a header.
func (w *sceneWriter) writeTexture(room string, id model.Element, picture image.Image) (string, error) {
	var data bytes.Buffer
	if err := texture.Encode(&data, picture, w.format); err != nil {
		return "", err
	}
	file, value := w.placeOf(room, fmt.Sprintf("%s.%s", strings.ToLower(string(id)), string(w.format)))
	_ = os.Remove(file) // A link of this name would lead into the game's folder.
	return value, export.WriteFiles([]export.File{{Path: file, Data: data.Bytes()}})
}

// placeOf returns where a texture goes, and how a header names it.
func (w *sceneWriter) placeOf(room, name string) (file, value string) {
	if w.linked {
		folder, _ := path.Split(w.ownPath)
		value = folder + room + name
		return filepath.Join(w.game.Dir, value), value
	}
	file = filepath.Join(w.game.Folder, room, name)
	root, _ := filepath.EvalSymlinks(w.game.Project.Root)
	if relative, err := filepath.Rel(root, file); err == nil && strings.HasPrefix(w.ownPath, ".") { // Some parsers demand the dot.
		return file, "./" + filepath.ToSlash(relative)
	}
	return file, file
}
