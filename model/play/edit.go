package play

import "cubber/model"

// freeCellRange is how many moves away a player who was built over may be put. Beyond it, the player goes back to the start.
const freeCellRange = 32

// WithLevel returns the run in an edited level. What was taken stays taken, and doors
// and enemies carry on, wherever the edit left their tiles alone. A player who has been
// built over steps aside, which counts no move.
func (g Game) WithLevel(level *model.Level) Game {
	g.detach()
	g.Has = g.Has.after(g.designed, level)
	g.setLevel(level)
	for _, p := range g.parts() {
		p.fitLevel(&g)
	}
	if !g.Over() {
		g.stepAside()
		g.arrive()
	}
	return g
}

func (g *Game) stepAside() {
	at := g.Pose.Cell()
	if m := g.movement; m.active && (g.blocksNow(m.from) || g.blocksNow(m.to)) {
		at, g.movement = m.from, movement{}
		g.putDown(at)
	}
	if !g.blocks(at) && !g.enemies.block(g, at) {
		return
	}
	if free, ok := g.freeCellNear(at); ok {
		g.putDown(free)
		if g.weapon.present { // Only the start can be chosen with an enemy on it.
			g.enemies.sendHome(g, func(e *enemy) bool { return e.holds(free) })
		}
		if distance(free, at) > 1 {
			g.walked = nil // a path must have no gaps
		}
		g.walked = &pathNode{free, g.walked}
	}
}

func (g *Game) putDown(c model.Cell) {
	middle := model.PoseAt(c, model.North)
	g.Pose.X, g.Pose.Y = middle.X, middle.Y
}

// freeCellNear prefers the cell that the player came from, which is on the right side of a new wall.
func (g *Game) freeCellNear(from model.Cell) (model.Cell, bool) {
	isFree := func(c model.Cell) bool { return canStandOn(g.roleAt(c)) && !g.enemies.block(g, c) }
	if last := g.walked.before; last != nil && isFree(last.cell) {
		return last.cell, true
	}
	for c := range around(from, freeCellRange) {
		if isFree(c) {
			return c, true
		}
	}
	start, _, ok := g.Level.Start()
	return start, ok
}
