// Package blackbox finds the sprites around which MiniLibX on Linux draws a black box, and lays them over the floor.
//
// That library copies a whole image into the window. It gives a transparent pixel the value 0xFF000000, which X11 shows as black.
package blackbox

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"maps"
	"path"
	"slices"
	"strings"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/newfile"
	"cubber/internal/regularfile"
	"cubber/model"
)

// HasClearPixels reports whether an image is a whole XPM with transparent pixels.
func HasClearPixels(t export.Texture) bool {
	return t.Content != nil && !t.Builtin && t.Content.Format == texture.XPM && len(t.Content.Damage) == 0 && !t.Content.Image.Opaque()
}

// IsBlack reports whether an image is all black, so that a black box cannot be seen on it.
func IsBlack(t export.Texture) bool {
	if t.Content == nil {
		return false
	}
	for pixel := range slices.Chunk(t.Content.Image.Pix, 4) {
		if pixel[0]|pixel[1]|pixel[2] != 0 {
			return false
		}
	}
	return true
}

// Sprites returns the paths of all that a so_long lays over its floor in a level, frames included.
// It returns none if the game's settings show that it has transparency.
func Sprites(level *model.Level, game project.Project) (paths []string) {
	_, skipsAColour := game.ColourKey.Colour()
	if format := texture.Format(game.TextureFormat); level.Format != model.Ber || format != "" && format != texture.XPM || skipsAColour {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(game.Sprites)) {
		paths = append(paths, game.Frames(name)...)
	}
	for _, tile := range level.Rules.Declared().Tiles {
		if len(tile.Frames) > 0 && slices.ContainsFunc(level.Rows, func(row model.Row) bool { return slices.Contains(row.Tiles, tile.Letter) }) {
			paths = append(paths, tile.Frames...)
		}
	}
	seen := map[string]bool{}
	for _, floor := range game.Frames("floor") {
		seen[path.Clean(floor)] = true
	}
	return slices.DeleteFunc(paths, func(sprite string) bool {
		again := seen[path.Clean(sprite)]
		seen[path.Clean(sprite)] = true
		return again
	})
}

// Problem describes the black boxes around one or more sprites.
func Problem(sprites []string) model.Problem {
	const mostNamed = 3
	p := model.Problem{Code: model.BlackBox, Advice: "fill their transparent pixels with your floor image"}
	switch named := strings.Join(sprites[:min(len(sprites), mostNamed)], ", "); {
	case len(sprites) == 1:
		p.Message = fmt.Sprintf("MiniLibX on Linux draws a black box around the sprite %s, because it has transparent pixels", named)
		p.Advice = "fill its transparent pixels with your floor image"
	case len(sprites) <= mostNamed:
		p.Message = fmt.Sprintf("MiniLibX on Linux draws black boxes around the sprites %s, because they have transparent pixels", named)
	default:
		p.Message = fmt.Sprintf("MiniLibX on Linux draws black boxes around %d sprites, because they have transparent pixels (such as %s)", len(sprites), named)
	}
	return p
}

// ErrNoFloor says that the game's settings name no floor to lay sprites over.
var ErrNoFloor = errors.New("the floor of your game has no image yet: choose one in Game settings, under Sprites")

// Fix returns the files of sprites, each laid over the game's floor. It writes nothing.
func Fix(sprites []string, game project.Project) (files []export.File, err error) {
	floorPath := game.Sprites["floor"]
	if floorPath == "" {
		return nil, ErrNoFloor
	}
	pictures := export.LoadPictures(append(slices.Clone(sprites), floorPath), game.Root)
	floor := pictures[floorPath]
	if floor.Err != nil {
		return nil, fmt.Errorf("the floor %s cannot be read: %w", floorPath, floor.Err)
	}
	for _, sprite := range sprites {
		t := pictures[sprite]
		if !HasClearPixels(t) { // It has changed since the check.
			continue
		}
		file, err := newfile.Image(t.File, onFloor(t.Content.Image, floor.Content.Image), texture.XPM)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// onFloor does not scale the floor, since the game does not: both start at the corner of a cell.
func onFloor(sprite, floor *image.NRGBA) *image.NRGBA {
	out := image.NewNRGBA(sprite.Rect)
	draw.Draw(out, out.Rect, image.Black, image.Point{}, draw.Src)
	for y := 0; y < out.Rect.Dy(); y += floor.Rect.Dy() {
		for x := 0; x < out.Rect.Dx(); x += floor.Rect.Dx() {
			draw.Draw(out, floor.Rect.Add(image.Pt(x, y)), floor, image.Point{}, draw.Over)
		}
	}
	draw.Draw(out, out.Rect, sprite, image.Point{}, draw.Over)
	return out
}

// Copies returns a copy of each file as it is now, under a free name that ends in .old, which no game loads.
func Copies(files []export.File) (copies []export.File, err error) {
	for _, file := range files {
		data, err := regularfile.Read(file.Path, texture.MaxBytes)
		if err != nil {
			return nil, fmt.Errorf("%s cannot be read: %w", file.Path, regularfile.Cause(err))
		}
		old := export.File{Path: file.Path + ".old", Data: data}
		for n := 2; old.Effect() == export.Replaces; n++ {
			old.Path = fmt.Sprintf("%s.%d.old", file.Path, n)
		}
		copies = append(copies, old)
	}
	return copies, nil
}
