package play

import (
	"slices"
	"time"

	"cubber/model"
)

const (
	moveTime    = 150 * time.Millisecond
	repeatDelay = 190 * time.Millisecond // longer than a tap on a key, which must make only one move
	maxSpeedUp  = 8
)

// Gliding reports whether a top-down move or bump is under way.
func (g Game) Gliding() bool { return !g.Over() && (g.movement.active || len(g.movement.waiting) > 0) }

// Strides counts the moves and bumps so far, and the part of the current one. It paces the walk cycle.
func (g Game) Strides() float64 { return float64(g.movement.strides) + g.movement.progress() }

func (m *movement) progress() float64 { return float64(m.spent) / float64(moveTime) }

func (m *movement) queue(taps []model.Direction) {
	if len(taps) > 0 {
		m.waiting, m.sinceTap = slices.Concat(m.waiting, taps), 0
	}
}

func (m *movement) tickTopDown(g *Game, held []model.Direction) {
	m.sinceTap += tick
	if !m.active && !m.begin(g, held) {
		return
	}
	g.Pose = model.PoseAt(m.from, m.direction)
	g.push(m.to)
	if g.isShut(m.to) {
		return // the move waits for the door, so opening it costs no extra move
	}
	// The more taps are waiting, the faster the move, so that the player keeps up with the keys.
	m.spent += tick * time.Duration(min(1+len(m.waiting), maxSpeedUp))
	if m.spent >= moveTime {
		m.finish(g)
		return
	}
	g.Pose.X += float64(m.to.X-m.from.X) * m.progress()
	g.Pose.Y += float64(m.to.Y-m.from.Y) * m.progress()
}

func (m *movement) begin(g *Game, held []model.Direction) bool {
	switch {
	case len(m.waiting) > 0:
		m.direction, m.waiting = m.waiting[0], m.waiting[1:]
	case len(held) > 0 && m.sinceTap >= repeatDelay:
		m.direction = held[len(held)-1]
	default:
		return false
	}
	m.active, m.from = true, g.Pose.Cell()
	m.to = m.from.Step(m.direction)
	if g.blocks(m.to) || g.enemies.block(g, m.to) {
		m.to = m.from
	}
	return true
}

func (m *movement) finish(g *Game) {
	m.active, m.spent = false, 0
	m.strides++
	g.Pose = model.PoseAt(m.to, m.direction)
	if m.to != m.from {
		g.enter(m.to)
	}
}
