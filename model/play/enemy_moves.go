package play

import (
	"slices"

	"cubber/model"
)

const (
	chaseRange  = 10 // moves from which a chaser finds the player
	patrolSight = 32 // cells that a patrol compares when it chooses its line
)

// moveEnemies ends the stride of every enemy, and chooses its next.
func (g *Game) moveEnemies() {
	awake := slices.Clone(g.enemies.awake)
	g.enemies.awake = awake
	for i := range awake {
		awake[i].from = awake[i].to
	}
	toPlayer := g.distanceField()
	for i := range awake {
		if e := &awake[i]; e.movement == model.Chases {
			g.chase(e, toPlayer)
		} else {
			g.patrol(e)
		}
	}
}

// patrol walks on, and turns back where it cannot.
func (g *Game) patrol(e *movingEnemy) {
	for _, d := range [...]model.Direction{e.facing, e.facing.Turn(2)} {
		if g.isFreeForEnemy(e.from.Step(d)) {
			e.to, e.facing = e.from.Step(d), d
			return
		}
	}
}

// chase steps nearer to the player, or waits.
func (g *Game) chase(e *movingEnemy, toPlayer map[model.Cell]int) {
	for _, d := range model.Directions() {
		to := e.from.Step(d)
		if moves, ok := toPlayer[to]; ok && moves < toPlayer[e.from] && g.isFreeForEnemy(to) {
			e.to, e.facing = to, d
			return
		}
	}
}

func (g *Game) isFreeForEnemy(c model.Cell) bool { return g.admitsEnemies(c) && !g.enemies.occupy(c) }

// admitsEnemies reports whether an enemy may enter a cell. Enemies open no doors, but pass through open ones.
func (g *Game) admitsEnemies(c model.Cell) bool {
	role := g.roleAt(c)
	return canStandOn(role) && role != model.Enemy && (!role.Opens() || g.doors.slid(c) == slideTime)
}

// distanceField returns how many moves an enemy needs to reach the player, from the cells within chaseRange.
func (g *Game) distanceField() map[model.Cell]int {
	moves := map[model.Cell]int{g.Pose.Cell(): 0}
	for queue := []model.Cell{g.Pose.Cell()}; len(queue) > 0 && moves[queue[0]] < chaseRange; queue = queue[1:] {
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

// patrolHeading chooses the longer of the row and the column through a cell, and the row if they are equal.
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
