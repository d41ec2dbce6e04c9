package gallery

import (
	"slices"

	"cubber/assets"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/fit"
	"cubber/model"
)

// Textures returns the built-in images for a header line, under the paths that they get in a game.
func Textures(id model.Element, game project.Project) (entries []Entry) {
	for _, name := range assets.WallNames() {
		entries = append(entries, Entry{Path: fit.BuiltinIn(game, export.BuiltinPath(name)), Name: string(name), Group: Builtin})
	}
	barrel := Entry{Path: fit.BuiltinIn(game, export.BuiltinSpritePath()), Name: string(assets.Barrel), Group: Builtin}
	switch {
	case id == model.SpriteTexture:
		return slices.Insert(entries, 0, barrel)
	case !id.Known():
		return append(entries, barrel)
	}
	return entries
}

// Sprite returns the built-in image of a tile, which an empty field stands for.
func Sprite(role model.Role) []Entry {
	entry := Entry{Name: "Cubber's own", Group: Builtin}
	stills := map[model.Role]assets.SpriteName{model.Wall: assets.WallFront, model.Floor: assets.Floor, model.Collectible: assets.Collectible,
		model.Exit: assets.ExitClosed, model.Door: assets.Door, model.Secret: assets.WallFront, model.Trap: assets.Trap}
	moving := map[model.Role]assets.AnimationName{model.Enemy: assets.Slime, model.Pickup: assets.Gem, model.Decoration: assets.Brazier}
	switch {
	case stills[role] != "":
		entry.Picture = assets.Sprite(stills[role])
	case moving[role] != "":
		entry.Picture = assets.Animation(moving[role])[0]
	default:
		entry.Picture = assets.Player(int(model.South), 0)
	}
	return []Entry{entry}
}

// RoleOf returns the role of one of project.SpriteNames.
func RoleOf(sprite string) model.Role {
	return map[string]model.Role{"wall": model.Wall, "floor": model.Floor, "player": model.Spawn,
		"collectible": model.Collectible, "exit": model.Exit, "exit_open": model.Exit}[sprite]
}
