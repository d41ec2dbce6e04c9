package model

import "slices"

// roleGrid holds the RouteRole of each cell in one slice, with a margin of empty
// space so that every cell has neighbours. Blank rows are left out, since they
// have a problem of their own and no other should follow from it.
type roleGrid struct {
	level  *Level
	legend *Legend
	roles  []Role
	stride int
	rowAt  []int // the level's row for each row here

	players, exits, unknown cellList
	collectibles            int
}

func newRoleGrid(l *Level) *roleGrid {
	g := &roleGrid{level: l, legend: l.Legend(), stride: l.Width + 2}
	for y, row := range l.Rows {
		if len(row.Tiles) > 0 {
			g.rowAt = append(g.rowAt, y)
		}
	}
	g.roles = make([]Role, g.stride*(len(g.rowAt)+2))
	for i, y := range g.rowAt {
		roles := g.roles[g.index(0, i):]
		for x, t := range l.Rows[y].Tiles {
			role := g.legend.RouteRole(t)
			roles[x] = role
			if role != Wall && role != Floor && role != Void {
				g.note(role, Cell{x, y})
			}
		}
	}
	if l.hasSpaceFloor() {
		g.floorEnclosedSpaces()
	}
	return g
}

func (g *roleGrid) note(role Role, c Cell) {
	switch role {
	case Spawn:
		g.players.add(c)
	case Exit:
		g.exits.add(c)
	case Unknown:
		g.unknown.add(c)
	case Collectible:
		g.collectibles++
	}
}

// index returns the place in roles of column x of the i-th row that is not blank.
func (g *roleGrid) index(x, i int) int { return (i+1)*g.stride + x + 1 }

// indexOf returns the place in roles of a cell whose row is not blank.
func (g *roleGrid) indexOf(c Cell) int {
	row, _ := slices.BinarySearch(g.rowAt, c.Y)
	return g.index(c.X, row)
}

// isAtEdge reports whether floor in a cell would open the map.
func (g *roleGrid) isAtEdge(c Cell) bool {
	i := g.indexOf(c)
	return g.roles[i-1] == Void || g.roles[i+1] == Void || g.roles[i-g.stride] == Void || g.roles[i+g.stride] == Void
}

// cell is the inverse of index.
func (g *roleGrid) cell(index int) Cell { return Cell{index%g.stride - 1, g.rowAt[index/g.stride-1]} }
