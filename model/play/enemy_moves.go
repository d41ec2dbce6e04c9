package play

import "cubber/model"

const (
	chaseRange  = 10 // moves from which a chaser finds the player
	patrolSight = 32 // cells that a patrol compares when it chooses its line
)

// stride ends the stride of every enemy, and chooses the next for those that are not in a fight.
func (all *enemies) stride(g *Game) {
	for i := range all.awake {
		all.awake[i].from = all.awake[i].to
	}
	toPlayer := distanceField(g)
	for e := range all.alive() {
		switch {
		case e.action != Idle || g.weapon.present && e.reaches(g):
		case e.movement == model.Chases:
			e.chase(g, toPlayer)
		case e.movement == model.Patrols:
			e.patrol(g)
		}
	}
}

// patrol walks on, and turns back where it cannot.
func (e *enemy) patrol(g *Game) {
	for _, d := range [...]model.Direction{e.facing, e.facing.Turn(2)} {
		if isFreeForEnemy(g, e.from.Step(d)) {
			e.to, e.facing = e.from.Step(d), d
			return
		}
	}
}

// chase steps nearer to the player, or waits.
func (e *enemy) chase(g *Game, toPlayer map[model.Cell]int) {
	for _, d := range model.Directions() {
		to := e.from.Step(d)
		if moves, ok := toPlayer[to]; ok && moves < toPlayer[e.from] && isFreeForEnemy(g, to) {
			e.to, e.facing = to, d
			return
		}
	}
}

// isFreeForEnemy reports whether an enemy may step into a cell now. Enemies that block the player are blocked by the player too.
func isFreeForEnemy(g *Game, c model.Cell) bool {
	m := g.movement
	hasPlayer := c == g.Pose.Cell() || m.active && (c == m.from || c == m.to)
	return admitsEnemies(g, c) && g.enemies.in(c) == nil && !(g.weapon.present && hasPlayer)
}

// admitsEnemies reports whether an enemy may enter a cell. Enemies open no doors, but pass through open ones.
func admitsEnemies(g *Game, c model.Cell) bool {
	role := g.roleAt(c)
	return canStandOn(role) && role != model.Enemy && (!role.Opens() || g.doors.slid(c) == slideTime)
}

// distanceField returns how many moves an enemy needs to reach the player, from the cells within chaseRange.
func distanceField(g *Game) map[model.Cell]int {
	moves := map[model.Cell]int{g.Pose.Cell(): 0}
	for queue := []model.Cell{g.Pose.Cell()}; len(queue) > 0 && moves[queue[0]] < chaseRange; queue = queue[1:] {
		for _, d := range model.Directions() {
			next := queue[0].Step(d)
			if _, seen := moves[next]; !seen && admitsEnemies(g, next) {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves
}

// patrolHeading chooses the longer of the row and the column through a cell, and the row if they are equal.
func patrolHeading(g *Game, from model.Cell) model.Direction {
	room := func(d model.Direction) (cells int) {
		for c := from.Step(d); cells < patrolSight && admitsEnemies(g, c); c = c.Step(d) {
			cells++
		}
		return cells
	}
	if room(model.North)+room(model.South) > room(model.East)+room(model.West) {
		return model.South
	}
	return model.East
}
