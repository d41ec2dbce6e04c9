package play

import (
	"slices"

	"cubber/model"
)

const (
	scentRange  = 10 // moves from which a chaser finds the player
	patrolSight = 32 // cells that a patrol compares when it chooses its line
)

func (g *Game) tickEnemies() {
	c := &g.crowd
	if len(c.enemies) == 0 {
		return
	}
	if c.spent += tick; c.spent < strideTime {
		return
	}
	c.spent, c.enemies = 0, slices.Clone(c.enemies)
	for i := range c.enemies {
		c.enemies[i].from = c.enemies[i].to
	}
	scent := g.scent()
	for i := range c.enemies {
		if e := &c.enemies[i]; e.chases {
			g.chase(e, scent)
		} else {
			g.patrol(e)
		}
	}
}

// patrol walks on, and turns back where it cannot.
func (g *Game) patrol(e *roamer) {
	if !g.stride(e, e.facing) {
		g.stride(e, e.facing.Turn(2))
	}
}

// chase steps nearer to the player, or waits.
func (g *Game) chase(e *roamer, scent map[model.Cell]int) {
	for _, d := range model.Directions() {
		if moves, ok := scent[e.from.Step(d)]; ok && moves < scent[e.from] && g.stride(e, d) {
			return
		}
	}
}

func (g *Game) stride(e *roamer, d model.Direction) bool {
	to := e.from.Step(d)
	if !g.admitsEnemies(to) || g.crowd.occupies(to) {
		return false
	}
	e.to, e.facing = to, d
	return true
}

// admitsEnemies is true of a gate only while it stands open: enemies open none.
func (g *Game) admitsEnemies(c model.Cell) bool {
	role := g.roleAt(c)
	return isFooting(role) && role != model.Enemy && (!isGate(role) || g.slid(c) == slideTime)
}

// scent returns how many moves an enemy needs to reach the player, from the cells within scentRange.
func (g *Game) scent() map[model.Cell]int {
	moves := map[model.Cell]int{g.Pose.Cell(): 0}
	for queue := []model.Cell{g.Pose.Cell()}; len(queue) > 0 && moves[queue[0]] < scentRange; queue = queue[1:] {
		for _, d := range model.Directions() {
			next := queue[0].Step(d)
			if _, seen := moves[next]; !seen && g.admitsEnemies(next) {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

// patrolHeading chooses the longer of the row and the column through a cell, and the row of two alike.
func (g *Game) patrolHeading(from model.Cell) model.Direction {
	room := func(d model.Direction) (cells int) {
		for c := from.Step(d); cells < patrolSight && g.admitsEnemies(c); c = c.Step(d) {
			cells++
		}
		return cells
	}
	if room(model.North)+room(model.South) > room(model.East)+room(model.West) {
		return model.South
	}
	return model.East
}
