package play

import (
	"iter"
	"slices"
	"time"

	"cubber/model"
)

const (
	strideTime = 480 * time.Millisecond // of an enemy, from cell to cell: the player is faster

	// Only enemies near the player roam, so that a huge level costs no more than a small one.
	wakeRange = 72 // moves
	wakeSlack = 8  // moves that the player makes before they are looked for again
	mostAwake = 256
)

// Enemy is an enemy that roams. The others are tiles of the game's level.
type Enemy struct {
	X, Y   float64 // of its middle, as in a model.Pose
	Tile   model.Tile
	Facing model.Direction
}

// Enemies returns the enemies that roam.
func (g Game) Enemies() []Enemy {
	var all []Enemy
	for _, e := range g.crowd.enemies {
		x, y := e.place(g.crowd.progress())
		all = append(all, Enemy{x, y, e.tile, e.facing})
	}
	return all
}

// crowd is the roaming enemies, which all stride to one beat.
type crowd struct {
	enemies []roamer // shared with earlier games, so never written to
	spent   time.Duration
	centre  model.Cell // where the player last woke them
}

type roamer struct {
	tile           model.Tile
	chases         bool
	home, from, to model.Cell
	facing         model.Direction
}

func (e roamer) place(progress float64) (x, y float64) {
	return float64(e.from.X) + 0.5 + float64(e.to.X-e.from.X)*progress, float64(e.from.Y) + 0.5 + float64(e.to.Y-e.from.Y)*progress
}

func (c crowd) progress() float64 { return float64(c.spent) / float64(strideTime) }

func (c crowd) occupies(cell model.Cell) bool {
	return slices.ContainsFunc(c.enemies, func(e roamer) bool { return e.from == cell || e.to == cell })
}

func (g *Game) movementOf(tile model.Tile) model.Movement {
	if g.legend.Role(tile) != model.Enemy {
		return model.Stands
	}
	custom, _ := g.legend.Custom(tile)
	return custom.Movement
}

// wakeEnemies lifts those near the player off the level, and puts back those left far behind.
func (g *Game) wakeEnemies() {
	centre := g.Pose.Cell()
	if g.crowd.centre = centre; g.Has.Enemies == 0 {
		return
	}
	var awake []roamer
	var changes []model.Change
	for _, e := range g.crowd.enemies {
		if min(distance(e.home, centre), distance(e.to, centre)) > wakeRange {
			changes = append(changes, model.Change{Cell: e.home, Tile: e.tile})
		} else {
			awake = append(awake, e)
		}
	}
	for c := range around(centre, wakeRange) {
		if tile := g.Level.At(c); len(awake) < mostAwake && g.movementOf(tile) != model.Stands {
			awake = append(awake, roamer{tile, g.movementOf(tile) == model.Chases, c, c, c, g.patrolHeading(c)})
			changes = append(changes, g.vacate(c))
		}
	}
	g.crowd.enemies, g.Level = awake, g.Level.Paint(changes...)
}

// around yields the cells up to some moves from a centre, nearest first.
func around(centre model.Cell, moves int) iter.Seq[model.Cell] {
	return func(yield func(model.Cell) bool) {
		if !yield(centre) {
			return
		}
		for ring := 1; ring <= moves; ring++ {
			for i := range ring {
				j := ring - i
				for _, by := range [...]model.Cell{{X: i, Y: -j}, {X: j, Y: i}, {X: -i, Y: j}, {X: -j, Y: -i}} {
					if !yield(model.Cell{X: centre.X + by.X, Y: centre.Y + by.Y}) {
						return
					}
				}
			}
		}
	}
}
