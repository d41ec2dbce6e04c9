// Package solve finds ways through a level: plain searches, the shortest winning
// route, and figures of difficulty. Effort is counted in steps and never in time
// or floating point, so a level gives the same answer on every machine.
package solve

import "cubber/model"

// spot is a cell as an index into a grid. Spots sort in reading order.
type spot int32

// grid holds a level's roles inside a rim of void, so that no step needs a bounds check.
type grid struct {
	roles  []model.Role
	stride int
	steps  [4]spot // by direction
	rules  model.Rules
	start  spot // where the player starts, or 0 if there is no player
}

func newGrid(l *model.Level) *grid {
	g := &grid{stride: l.Width + 2, rules: l.Rules}
	g.roles = make([]model.Role, g.stride*(l.Height()+2))
	for _, d := range model.Directions() {
		dx, dy := d.Delta()
		g.steps[d] = spot(dy*g.stride + dx)
	}
	legend := l.Legend()
	for y, row := range l.Rows {
		roles := g.roles[g.spot(model.Cell{Y: y}):]
		for x, tile := range row.Tiles {
			roles[x] = legend.Role(tile)
			switch {
			case roles[x] != model.Spawn:
			case g.start == 0:
				g.start = g.spot(model.Cell{X: x, Y: y})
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
func (g *grid) access(s spot) access {
	switch role := g.roles[s]; {
	case !g.rules.Passable(role):
		return blocked
	case role == model.Exit && !g.rules.ExitPassable:
		return endOnly
	}
	return crossable
}

// admits reports whether a way to the goal may use s.
func (g *grid) admits(s, goal spot) bool { return s == goal || g.access(s) == crossable }

func (g *grid) spot(c model.Cell) spot { return spot((c.Y+1)*g.stride + c.X + 1) }

func (g *grid) cell(s spot) model.Cell {
	return model.Cell{X: int(s)%g.stride - 1, Y: int(s)/g.stride - 1}
}

func (g *grid) cells(spots []spot) []model.Cell {
	cells := make([]model.Cell, len(spots))
	for i, s := range spots {
		cells[i] = g.cell(s)
	}
	return cells
}

// find lists the spots with the role, in reading order.
func (g *grid) find(role model.Role) []spot {
	var found []spot
	for s, r := range g.roles {
		if r == role {
			found = append(found, spot(s))
		}
	}
	return found
}

func (g *grid) spawn() (spot, bool) { return g.start, g.start != 0 }
