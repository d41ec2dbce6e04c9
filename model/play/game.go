// Package play holds the rules of so_long and cub3D. A Game is a value, and the
// same input always leads to the same next one, however time is cut into frames.
package play

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"cubber/model"
)

// tick is the fixed step of time. It is so short that frames need no interpolation.
const tick = time.Millisecond

// View is how the player sees the level, and so how the player moves.
type View uint8

// The views.
const (
	TopDown     View = iota // from cell to cell
	FirstPerson             // freely
)

// Input is what the player does during one step. Each view reads its own part.
type Input struct {
	Taps   []model.Direction // top-down: pressed since the last step, in order
	Held   []model.Direction // top-down: still down, the latest last
	Motion Motion            // first person
	Tilt   float64           // first person: from -1, looking down, to 1
	Crouch bool              // first person
	Jump   bool
	Fire   bool // shoots or strikes; while it is held, again and again
	Use    bool // opens the door in reach
}

// Game is one moment of a run.
type Game struct {
	Level  *model.Level // without what has been taken, and without the enemies that move
	Has    Census       // of the whole level
	View   View
	Pose   model.Pose
	Pitch  float64 // how far the player looks up, in heights of the picture
	Moves  int     // cells entered
	Left   int     // collectibles not yet taken
	Picked int     // pickups taken
	Life   int     // from Lives down to 0
	Won    bool

	designed *model.Level
	legend   *model.Legend
	scored   int           // pickups taken that give points
	changed  []changedTile // how Level differs from designed
	events   []Event
	walked   *pathNode
	unspent  time.Duration // less than a tick

	posture  posture
	movement movement
	doors    doors
	enemies  enemies
	health   health
	weapon   weapon
	damage   damage
}

// part is a piece of a game's state that changes with time. Step, Busy, LooksLike and
// WithLevel ask every part, so new state needs only these methods and a place in parts.
type part interface {
	// tick lets one tick pass.
	tick(g *Game, in Input)
	// busy reports whether a tick with this input may change the part.
	busy(g *Game, in Input) bool
	// looksLike reports whether the part is drawn the same in both games.
	looksLike(g, other *Game) bool
	// fitLevel drops what an edit of the level has made impossible.
	fitLevel(g *Game)
}

// parts lists the parts in the order in which they tick.
func (g *Game) parts() [7]part {
	return [...]part{&g.posture, &g.movement, &g.doors, &g.enemies, &g.health, &g.damage, &g.weapon}
}

// detach prepares a copy of a game for being changed, without touching the game that it came from.
func (g *Game) detach() {
	g.events, g.doors, g.enemies.awake = nil, slices.Clone(g.doors), slices.Clone(g.enemies.awake)
}

// Start begins a run at the level's first player, in the view that its format has.
// Nothing else about the level has to be valid.
func Start(level *model.Level) (Game, error) {
	at, facing, ok := level.Start()
	if !ok {
		return Game{}, errors.New("the level has no player; place one on the floor")
	}
	return newGame(level, model.PoseAt(at, facing)), nil
}

// StartAt begins a run in any open cell, even if the level has no player.
func StartAt(level *model.Level, at model.Cell) (Game, error) {
	legend := level.Legend()
	role := legend.Role(level.WithSpacesAsFloor().At(at))
	if !canStandOn(role) || role == model.Enemy && level.Rules.Declared().Weapon {
		return Game{}, fmt.Errorf("the player cannot start in cell %v; choose a floor cell", at)
	}
	facing, ok := legend.Facing(level.At(at))
	if !ok {
		facing = level.LongestView(at)
	}
	return newGame(level, model.PoseAt(at, facing)), nil
}

func newGame(level *model.Level, pose model.Pose) Game {
	g := Game{Has: censusOf(level), Pose: pose, Life: livesIn(level), walked: &pathNode{cell: pose.Cell()}}
	g.health.lives, g.weapon.ammunition = g.Life, firstAmmunition
	if level.Format == model.Cub {
		g.View = FirstPerson
	}
	g.setLevel(level)
	g.arrive()
	return g
}

// arrive applies the level to a player who was put down in it, perhaps inside a door or on a collectible.
func (g *Game) arrive() {
	if d := g.push(g.Pose.Cell()); d != nil {
		d.slid = slideTime
	}
	g.enemies.wakeNearby(g)
	g.visit(g.Pose.Cell())
}

// Over reports whether the run has been won or lost.
func (g Game) Over() bool { return g.Won || g.Lost() }

// Busy reports whether time changes anything while the player does nothing.
func (g Game) Busy() bool { return g.busy(Input{}) }

func (g *Game) busy(in Input) bool {
	parts := g.parts()
	return !g.Over() && slices.ContainsFunc(parts[:], func(p part) bool { return p.busy(g, in) })
}

// LooksLike reports whether a picture of one game would serve for the other.
func (g Game) LooksLike(other Game) bool {
	for _, p := range g.parts() {
		if !p.looksLike(&g, &other) {
			return false
		}
	}
	return g.Level == other.Level
}

// Step returns the game after some time has passed. Its Events tell what happened in that time.
func (g Game) Step(in Input, elapsed time.Duration) Game {
	g.detach()
	if g.Over() {
		return g
	}
	if g.View == TopDown {
		g.movement.queue(in.Taps)
	}
	if in.Jump {
		g.posture.jump()
	}
	// These also end each tick, so a key that stays down does the same at any frame rate.
	g.doors.use(&g, in)
	g.weapon.pull(&g, in)
	for ticks := g.ticksIn(elapsed); ticks > 0 && g.busy(in); ticks-- {
		g.tick(in)
	}
	return g
}

// ticksIn returns how many whole ticks are due, and keeps the rest of the time for the next step.
func (g *Game) ticksIn(elapsed time.Duration) int {
	elapsed += g.unspent
	g.unspent = elapsed % tick
	return int(elapsed / tick)
}

func (g *Game) tick(in Input) {
	for _, p := range g.parts() {
		p.tick(g, in)
	}
	g.doors.use(g, in)
}

// Switched returns the game in the other view. Moves that were waiting are made first.
func (g Game) Switched() Game {
	g.detach()
	if g.View == FirstPerson {
		g.View, g.Pose, g.Pitch = TopDown, model.PoseAt(g.Pose.Cell(), g.Pose.Facing()), 0
		return g
	}
	for g.Gliding() {
		g.tick(Input{})
	}
	g.View = FirstPerson
	return g
}

func (g *Game) roleAt(c model.Cell) model.Role { return g.legend.Role(g.Level.At(c)) }
