// Package fightart names the built-in pictures of a fight. Package assets draws them.
package fightart

import "cubber/assets"

// The pickups of a game with a weapon.
const (
	Potion  assets.AnimationName = "fight/potion"  // gives a life
	Bullets assets.AnimationName = "fight/bullets" // give ammunition
)

// Pictures that are laid over any enemy or breakable tile, the game's own too.
const (
	Warning       assets.SpriteName = "fight/warning"        // an enemy winds up
	Claws         assets.SpriteName = "fight/claws"          // it hits
	BreakableMark assets.SpriteName = "fight/breakable-mark" // in the editor
)

// Cracks lists cracks that grow, from those of a tile that has not been hit. Dark pixels are a crack, and light ones its edge.
func Cracks() [4]assets.SpriteName {
	return [...]assets.SpriteName{"fight/cracks-0", "fight/cracks-1", "fight/cracks-2", "fight/cracks-3"}
}

// Dust lists the frames of a cloud that rises where something falls.
func Dust() [3]assets.SpriteName {
	return [...]assets.SpriteName{"fight/dust-0", "fight/dust-1", "fight/dust-2"}
}

// The hand in first person. Flash and Smoke lie behind a pistol that is drawn in the same place.
const (
	Pistol       assets.WeaponName = "pistol"
	PistolRecoil assets.WeaponName = "pistol-recoil"
	Flash        assets.WeaponName = "flash"
	Smoke        assets.WeaponName = "smoke"
	Sword        assets.WeaponName = "sword"
	SwordRaised  assets.WeaponName = "sword-raised"
	SwordSwung   assets.WeaponName = "sword-swung"
)

// The trail of a strike, from left to right, by a player who stands below the picture.
const (
	SlashStart  assets.WeaponName = "slash-0"
	SlashMiddle assets.WeaponName = "slash-1"
	SlashEnd    assets.WeaponName = "slash-2"
)
