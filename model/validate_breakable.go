package model

import "fmt"

// checkBreakableBorder reports the walls whose fall would open the map.
func checkBreakableBorder(c *checker) {
	if !c.legend.weapon {
		return
	}
	p := Problem{Code: BreakableBorder, Message: "the player can break this outer wall, and then the map is open",
		Advice: "use a plain wall (1) here; a wall that breaks must stand inside the map"}
	if c.level.Format == Ber {
		c.reportEach(c.onBorder(func(r Role) bool { return r == Breakable }), p)
		return
	}
	if !noTabs(c) {
		c.skip(BreakableBorder)
		return
	}
	var outer cellList
	for i, role := range c.roles {
		if role == Breakable && c.isAtEdge(c.cell(i)) {
			outer.add(c.cell(i))
		}
	}
	c.reportEach(outer, p)
}

// checkWeapon reports each letter that is meant to break, in a game where nothing can break it.
func checkWeapon(c *checker) {
	for _, t := range c.legend.custom {
		if t.Hits == 0 || c.legend.weapon {
			continue
		}
		if cells := c.cellsWith(t.Letter); cells.total > 0 {
			c.report(Problem{Code: NoWeapon, Cells: cells.cells,
				Message: fmt.Sprintf("the tile %v cannot break, because the player has no weapon", t.Letter),
				Advice:  "give the player a weapon in the game's settings (weapon = true in cubber.toml), or use another tile"})
		}
	}
}

func (c *checker) cellsWith(letter Tile) (cells cellList) {
	for y, row := range c.level.Rows {
		for x, t := range row.Tiles {
			if t == letter {
				cells.add(Cell{x, y})
			}
		}
	}
	return cells
}
