// Package play holds the rules of so_long and cub3D. A Game is a value, and the
// same input always leads to the same next one.
package play

import (
	"errors"
	"fmt"
	"time"

	"cubber/model"
)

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
}

// Game is one moment of a run.
type Game struct {
	Level *model.Level // without the collectibles that have been taken
	View  View
	Pose  model.Pose
	Moves int // cells entered
	Left  int // collectibles
	Won   bool

	legend *model.Legend
	glide  glide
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
	facing, ok := level.Legend().Facing(level.At(at))
	if !ok {
		facing = level.LongestView(at)
	}
	g := newGame(level, model.PoseAt(at, facing))
	if g.blocks(at) || g.roleAt(at) == model.Exit {
		return Game{}, fmt.Errorf("the player cannot start in cell %v: choose a floor cell", at)
	}
	g.visit(at)
	return g, nil
}

func newGame(level *model.Level, pose model.Pose) Game {
	g := Game{Level: level, Pose: pose, legend: level.Legend()}
	if level.Format == model.Cub {
		g.View = FirstPerson
	}
	for range level.Find(model.Collectible) {
		g.Left++
	}
	return g
}

// ExitOpen reports whether entering the exit wins.
func (g Game) ExitOpen() bool { return g.Left == 0 }

// Step returns the game after some time has passed.
func (g Game) Step(in Input, elapsed time.Duration) Game {
	switch {
	case g.Won:
	case g.View == TopDown:
		g.stepTopDown(in, elapsed)
	default:
		g.stepFirstPerson(in.Motion, elapsed)
	}
	return g
}

// Switched returns the game in the other view. Moves that were waiting are made first.
func (g Game) Switched() Game {
	if g.View == TopDown {
		for g.Gliding() {
			g.stepTopDown(Input{}, moveTime)
		}
		g.View = FirstPerson
	} else {
		g.View, g.Pose = TopDown, model.PoseAt(g.Pose.Cell(), g.Pose.Facing())
	}
	return g
}

// Turned returns the game after a clockwise turn of the head, as the mouse makes in first person.
func (g Game) Turned(radians float64) Game {
	if g.View == FirstPerson && !g.Won {
		g.Pose = g.Pose.Turned(radians)
	}
	return g
}

func (g *Game) stepFirstPerson(motion Motion, elapsed time.Duration) {
	for seconds := range instants(elapsed) {
		from := g.Pose.Cell()
		g.Pose = advance(g.Pose, motion, seconds, g.blocks)
		if to := g.Pose.Cell(); to != from {
			g.Moves += abs(to.X-from.X) + abs(to.Y-from.Y)
			if g.visit(to); g.Won {
				return
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

func (g *Game) roleAt(c model.Cell) model.Role { return g.legend.Role(g.Level.At(c)) }

func (g *Game) blocks(c model.Cell) bool {
	role := g.roleAt(c)
	return isSolid(role) || role == model.Exit && !g.ExitOpen() && !g.Level.Rules.ExitPassable
}

// isSolid counts the void, so that nobody leaves an open map, but not unknown
// letters, which are usually a bonus game's doors and enemies.
func isSolid(role model.Role) bool { return role == model.Wall || role == model.Void }

// visit applies what a cell does to a player who arrives there.
func (g *Game) visit(c model.Cell) {
	switch g.roleAt(c) {
	case model.Collectible:
		g.Level = g.Level.Paint(model.Change{Cell: c, Tile: g.legend.Tile(model.Floor)})
		g.Left--
	case model.Exit:
		g.Won = g.ExitOpen()
	}
}
