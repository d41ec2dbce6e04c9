package model

// Role is what a tile is for, whatever its letter.
type Role uint8

// The roles. Released roles keep their numbers, so a new one goes at the end and gets a row in roleTable.
// Unknown is therefore neither a count nor an upper bound.
const (
	Void        Role = iota // empty space outside the map
	Wall                    // stops the player and the view
	Floor                   // free ground
	Spawn                   // where the player starts
	Collectible             // must be taken before the exit opens
	Exit                    // ends the level
	Sprite                  // the 2020 subject's object, which can be walked through
	Door                    // opens for the player
	Secret                  // looks like a wall, and lets the player through
	Pickup                  // may be taken, but need not be
	Trap                    // hurts whoever steps on it
	Enemy                   // hurts, and may move
	Decoration              // stands on the floor, and in the way
	Unknown                 // a letter that the rules do not know
	Scenery                 // stands on the floor, and can be walked through
	Breakable               // a wall that the player can break; only Legend.RouteRole tells it from Wall
)

// traits is a set of facts about a role. The methods of Role explain them.
type traits uint16

const (
	traitWalkable traits = 1 << iota
	traitBlocks
	traitHurts
	traitOpens
	traitLooksLikeWall
	traitTakeable
	traitUnique
	traitBonus // a game may give the role to a bonus letter
)

type roleRow struct {
	key, name string
	traits    traits
}

var roleTable = [...]roleRow{
	Void:        {"void", "empty space", traitBlocks},
	Wall:        {"wall", "wall", traitBlocks | traitLooksLikeWall | traitBonus},
	Floor:       {"floor", "floor", traitWalkable | traitBonus},
	Spawn:       {"spawn", "player", traitWalkable | traitUnique},
	Collectible: {"collectible", "collectible", traitWalkable | traitTakeable | traitBonus},
	Exit:        {"exit", "exit", traitWalkable | traitUnique | traitBonus},
	Sprite:      {"sprite", "sprite", traitWalkable},
	Door:        {"door", "door", traitWalkable | traitOpens | traitBonus},
	Secret:      {"secret", "secret wall", traitWalkable | traitOpens | traitLooksLikeWall | traitBonus},
	Pickup:      {"pickup", "pickup", traitWalkable | traitTakeable | traitBonus},
	Trap:        {"trap", "trap", traitWalkable | traitHurts | traitBonus},
	Enemy:       {"enemy", "enemy", traitWalkable | traitHurts | traitBonus},
	Decoration:  {"decoration", "decoration", traitWalkable | traitBlocks | traitBonus},
	Unknown:     {"unknown", "unknown letter", 0},
	Scenery:     {"scenery", "walkable decoration", traitWalkable},
	Breakable:   {"breakable", "breakable wall", traitLooksLikeWall},
}

func (r Role) row() *roleRow {
	if int(r) >= len(roleTable) {
		r = Unknown
	}
	return &roleTable[r]
}

func (r Role) has(t traits) bool { return r.row().traits&t != 0 }

// String returns the key that stands for the role in cubber.toml and in JSON.
func (r Role) String() string { return r.row().key }

// Name returns what users call the role, in lower case.
func (r Role) Name() string { return r.row().name }

// Walkable reports whether the role has floor under it, so that walls must enclose it.
// Whether a route may cross it is Rules.Passable.
func (r Role) Walkable() bool { return r.has(traitWalkable) }

// Blocks reports whether the role stops the player under all rules.
func (r Role) Blocks() bool { return r.has(traitBlocks) }

// Hurts reports whether the role is a hazard.
func (r Role) Hurts() bool { return r.has(traitHurts) }

// Opens reports whether the role is shut until the player walks into it.
func (r Role) Opens() bool { return r.has(traitOpens) }

// LooksLikeWall reports whether the role is drawn as a wall.
func (r Role) LooksLikeWall() bool { return r.has(traitLooksLikeWall) }

// IsWall reports whether a game's parser takes the role for a wall, as it does one that breaks.
func (r Role) IsWall() bool { return r == Wall || r == Breakable }

// Takeable reports whether the player takes the tile by walking onto it.
func (r Role) Takeable() bool { return r.has(traitTakeable) }

// Unique reports whether the subject allows only one tile with the role. See also Rules.AllowsSeveral.
func (r Role) Unique() bool { return r.has(traitUnique) }

// CustomRoles lists the roles that a game may give its bonus letters.
func CustomRoles() []Role {
	var roles []Role
	for role := range Role(len(roleTable)) {
		if role.has(traitBonus) {
			roles = append(roles, role)
		}
	}
	return roles
}

// ParseCustomRole returns the one of CustomRoles whose String is name.
func ParseCustomRole(name string) (Role, bool) {
	for _, role := range CustomRoles() {
		if role.String() == name {
			return role, true
		}
	}
	return Unknown, false
}
