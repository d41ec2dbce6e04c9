package model

// Role is what a tile is for, whatever its letter.
type Role uint8

// The roles.
const (
	Void        Role = iota // nothing: outside the map
	Wall                    // stops the player and the view
	Floor                   // free ground
	Spawn                   // where the player starts
	Collectible             // must be taken before the exit opens
	Exit                    // ends a so_long level
	Sprite                  // the 2020 subject's item, which can be walked through
	Unknown                 // a character that the rules do not know
)

// Walkable reports whether the rules put ground under the role.
func (r Role) Walkable() bool { return r != Void && r != Wall && r != Unknown }

// Legend gives the letters of one level their roles.
type Legend struct {
	roles   [128]Role
	letters []Tile // in palette order
}

// Legend returns the letters that the level's format and dialect know.
func (l *Level) Legend() *Legend {
	g := new(Legend)
	for t := range g.roles {
		g.roles[t] = Unknown
	}
	g.declare(Wall, "1")
	g.declare(Floor, "0")
	if l.Format == Ber {
		g.declare(Spawn, "P")
		g.declare(Collectible, "C")
		g.declare(Exit, "E")
		return g
	}
	g.declare(Spawn, spawnLetters)
	g.declare(Void, " ")
	if l.Is2020() {
		g.declare(Sprite, "2")
	}
	return g
}

// spawnLetters are the spawns of .cub, in the order of Directions.
const spawnLetters = "NESW"

func (g *Legend) declare(role Role, letters string) {
	for _, letter := range letters {
		g.roles[letter] = role
		g.letters = append(g.letters, Tile(letter))
	}
}

// Role returns what t is for.
func (g *Legend) Role(t Tile) Role {
	switch {
	case t == NoTile:
		return Void
	case uint(t) < uint(len(g.roles)):
		return g.roles[t]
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

// SpawnTile returns the spawn that faces d, or the only one where the format has no facing.
func (g *Legend) SpawnTile(d Direction) Tile {
	if t := Tile(spawnLetters[d%4]); g.Role(t) == Spawn {
		return t
	}
	return g.Tile(Spawn)
}

// Facing returns the way that a spawn tile faces, if it says.
func (g *Legend) Facing(t Tile) (Direction, bool) {
	for _, d := range Directions() {
		if t == Tile(spawnLetters[d]) && g.Role(t) == Spawn {
			return d, true
		}
	}
	return North, false
}
