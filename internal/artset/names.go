package artset

import (
	"cubber/internal/spritename"
	"cubber/model"
)

// A sprite is a subject under its name in cubber.toml.
type sprite struct {
	name string
	subject
}

// standardSprites lists those that every game has, and the open exit.
func standardSprites() []sprite {
	return []sprite{
		{spritename.OpenExit, subject{role: model.Exit, open: true}},
		{spritename.Exit, subject{role: model.Exit}},
		{spritename.Collectible, subject{role: model.Collectible}},
		{spritename.Player, subject{role: model.Spawn, facing: model.South}},
		{spritename.Wall, subject{role: model.Wall}},
		{spritename.Floor, subject{role: model.Floor}},
	}
}

// facings lists the four sprites of the player or the enemy.
func facings(who string, role model.Role) (sprites []sprite) {
	for _, d := range model.Directions() {
		sprites = append(sprites, sprite{spritename.Facing(who, d), subject{role: role, facing: d}})
	}
	return sprites
}

// animations lists the sprites that have frames, but for the enemy's.
func animations() []sprite {
	return append(facings(spritename.Player, model.Spawn), sprite{spritename.Collectible, subject{role: model.Collectible}})
}
