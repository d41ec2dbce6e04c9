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

// Enemy is an enemy that moves or fights. The others are tiles of the game's level.
type Enemy struct {
	X, Y   float64 // of its middle, as in a model.Pose
	Tile   model.Tile
	Facing model.Direction // towards the player, while it winds up and hits

	Action   Action
	Progress float64 // of the action, from 0 to 1
}

// Enemies returns the enemies that move or fight.
func (g Game) Enemies() []Enemy {
	var all []Enemy
	for _, e := range g.enemies.awake {
		at, facing := g.enemies.place(&e), e.facing
		if e.action == WindingUp || e.action == Hitting {
			facing = e.aim
		}
		all = append(all, Enemy{at.X, at.Y, e.tile, facing, e.action, e.actionProgress()})
	}
	return all
}

// enemies holds the enemies that are off the level. They all start each stride at the same moment.
type enemies struct {
	awake  []enemy
	spent  time.Duration // from 0 to strideTime
	centre model.Cell    // where the player was when they were last looked for
}

type enemy struct {
	tile           model.Tile
	movement       model.Movement
	home, from, to model.Cell
	facing, aim    model.Direction

	action Action
	acted  time.Duration
}

// holds reports whether the enemy fills a cell. It fills both cells of a stride.
func (e *enemy) holds(c model.Cell) bool { return e.action != Dying && (e.from == c || e.to == c) }

func (all *enemies) place(e *enemy) model.Pose {
	at, progress := model.PoseAt(e.from, model.North), float64(all.spent)/float64(strideTime)
	at.X += float64(e.to.X-e.from.X) * progress
	at.Y += float64(e.to.Y-e.from.Y) * progress
	return at
}

func (all *enemies) alive() iter.Seq[*enemy] {
	return func(yield func(*enemy) bool) {
		for i := range all.awake {
			if e := &all.awake[i]; e.action != Dying && !yield(e) {
				return
			}
		}
	}
}

// in returns the enemy that is awake and fills a cell, or nil.
func (all *enemies) in(c model.Cell) *enemy {
	for i := range all.awake {
		if all.awake[i].holds(c) {
			return &all.awake[i]
		}
	}
	return nil
}

// block reports whether an enemy stops the player from entering a cell.
// Without a weapon none does, because the player could then be shut in for good.
func (all *enemies) block(g *Game, c model.Cell) bool {
	return g.weapon.present && (g.roleAt(c) == model.Enemy || all.in(c) != nil)
}

func (all *enemies) tick(g *Game, _ Input) {
	if g.Won {
		return
	}
	if len(all.awake) > 0 {
		all.spent += tick
	}
	if all.spent >= strideTime {
		all.spent = 0
		all.stride(g)
	}
	if !g.weapon.present {
		return
	}
	for c, ok := asleepBeside(g); ok; c, ok = asleepBeside(g) {
		all.wake(g, c)
	}
	for i := range all.awake {
		all.awake[i].fight(g)
	}
	all.awake = slices.DeleteFunc(all.awake, func(e enemy) bool { return e.isGone() })
}

// asleepBeside finds an enemy beside the player that is still a tile, and must wake to fight.
func asleepBeside(g *Game) (model.Cell, bool) {
	for _, d := range model.Directions() {
		if c := g.Pose.Cell().Step(d); g.roleAt(c) == model.Enemy {
			return c, true
		}
	}
	return outside, false
}

func (all *enemies) busy(g *Game, _ Input) bool {
	if !g.weapon.present {
		return len(all.awake) > 0
	}
	_, wakes := asleepBeside(g)
	return wakes || slices.ContainsFunc(all.awake, func(e enemy) bool { return e.movement != model.Stands || e.action != Idle || e.reaches(g) })
}

func (all *enemies) looksLike(g, other *Game) bool { return slices.Equal(g.Enemies(), other.Enemies()) }

// fitLevel drops the enemies that were erased or built over, and ends all fights if the weapon has gone.
// Those that were not erased wake again at home.
func (all *enemies) fitLevel(g *Game) {
	builtOver := func(c model.Cell) bool { return !canStandOn(g.roleAt(c)) || g.isShut(c) }
	all.sendHome(g, func(e *enemy) bool {
		fights := e.action != Idle || e.movement == model.Stands
		return g.designed.At(e.home) != e.tile || g.legend.Role(e.tile) != model.Enemy || movementOf(g.legend, e.tile) != e.movement ||
			builtOver(e.from) || builtOver(e.to) || fights && !g.weapon.present
	})
}

// sendHome turns some enemies back into tiles. One that is dying just goes.
func (all *enemies) sendHome(g *Game, goes func(*enemy) bool) {
	var awake []enemy
	var homes []model.Cell
	for _, e := range all.awake {
		if !goes(&e) {
			awake = append(awake, e)
		} else if e.action != Dying {
			homes = append(homes, e.home)
		}
	}
	all.awake = awake
	g.restoreTiles(homes...)
}

func movementOf(legend *model.Legend, tile model.Tile) model.Movement {
	if legend.Role(tile) != model.Enemy {
		return model.Stands
	}
	custom, _ := legend.Custom(tile)
	return custom.Movement
}

// wakeNearby takes the enemies that move near the player off the level, and puts back those left far behind.
func (all *enemies) wakeNearby(g *Game) {
	centre := g.Pose.Cell()
	all.centre = centre
	if g.Has.Enemies == 0 {
		return
	}
	all.sendHome(g, func(e *enemy) bool { return min(distance(e.home, centre), distance(e.to, centre)) > wakeRange })
	var homes []model.Cell
	for c := range around(centre, wakeRange) {
		if len(all.awake) < maxAwake && movementOf(g.legend, g.Level.At(c)) != model.Stands {
			all.awake, homes = append(all.awake, newEnemy(g, c)), append(homes, c)
		}
	}
	g.removeTiles(homes...)
}

// wake takes one enemy off the level for a fight, however many are awake.
func (all *enemies) wake(g *Game, home model.Cell) *enemy {
	all.awake = append(all.awake, newEnemy(g, home))
	g.removeTiles(home)
	return &all.awake[len(all.awake)-1]
}

func newEnemy(g *Game, home model.Cell) enemy {
	tile := g.Level.At(home)
	e := enemy{tile: tile, movement: movementOf(g.legend, tile), home: home, from: home, to: home, facing: model.South}
	if e.movement != model.Stands {
		e.facing = patrolHeading(g, home)
	}
	return e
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
