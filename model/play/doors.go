package play

import (
	"math"
	"slices"
	"time"

	"cubber/model"
)

const (
	slideTime  = 300 * time.Millisecond
	wideAfter  = 200 * time.Millisecond // when the player fits through
	holdTime   = 2 * time.Second        // before a door that nobody stands in closes
	touchRange = radius + 0.05          // in cells from the player's middle
)

// door is a door or secret wall that is not fully shut.
type door struct {
	cell model.Cell
	role model.Role
	slid time.Duration // from 0 to slideTime
	hold time.Duration // left until it closes
}

func (d door) staysOpen() bool { return d.role == model.Secret }

type doors []door

// Open returns how far the door or secret wall in a cell has slid, from 0 (shut) to 1.
func (g Game) Open(c model.Cell) float64 { return float64(g.doors.slid(c)) / float64(slideTime) }

// DoorInReach returns the door that Input.Use would open: a shut one, just ahead of the player.
// A secret wall is never offered, because that would give it away.
func (g Game) DoorInReach() (model.Cell, bool) {
	c := targetAhead(&g, false).cell
	d := g.doors.at(c)
	return c, !g.Over() && g.roleAt(c) == model.Door && (d == nil || d.hold == 0)
}

func (all *doors) use(g *Game, in Input) {
	if !in.Use {
		return
	}
	if c, ok := g.DoorInReach(); ok {
		g.push(c)
	}
}

func (all doors) at(c model.Cell) *door {
	if i := slices.IndexFunc(all, func(d door) bool { return d.cell == c }); i >= 0 {
		return &all[i]
	}
	return nil
}

func (all doors) slid(c model.Cell) time.Duration {
	if d := all.at(c); d != nil {
		return d.slid
	}
	return 0
}

func (g *Game) isShut(c model.Cell) bool { return g.roleAt(c).Opens() && g.doors.slid(c) < wideAfter }

// push starts to open the door in a cell and returns it, or nil if there is none.
func (g *Game) push(c model.Cell) *door {
	role := g.roleAt(c)
	if !role.Opens() {
		return nil
	}
	if g.doors.at(c) == nil {
		g.doors = append(g.doors, door{cell: c, role: role})
		g.report(DoorOpened, c)
	}
	d := g.doors.at(c)
	d.hold = holdTime
	return d
}

func (all *doors) tick(g *Game, _ Input) {
	for i := range *all {
		d := &(*all)[i]
		d.hold = max(d.hold-tick, 0)
		if d.hold == 0 && !d.staysOpen() && (g.touches(d.cell) || g.enemies.in(d.cell) != nil) {
			d.hold = holdTime
		}
		d.slid = slide(d.slid, d.staysOpen() || d.hold > 0, slideTime)
		if d.slid == 0 {
			g.report(DoorClosed, d.cell)
		}
	}
	*all = slices.DeleteFunc(*all, func(d door) bool { return d.slid == 0 })
}

func (all *doors) busy(*Game, Input) bool {
	return slices.ContainsFunc(*all, func(d door) bool { return !d.staysOpen() || d.slid < slideTime })
}

func (all *doors) looksLike(_, other *Game) bool {
	return slices.EqualFunc(*all, other.doors, func(a, b door) bool { return a.cell == b.cell && a.slid == b.slid })
}

func (all *doors) fitLevel(g *Game) {
	*all = slices.DeleteFunc(*all, func(d door) bool { return g.roleAt(d.cell) != d.role })
}

// touches reports whether any part of the player is in a cell.
func (g *Game) touches(c model.Cell) bool {
	middle := model.PoseAt(c, model.North)
	return max(math.Abs(g.Pose.X-middle.X), math.Abs(g.Pose.Y-middle.Y)) < 0.5+touchRange
}
