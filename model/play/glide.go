package play

import (
	"slices"
	"time"

	"cubber/model"
)

const (
	moveTime    = 150 * time.Millisecond
	repeatDelay = 190 * time.Millisecond // longer than a finger's tap, which must be one move
	maxHurry    = 8
)

// glide is the state of top-down movement.
type glide struct {
	waiting  []model.Direction // taps not yet made; shared with earlier games, so never written to
	sinceTap time.Duration
	strides  int // moves and bumps finished

	active    bool
	from, to  model.Cell // the same in a bump
	direction model.Direction
	spent     time.Duration // of moveTime
}

// Gliding reports whether a top-down move or bump is under way.
func (g Game) Gliding() bool { return !g.Over() && (g.glide.active || len(g.glide.waiting) > 0) }

// Strides counts the moves and bumps so far, and the part of the current one. It paces the walk cycle.
func (g Game) Strides() float64 { return float64(g.glide.strides) + g.glide.progress() }

func (m glide) progress() float64 { return float64(m.spent) / float64(moveTime) }

func (m *glide) queue(taps []model.Direction) {
	if len(taps) > 0 {
		m.waiting, m.sinceTap = slices.Concat(m.waiting, taps), 0
	}
}

func (g *Game) tickTopDown(held []model.Direction) {
	m := &g.glide
	if m.sinceTap += tick; !m.active && !g.beginMove(held) {
		return
	}
	g.Pose = model.PoseAt(m.from, m.direction)
	if g.push(m.to); g.isShut(m.to) {
		return // the move waits for the gate, and so costs no other
	}
	// Hurrying through a backlog keeps the player close behind the fingers.
	if m.spent += tick * time.Duration(min(1+len(m.waiting), maxHurry)); m.spent >= moveTime {
		g.finishMove()
		return
	}
	g.Pose.X += float64(m.to.X-m.from.X) * m.progress()
	g.Pose.Y += float64(m.to.Y-m.from.Y) * m.progress()
}

func (g *Game) beginMove(held []model.Direction) bool {
	m := &g.glide
	switch {
	case len(m.waiting) > 0:
		m.direction, m.waiting = m.waiting[0], m.waiting[1:]
	case len(held) > 0 && m.sinceTap >= repeatDelay:
		m.direction = held[len(held)-1]
	default:
		return false
	}
	m.active, m.from = true, g.Pose.Cell()
	if m.to = m.from.Step(m.direction); g.bars(m.to) {
		m.to = m.from
	}
	return true
}

func (g *Game) finishMove() {
	m := &g.glide
	m.active, m.spent = false, 0
	m.strides++
	g.Pose = model.PoseAt(m.to, m.direction)
	if m.to != m.from {
		g.enter(m.to)
	}
}
