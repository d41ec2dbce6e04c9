// Package solve finds ways through a level: plain searches, the shortest winning
// route, and figures of difficulty. Effort is counted in steps and never in time
// or floating point, so a level gives the same answer on every machine.
package solve

import "cubber/model"

// cellIndex is a cell's place in a grid. Indexes sort in reading order.
type cellIndex int32

// grid holds a level's roles inside a border of empty space, so that no step needs a bounds check.
type grid struct {
	roles  []model.Role
	stride int
	steps  [4]cellIndex // by direction
	rules  model.Rules
	start  cellIndex // where the player starts, or 0 if there is no player
}

func newGrid(l *model.Level) *grid {
	g := &grid{stride: l.Width + 2, rules: l.Rules}
	g.roles = make([]model.Role, g.stride*(l.Height()+2))
	for _, d := range model.Directions() {
		dx, dy := d.Delta()
		g.steps[d] = cellIndex(dy*g.stride + dx)
	}
	legend := l.Legend()
	for y, row := range l.WithSpacesAsFloor().Rows {
		roles := g.roles[g.indexOf(model.Cell{Y: y}):]
		for x, tile := range row.Tiles {
			roles[x] = legend.RouteRole(tile)
			switch {
			case roles[x] != model.Spawn:
			case g.start == 0:
				g.start = g.indexOf(model.Cell{X: x, Y: y})
			default:
				roles[x] = model.Floor // as in the play-test, only the first player counts
			}
		}
	}
	return g
}

// access is what a cell allows a player whose exit is still closed.
type access uint8

const (
	blocked access = iota
	endOnly        // a way may end here, but not lead on
	crossable
)

// access is the one place that knows where a player can go. It must agree with package play.
func (g *grid) access(index cellIndex) access {
	switch role := g.roles[index]; {
	case !g.rules.Passable(role):
		return blocked
	case role == model.Exit && !g.rules.ExitPassable:
		return endOnly
	}
	return crossable
}

// canUse reports whether a way to the goal may use s.
func (g *grid) canUse(index, goal cellIndex) bool {
	return index == goal || g.access(index) == crossable
}

func (g *grid) indexOf(c model.Cell) cellIndex { return cellIndex((c.Y+1)*g.stride + c.X + 1) }

func (g *grid) cell(index cellIndex) model.Cell {
	return model.Cell{X: int(index)%g.stride - 1, Y: int(index)/g.stride - 1}
}

func (g *grid) cells(indexes []cellIndex) []model.Cell {
	cells := make([]model.Cell, len(indexes))
	for i, index := range indexes {
		cells[i] = g.cell(index)
	}
	return cells
}

// find lists the cells with the role, in reading order.
func (g *grid) find(role model.Role) []cellIndex {
	var found []cellIndex
	for s, r := range g.roles {
		if r == role {
			found = append(found, cellIndex(s))
		}
	}
	return found
}

func (g *grid) spawn() (cellIndex, bool) { return g.start, g.start != 0 }
