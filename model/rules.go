package model

// Rules are the points on which students' games differ. The zero value is the safe default.
type Rules struct {
	ExitPassable    bool    // the player may cross the exit before it opens
	HazardsPassable bool    // a route may cross enemies and traps
	Custom          *Custom // nil for the mandatory part
	TileSize        int     // pixels to a cell in the game; 0 means 32
	SpaceIsFloor    bool    // in a .cub, spaces that walls enclose are floor
	Spelling        Spelling

	severities severities // see WithSeverity
}

// Screen returns how many cells fit a 1920×1080 screen.
func (r Rules) Screen() (width, height int) { return 1920 / r.tileSize(), 1080 / r.tileSize() }

func (r Rules) tileSize() int {
	if r.TileSize <= 0 {
		return 32
	}
	return r.TileSize
}

// Passable reports whether a route may cross the role, leaving aside the closed exit.
// Unknown letters may be crossed, so that no problem follows from them.
func (r Rules) Passable(role Role) bool {
	return !role.Blocks() && (r.HazardsPassable || !role.Hurts())
}

// AllowsSeveral reports whether a valid map may have more than one tile with the role.
func (r Rules) AllowsSeveral(role Role) bool {
	switch role {
	case Spawn:
		return r.Severity(MultiplePlayers) != Error || r.Severity(MultipleSpawns) != Error
	case Exit:
		return r.Severity(MultipleExits) != Error
	}
	return true
}

// Declared returns what the game adds to the subject, which may be nothing.
func (r Rules) Declared() Custom {
	if r.Custom == nil {
		return Custom{}
	}
	return *r.Custom
}

// Mandatory returns the rules without bonus letters and bonus header lines, and with every lowered error an error again.
func (r Rules) Mandatory() Rules {
	r.Custom = nil
	for i, rule := range ruleTable {
		if rule.severity == Error {
			r.severities = r.severities.withDefault(i)
		}
	}
	return r
}
