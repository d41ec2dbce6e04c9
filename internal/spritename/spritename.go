// Package spritename has the names of a game's sprites, as cubber.toml writes them,
// and the rules by which a wall gets one of its pieces.
package spritename

import (
	"slices"
	"strings"

	"cubber/model"
)

// The sprites of the standard tiles.
const (
	Wall        = "wall"
	Floor       = "floor"
	Player      = "player"
	Collectible = "collectible"
	Exit        = "exit"
	OpenExit    = "exit_open"
)

// Enemy has only facings. An enemy's usual picture belongs to its letter.
const Enemy = "enemy"

// Standard lists the sprites of the standard tiles.
func Standard() []string { return []string{Wall, Floor, Player, Collectible, Exit, OpenExit} }

// Facing names the Player or the Enemy as it looks in one direction.
func Facing(who string, d model.Direction) string { return who + "_" + d.String() }

// Facings lists the four facings of the Player or the Enemy, by model.Direction.
func Facings(who string) (names []string) {
	for _, d := range model.Directions() {
		names = append(names, Facing(who, d))
	}
	return names
}

// WallPieces lists the pieces of the border, and then those chosen by their neighbours.
func WallPieces() (names []string) {
	for _, place := range Places() {
		names = append(names, place.Name())
	}
	for _, edges := range AllEdges() {
		names = append(names, edges.Name())
	}
	return names
}

var all = slices.Concat(Standard(), Facings(Player), Facings(Enemy), WallPieces())

// All lists every name, in the order that a new file has them.
func All() []string { return slices.Clone(all) }

// Base returns the sprite that a facing or a wall piece stands in for. Any other name is its own base.
func Base(name string) string {
	if name == OpenExit {
		return name
	}
	base, _, _ := strings.Cut(name, "_")
	return base
}

// VariantsIn lists the facings or the pieces that a game has of the Player, the Enemy or the Wall.
func VariantsIn(sprites map[string]string, base string) []string {
	return slices.DeleteFunc(All(), func(name string) bool { return name == base || Base(name) != base || sprites[name] == "" })
}
