package model

import "slices"

// Role is what a tile is for, whatever its letter.
type Role uint8

// The roles. Those from Door to Decoration come only from a game's own letters.
const (
	Void        Role = iota // nothing: outside the map
	Wall                    // stops the player and the view
	Floor                   // free ground
	Spawn                   // where the player starts
	Collectible             // must be taken before the exit opens
	Exit                    // ends a so_long level
	Sprite                  // the 2020 subject's item, which can be walked through
	Door                    // opens for the player
	Secret                  // looks like a wall, and lets the player through
	Pickup                  // may be taken, but need not be
	Trap                    // hurts whoever steps on it
	Enemy                   // hurts, and may move
	Decoration              // stands on the floor, and in the way
	Unknown                 // a character that the rules do not know
)

func (r Role) String() string {
	return [...]string{"void", "wall", "floor", "spawn", "collectible", "exit", "sprite",
		"door", "secret", "pickup", "trap", "enemy", "decoration", "unknown"}[min(r, Unknown)]
}

// CustomRoles lists the roles that a game may give its own letters.
func CustomRoles() []Role { return []Role{Wall, Floor, Door, Secret, Pickup, Trap, Enemy, Decoration} }

// ParseCustomRole returns the one of CustomRoles that has a name.
func ParseCustomRole(name string) (Role, bool) {
	roles := CustomRoles()
	if i := slices.IndexFunc(roles, func(r Role) bool { return r.String() == name }); i >= 0 {
		return roles[i], true
	}
	return Unknown, false
}

// Walkable reports whether the rules put ground under the role, so that walls must enclose it.
// Whether a route may cross it is Rules.Passable.
func (r Role) Walkable() bool { return r != Void && r != Wall && r != Unknown }
