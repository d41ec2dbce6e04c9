package artset

import (
	"cmp"
	"image"
	"maps"
	"path"
	"strings"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/model"
)

// Dress gives the header of a .cub the set's walls and colours. The walls are built-in textures, in
// the game's folder and format. A floor or ceiling that is a texture stays, since the game may need one.
func (s Set) Dress(level *model.Level, game project.Settings) *model.Level {
	old := level.Scene()
	for i, id := range wallElements {
		value := s.wallPath(i, game)
		if strings.HasPrefix(old[id], "./") { // Some parsers insist on it.
			value = "./" + value
		}
		level = level.WithValue(id, value)
	}
	for _, surface := range []struct {
		id     model.Element
		colour model.Colour
	}{{model.FloorColour, s.Floor}, {model.CeilingColour, s.Ceiling}} {
		if _, isTexture := texture.FormatOf(strings.TrimSpace(old[surface.id])); !isTexture {
			level = level.WithValue(surface.id, surface.colour.String())
		}
	}
	return level
}

// IsIn reports whether the header of a .cub names the set's four walls, in any folder and format.
func (s Set) IsIn(level *model.Level) bool {
	scene := level.Scene()
	for i, id := range wallElements {
		if stem(scene[id]) != stem(export.BuiltinPath(s.Walls[i])) {
			return false
		}
	}
	return true
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// Folder is where a game's new images go. It is relative to the game folder.
func Folder(game project.Settings) string { return cmp.Or(game.TexturesFolder, "textures") }

func (s Set) wallPath(wall int, game project.Settings) string {
	name := stem(export.BuiltinPath(s.Walls[wall]))
	return path.Join(Folder(game), name+"."+string(formatOf(game)))
}

func formatOf(game project.Settings) texture.Format {
	return cmp.Or(texture.Format(game.TextureFormat), texture.XPM)
}

// Look returns the look of a .ber with the set in place of the game's sprites.
// Enemies and traps become those of the set, and other bonus letters keep their pictures.
func (s Set) Look(own model.Look, hurting map[model.Tile]model.Role) model.Look {
	look := model.Look{Floor: s.Floor, Ceiling: s.Ceiling, MirroredWalls: own.MirroredWalls, FieldOfView: own.FieldOfView, ColourKey: own.ColourKey,
		Tiles: map[model.Tile][]image.Image{}, Sprites: map[string][]image.Image{}}
	for d, id := range (project.Settings{}).Skin().Walls {
		look.Walls[d] = s.wall(id)
	}
	for _, still := range standardSprites() {
		look.Sprites[still.name] = []image.Image{s.picture(still.subject)}
	}
	for _, animation := range animations() {
		look.Sprites[animation.name] = s.frames(animation.subject)
	}
	maps.Copy(look.Tiles, own.Tiles)
	for letter, role := range hurting {
		look.Tiles[letter] = s.frames(subject{role: role})
	}
	return look
}

// Hurting returns the letters of enemies and traps, each with its role.
func Hurting(rules model.Rules) map[model.Tile]model.Role {
	letters := map[model.Tile]model.Role{}
	for _, tile := range rules.Declared().Tiles {
		if tile.Role.Hurts() {
			letters[tile.Letter] = tile.Role
		}
	}
	return letters
}
