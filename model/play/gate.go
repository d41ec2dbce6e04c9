package play

import (
	"math"
	"slices"
	"time"

	"cubber/model"
)

const (
	slideTime = 300 * time.Millisecond
	wideAfter = 200 * time.Millisecond // of slideTime, when the player fits through
	holdTime  = 2 * time.Second        // before a door that nobody stands in closes
	touching  = radius + 0.05          // cells from the player's middle
)

// gate is a door or secret wall that is not at rest in its frame.
type gate struct {
	cell   model.Cell
	secret bool          // once found, it stays open
	slid   time.Duration // of slideTime
	hold   time.Duration // left until it closes
}

func (t gate) busy() bool { return !t.secret || t.slid < slideTime }

func isGate(role model.Role) bool { return role == model.Door || role == model.Secret }

// Open returns how far the door or secret wall in a cell has slid, from 0 (shut) to 1.
func (g Game) Open(c model.Cell) float64 { return float64(g.slid(c)) / float64(slideTime) }

func (g *Game) gateIndex(c model.Cell) int {
	return slices.IndexFunc(g.gates, func(t gate) bool { return t.cell == c })
}

func (g *Game) slid(c model.Cell) time.Duration {
	if i := g.gateIndex(c); i >= 0 {
		return g.gates[i].slid
	}
	return 0
}

func (g *Game) isShut(c model.Cell) bool { return isGate(g.roleAt(c)) && g.slid(c) < wideAfter }

// push starts to open the gate in a cell, and returns it, or nil if there is none.
func (g *Game) push(c model.Cell) *gate {
	role := g.roleAt(c)
	if !isGate(role) {
		return nil
	}
	i := g.gateIndex(c)
	if i < 0 {
		i, g.gates = len(g.gates), append(g.gates, gate{cell: c, secret: role == model.Secret})
	}
	g.gates[i].hold = holdTime
	return &g.gates[i]
}

// throwOpen opens at once a gate that the player is found inside.
func (g *Game) throwOpen(c model.Cell) {
	if t := g.push(c); t != nil {
		t.slid = slideTime
	}
}

func (g *Game) tickGates() {
	for i := range g.gates {
		t := &g.gates[i]
		if t.hold = max(t.hold-tick, 0); !t.secret && t.hold == 0 && (g.touches(t.cell) || g.crowd.occupies(t.cell)) {
			t.hold = holdTime
		}
		t.slid = slide(t.slid, t.secret || t.hold > 0, slideTime)
	}
	g.gates = slices.DeleteFunc(g.gates, func(t gate) bool { return t.slid == 0 })
}

// touches reports whether any part of the player is in a cell.
func (g *Game) touches(c model.Cell) bool {
	middle := model.PoseAt(c, model.North)
	return max(math.Abs(g.Pose.X-middle.X), math.Abs(g.Pose.Y-middle.Y)) < 0.5+touching
}
