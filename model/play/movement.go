package play

import (
	"time"

	"cubber/model"
)

// movement moves the player. Its fields belong to the top-down view, since first person needs only the pose.
type movement struct {
	waiting  []model.Direction // taps not yet made; shared with earlier games, so never written to
	sinceTap time.Duration
	strides  int // moves and bumps finished

	active    bool
	from, to  model.Cell // the same in a bump
	direction model.Direction
	spent     time.Duration // from 0 to moveTime
}

func (m *movement) tick(g *Game, in Input) {
	if g.View == TopDown {
		m.tickTopDown(g, in.Held)
	} else {
		g.tickFirstPerson(in)
	}
}

func (m *movement) busy(g *Game, in Input) bool {
	return g.Gliding() || len(in.Held) > 0 || in.Motion != Motion{} || in.Tilt != 0
}

func (m *movement) looksLike(g, other *Game) bool {
	return g.View == other.View && g.Pose == other.Pose && g.Pitch == other.Pitch &&
		g.Gliding() == other.Gliding() && g.Strides() == other.Strides()
}

// fitLevel does nothing, because the player can step aside only after all parts fit the level.
func (m *movement) fitLevel(*Game) {}

// blocks reports whether a cell stops the player. A door does not, because it opens.
func (g *Game) blocks(c model.Cell) bool {
	role := g.roleAt(c)
	return role.Blocks() || role == model.Exit && !g.ExitOpen() && !g.Level.Rules.ExitPassable
}

// blocksNow is like blocks, but also counts a door that is not yet wide open, and an enemy that must be fought.
func (g *Game) blocksNow(c model.Cell) bool {
	return g.blocks(c) || g.isShut(c) || g.enemies.block(g, c)
}

// canStandOn reports whether a player or an enemy may be put down on the role.
func canStandOn(role model.Role) bool { return !role.Blocks() && role != model.Exit }

// enter makes the move into a neighbouring cell.
func (g *Game) enter(c model.Cell) {
	g.Moves++
	g.walked = &pathNode{c, g.walked}
	g.report(PlayerMoved, c)
	g.visit(c)
	if distance(c, g.enemies.centre) > wakeInterval {
		g.enemies.wakeNearby(g)
	}
}

// distance is the number of moves between two cells where nothing is in the way.
func distance(a, b model.Cell) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
