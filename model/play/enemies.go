package play

import (
	"iter"
	"slices"
	"time"

	"cubber/model"
)

const (
	strideTime = 480 * time.Millisecond // for an enemy to cross a cell, which is slower than the player

	// Only enemies near the player move, so that a huge level costs no more than a small one.
	wakeRange    = 72 // in moves
	wakeInterval = 8  // how many moves away the player goes before they are looked for again
	maxAwake     = 256
)

// Enemy is an enemy that moves. The others are tiles of the game's level.
type Enemy struct {
	X, Y   float64 // of its middle, as in a model.Pose
	Tile   model.Tile
	Facing model.Direction
}

// Enemies returns the enemies that move.
func (g Game) Enemies() []Enemy {
	var all []Enemy
	for _, e := range g.enemies.awake {
		x, y := e.position(g.enemies.progress())
		all = append(all, Enemy{x, y, e.tile, e.facing})
	}
	return all
}

// enemies holds the enemies that move. They all start each stride at the same moment.
type enemies struct {
	awake  []movingEnemy // shared with earlier games, so never written to
	spent  time.Duration // from 0 to strideTime
	centre model.Cell    // where the player was when they were last looked for
}

type movingEnemy struct {
	tile           model.Tile
	movement       model.Movement
	home, from, to model.Cell
	facing         model.Direction
}

func (e movingEnemy) position(progress float64) (x, y float64) {
	return float64(e.from.X) + 0.5 + float64(e.to.X-e.from.X)*progress, float64(e.from.Y) + 0.5 + float64(e.to.Y-e.from.Y)*progress
}

func (all *enemies) progress() float64 { return float64(all.spent) / float64(strideTime) }

func (all *enemies) occupy(cell model.Cell) bool {
	return slices.ContainsFunc(all.awake, func(e movingEnemy) bool { return e.from == cell || e.to == cell })
}

func (all *enemies) tick(g *Game, _ Input) {
	if len(all.awake) == 0 {
		return
	}
	all.spent += tick
	if all.spent >= strideTime {
		all.spent = 0
		g.moveEnemies()
	}
}

func (all *enemies) busy(*Game, Input) bool        { return len(all.awake) > 0 }
func (all *enemies) looksLike(g, other *Game) bool { return slices.Equal(g.Enemies(), other.Enemies()) }

// fitLevel drops the enemies that were erased or built over. The latter wake again at home.
func (all *enemies) fitLevel(g *Game) {
	builtOver := func(c model.Cell) bool { return !canStandOn(g.roleAt(c)) || g.isShut(c) }
	g.sendEnemiesHome(func(e movingEnemy) bool {
		return g.designed.At(e.home) != e.tile || movementOf(g.legend, e.tile) != e.movement || builtOver(e.from) || builtOver(e.to)
	})
}

// sendEnemiesHome turns some of the moving enemies back into tiles.
func (g *Game) sendEnemiesHome(goes func(movingEnemy) bool) {
	var awake []movingEnemy
	var homes []model.Cell
	for _, e := range g.enemies.awake {
		if goes(e) {
			homes = append(homes, e.home)
		} else {
			awake = append(awake, e)
		}
	}
	g.enemies.awake = awake
	g.restoreTiles(homes...)
}

func movementOf(legend *model.Legend, tile model.Tile) model.Movement {
	if legend.Role(tile) != model.Enemy {
		return model.Stands
	}
	custom, _ := legend.Custom(tile)
	return custom.Movement
}

// wakeEnemies takes the enemies near the player off the level so that they can move, and puts back those left far behind.
func (g *Game) wakeEnemies() {
	centre := g.Pose.Cell()
	g.enemies.centre = centre
	if g.Has.Enemies == 0 {
		return
	}
	g.sendEnemiesHome(func(e movingEnemy) bool { return min(distance(e.home, centre), distance(e.to, centre)) > wakeRange })
	var homes []model.Cell
	for c := range around(centre, wakeRange) {
		if tile := g.Level.At(c); len(g.enemies.awake) < maxAwake && movementOf(g.legend, tile) != model.Stands {
			g.enemies.awake = append(g.enemies.awake, movingEnemy{tile, movementOf(g.legend, tile), c, c, c, g.patrolHeading(c)})
			homes = append(homes, c)
		}
	}
	g.removeTiles(homes...)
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
