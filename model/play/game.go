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
}

func (in Input) idle() bool {
	return len(in.Held) == 0 && in.Motion == Motion{} && in.Tilt == 0 && !in.Crouch
}

// Game is one moment of a run.
type Game struct {
	Level  *model.Level // without what has been taken, and without the enemies that roam
	Has    Census       // of the whole level
	View   View
	Pose   model.Pose
	Pitch  float64 // how far the player looks up, in heights of the picture
	Moves  int     // cells entered
	Left   int     // collectibles
	Picked int     // pickups
	Life   int     // from FullLife down to 0
	Won    bool

	source  *model.Level // as it was designed
	legend  *model.Legend
	unspent time.Duration // less than a tick
	shield  time.Duration // left of the safety that follows a hit
	taken   []model.Change
	trail   *footprint
	glide   glide
	body    body
	gates   []gate
	crowd   crowd
}

// Start begins a run at the level's first spawn, in the view of its own game.
// Nothing else about the level has to be valid.
func Start(level *model.Level) (Game, error) {
	at, facing, ok := level.Start()
	if !ok {
		return Game{}, errors.New("the level has no player, so there is nowhere to start: place one on the floor")
	}
	return newGame(level, model.PoseAt(at, facing)), nil
}

// StartAt begins a run in any open cell, and needs no spawn.
func StartAt(level *model.Level, at model.Cell) (Game, error) {
	legend := level.Legend()
	if !isFooting(legend.Role(level.At(at))) {
		return Game{}, fmt.Errorf("the player cannot start in cell %v: choose a floor cell", at)
	}
	facing, ok := legend.Facing(level.At(at))
	if !ok {
		facing = level.LongestView(at)
	}
	return newGame(level, model.PoseAt(at, facing)), nil
}

func newGame(level *model.Level, pose model.Pose) Game {
	g := Game{Level: level, Pose: pose, Life: FullLife, source: level, legend: level.Legend()}
	if level.Format == model.Cub {
		g.View = FirstPerson
	}
	g.Has = censusOf(level)
	g.Left = g.Has.Collectibles
	g.trail = &footprint{cell: pose.Cell()}
	g.settle()
	return g
}

// settle applies the level to a player who has been put down in it.
func (g *Game) settle() {
	g.throwOpen(g.Pose.Cell())
	g.wakeEnemies()
	g.visit(g.Pose.Cell())
}

// Over reports whether the run has been won or lost.
func (g Game) Over() bool { return g.Won || g.Lost() }

// Busy reports whether time changes anything while the player does nothing.
func (g Game) Busy() bool {
	return !g.Over() && (g.Gliding() || g.body != body{} || g.shield > 0 || g.endangered() ||
		len(g.crowd.enemies) > 0 || slices.ContainsFunc(g.gates, gate.busy))
}

// LooksLike reports whether a picture of one game would serve for the other.
func (g Game) LooksLike(other Game) bool {
	return g.Level == other.Level && g.View == other.View && g.Pose == other.Pose && g.Pitch == other.Pitch &&
		g.body == other.body && g.shield == other.shield && g.Gliding() == other.Gliding() && g.Strides() == other.Strides() &&
		slices.EqualFunc(g.gates, other.gates, func(a, b gate) bool { return a.cell == b.cell && a.slid == b.slid }) &&
		slices.Equal(g.Enemies(), other.Enemies())
}

// Step returns the game after some time has passed.
func (g Game) Step(in Input, elapsed time.Duration) Game {
	if g.Over() {
		return g
	}
	if g.View == TopDown {
		g.glide.queue(in.Taps)
	}
	if in.Jump {
		g.body.jump()
	}
	for ticks := g.spend(elapsed); ticks > 0 && !g.Over() && (!in.idle() || g.Busy()); ticks-- {
		g.body.tick(in.Crouch && g.View == FirstPerson)
		if g.View == TopDown {
			g.tickTopDown(in.Held)
		} else {
			g.tickFirstPerson(in)
		}
		g.tickWorld()
		g.tickHarm()
	}
	return g
}

// spend returns how many ticks are due, and lets them write to the gates, which earlier games share.
func (g *Game) spend(elapsed time.Duration) (ticks int) {
	g.gates = slices.Clone(g.gates)
	elapsed += g.unspent
	g.unspent = elapsed % tick
	return int(elapsed / tick)
}

func (g *Game) tickWorld() {
	g.tickGates()
	g.tickEnemies()
}

// Switched returns the game in the other view. Moves that were waiting are made first.
func (g Game) Switched() Game {
	if g.View == FirstPerson {
		g.View, g.Pose, g.Pitch = TopDown, model.PoseAt(g.Pose.Cell(), g.Pose.Facing()), 0
		return g
	}
	for g.Gliding() {
		g = g.Step(Input{}, tick)
	}
	g.View = FirstPerson
	return g
}

func (g *Game) roleAt(c model.Cell) model.Role { return g.legend.Role(g.Level.At(c)) }

// bars reports whether a cell stays shut to a player who walks into it.
func (g *Game) bars(c model.Cell) bool {
	role := g.roleAt(c)
	return isSolid(role) || role == model.Decoration || role == model.Exit && !g.ExitOpen() && !g.Level.Rules.ExitPassable
}

// blocks reports whether a cell is in the player's way just now.
func (g *Game) blocks(c model.Cell) bool { return g.bars(c) || g.isShut(c) }

// isSolid counts the void, so that nobody leaves an open map, but not unknown
// letters, which are usually a bonus game's doors and enemies.
func isSolid(role model.Role) bool { return role == model.Wall || role == model.Void }

// isFooting reports whether a player may be put down on the role.
func isFooting(role model.Role) bool {
	return !isSolid(role) && role != model.Decoration && role != model.Exit
}

// enter makes the move into a neighbouring cell.
func (g *Game) enter(c model.Cell) {
	g.Moves++
	g.trail = &footprint{c, g.trail}
	g.visit(c)
	if distance(c, g.crowd.centre) > wakeSlack {
		g.wakeEnemies()
	}
}

// distance is the number of moves between two cells where nothing is in the way.
func distance(a, b model.Cell) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
