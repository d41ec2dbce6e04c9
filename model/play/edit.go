package play

import (
	"slices"

	"cubber/model"
)

// refugeRange is how many moves away a walled-in player is put, before the spawn is tried.
const refugeRange = 32

// WithLevel returns the run in an edited level. What was taken stays taken, and gates
// and enemies carry on, wherever the edit left their tiles alone. A player who has been
// built over steps aside, which counts no move.
func (g Game) WithLevel(level *model.Level) Game {
	g.Has = g.Has.after(g.source, level)
	g.source, g.Level, g.legend = level, level, level.Legend()
	g.gates = without(g.gates, func(t gate) bool {
		return !isGate(g.roleAt(t.cell)) || t.secret != (g.roleAt(t.cell) == model.Secret)
	})
	g.Level = level.Paint(slices.Concat(g.keepTaken(), g.keepEnemies())...)
	if !g.Over() {
		g.stepAside()
		g.settle()
	}
	return g
}

// without leaves alone the slice, which earlier games share.
func without[T gate | roamer | model.Change](all []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), unwanted)
}

func (g *Game) keepTaken() (vacated []model.Change) {
	g.taken = without(g.taken, func(t model.Change) bool {
		role := g.roleAt(t.Cell)
		return g.Level.At(t.Cell) != t.Tile || role != model.Collectible && role != model.Pickup
	})
	g.Left, g.Picked = g.Has.Collectibles, 0
	for _, t := range g.taken {
		g.credit(g.roleAt(t.Cell))
		vacated = append(vacated, g.vacate(t.Cell))
	}
	return vacated
}

// keepEnemies drops those that were erased or built over. The latter wake again at home.
func (g *Game) keepEnemies() (vacated []model.Change) {
	builtOver := func(c model.Cell) bool { return !isFooting(g.roleAt(c)) || g.isShut(c) }
	g.crowd.enemies = without(g.crowd.enemies, func(e roamer) bool {
		movement := g.movementOf(e.tile)
		return g.Level.At(e.home) != e.tile || movement == model.Stands || e.chases != (movement == model.Chases) ||
			builtOver(e.from) || builtOver(e.to)
	})
	for _, e := range g.crowd.enemies {
		vacated = append(vacated, g.vacate(e.home))
	}
	return vacated
}

func (g *Game) stepAside() {
	at := g.Pose.Cell()
	if m := g.glide; m.active && (g.blocks(m.from) || g.blocks(m.to)) {
		at, g.glide = m.from, glide{}
		g.putDown(at)
	}
	if !g.bars(at) {
		return
	}
	if refuge, ok := g.refuge(at); ok {
		g.putDown(refuge)
		if distance(refuge, at) > 1 {
			g.trail = nil // a path has no gaps
		}
		g.trail = &footprint{refuge, g.trail}
	}
}

func (g *Game) putDown(c model.Cell) {
	middle := model.PoseAt(c, model.North)
	g.Pose.X, g.Pose.Y = middle.X, middle.Y
}

// refuge prefers the cell that the player came from, which is on the right side of a new wall.
func (g *Game) refuge(from model.Cell) (model.Cell, bool) {
	if last := g.trail.before; last != nil && isFooting(g.roleAt(last.cell)) {
		return last.cell, true
	}
	for c := range around(from, refugeRange) {
		if isFooting(g.roleAt(c)) {
			return c, true
		}
	}
	spawn, _, ok := g.Level.Start()
	return spawn, ok
}
