package model

import "cmp"

// The numbers of a game with a weapon.
const (
	MaxLives       = 10 // of Custom.Lives
	MaxHits        = 20 // of CustomTile.Hits and CustomTile.Life
	UsualEnemyLife = 3  // of an enemy whose Life is not set
)

// Reward is what a pickup gives.
type Reward string

// The rewards. With the zero value, a pickup gives points.
const (
	GivesPoints     Reward = ""
	GivesLife       Reward = "life"
	GivesAmmunition Reward = "ammunition"
)

// Hits returns how many hits break a wall or a decoration. It is 0 if the
// tile does not break, and nothing breaks in a game that has no weapon.
func (g *Legend) Hits(t Tile) int {
	if !g.weapon {
		return 0
	}
	custom, _ := g.Custom(t)
	if custom.Role != Wall && custom.Role != Decoration {
		return 0
	}
	return max(custom.Hits, 0)
}

// Life returns how many hits kill an enemy. It is 0 for any other tile.
func (g *Legend) Life(t Tile) int {
	if g.Role(t) != Enemy {
		return 0
	}
	custom, _ := g.Custom(t)
	return cmp.Or(max(custom.Life, 0), UsualEnemyLife)
}

// Gives returns what a pickup gives.
func (g *Legend) Gives(t Tile) Reward {
	custom, _ := g.Custom(t)
	return custom.Gives
}
