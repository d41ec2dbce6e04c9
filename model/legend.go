package model

import "slices"

// Legend gives the letters of one level their roles.
type Legend struct {
	roles   [128]Role
	onRoute [128]Role    // see RouteRole
	letters []Tile       // in palette order
	custom  []CustomTile // those whose letters the format does not use
	weapon  bool
}

// Legend returns the letters that the level's format and its game's bonus know.
func (l *Level) Legend() *Legend {
	g := new(Legend)
	for t := range g.roles {
		g.roles[t], g.onRoute[t] = Unknown, Unknown
	}
	g.declare(Wall, "1")
	g.declare(Floor, "0")
	if l.Format == Ber {
		g.declare(Spawn, "P")
		g.declare(Collectible, "C")
		g.declare(Exit, "E")
	} else {
		g.declare(Spawn, spawnLetters)
		g.declare(Void, " ")
	}
	if l.Is2020() {
		g.declare(Sprite, "2")
	}
	if l.Rules.Custom != nil {
		g.weapon = l.Rules.Custom.Weapon
		hasExit := l.Format == Ber || slices.ContainsFunc(l.Rules.Custom.Tiles, func(t CustomTile) bool { return t.Role == Exit })
		for _, t := range l.Rules.Custom.Tiles {
			if t.Letter.canBeDeclared() && g.roles[t.Letter] == Unknown {
				g.declareBonus(t, hasExit)
			}
		}
	}
	return g
}

func (g *Legend) declareBonus(t CustomTile, hasExit bool) {
	role := t.Role
	switch {
	case role == Decoration && t.Walkable:
		role = Scenery
	case role == Collectible && !hasExit: // There is nothing for it to open.
		role = Pickup
	}
	g.declare(role, string(rune(t.Letter)))
	g.custom = append(g.custom, t)
	switch breaks := g.Hits(t.Letter) > 0; {
	case breaks && role == Wall:
		g.onRoute[t.Letter] = Breakable
	case breaks, role == Enemy && (t.Movement != Stands || g.weapon):
		g.onRoute[t.Letter] = Scenery
	}
}

// Custom returns the bonus tile that has a letter.
func (g *Legend) Custom(t Tile) (CustomTile, bool) {
	for _, custom := range g.custom {
		if custom.Letter == t {
			return custom, true
		}
	}
	return CustomTile{}, false
}

// spawnLetters are the player's letters in a .cub, in the order of Directions.
const spawnLetters = "NESW"

func (g *Legend) declare(role Role, letters string) {
	for _, letter := range letters {
		g.roles[letter], g.onRoute[letter] = role, role
		g.letters = append(g.letters, Tile(letter))
	}
}

// Role returns what t is for.
func (g *Legend) Role(t Tile) Role { return roleIn(&g.roles, t) }

// RouteRole is Role for whoever looks for a way. Only what stays put blocks one, so an enemy that moves is Scenery.
// With a weapon, so is every enemy and a decoration that breaks, and a wall that breaks is Breakable.
func (g *Legend) RouteRole(t Tile) Role { return roleIn(&g.onRoute, t) }

func roleIn(roles *[128]Role, t Tile) Role {
	switch {
	case t == NoTile:
		return Void
	case uint(t) < uint(len(roles)):
		return roles[t]
	}
	return Unknown
}

// Letters lists the known tiles in the order that a palette shows them.
func (g *Legend) Letters() []Tile { return g.letters }

// Tile returns the first letter with the role, or NoTile.
func (g *Legend) Tile(role Role) Tile {
	for _, t := range g.letters {
		if g.roles[t] == role {
			return t
		}
	}
	return NoTile
}

// SpawnTile returns the player's letter that faces d. A .ber has only one, which faces nowhere.
func (g *Legend) SpawnTile(d Direction) Tile {
	if t := Tile(spawnLetters[d%4]); g.Role(t) == Spawn {
		return t
	}
	return g.Tile(Spawn)
}

// Facing returns the way that a player's letter faces, if the letter tells.
func (g *Legend) Facing(t Tile) (Direction, bool) {
	for _, d := range Directions() {
		if t == Tile(spawnLetters[d]) && g.Role(t) == Spawn {
			return d, true
		}
	}
	return North, false
}
