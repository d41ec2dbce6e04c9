package play

import (
	"math"

	"cubber/model"
)

const (
	maxPitch  = 0.45
	tiltSpeed = 1.0 // how much Pitch changes in a second
	doorReach = 1.0 // in cells; far enough ahead that a door is open when the player gets there
)

// Turned returns the game after a clockwise turn of the head, as the mouse makes in first person.
func (g Game) Turned(radians float64) Game {
	g.detach()
	if g.View == FirstPerson && !g.Over() {
		g.Pose = g.Pose.Turned(radians)
	}
	return g
}

// Tilted returns the game after the player has looked further up, in first person.
func (g Game) Tilted(pitch float64) Game {
	g.detach()
	if g.View == FirstPerson && !g.Over() {
		g.Pitch = limitedPitch(g.Pitch + pitch)
	}
	return g
}

func limitedPitch(pitch float64) float64 { return max(-maxPitch, min(pitch, maxPitch)) }

func (g *Game) tickFirstPerson(in Input) {
	g.Pitch = limitedPitch(g.Pitch + in.Tilt*tiltSpeed*tick.Seconds())
	g.pushAhead(in.Motion)
	before, from := g.Pose, g.Pose.Cell()
	g.Pose = advance(before, in.Motion, g.posture.speed(), tick.Seconds(), g.blocksNow)
	if g.weapon.present {
		g.Pose = eased(before, g.Pose, g.blocksNow)
	}
	to := g.Pose.Cell()
	if distance(from, to) > 1 { // the player passed exactly over the corner of four open cells
		g.enter(model.Cell{X: to.X, Y: from.Y})
	}
	if to != from && !g.Won {
		g.enter(to)
	}
}

// eased shortens a sudden push, which comes when an enemy steps into a cell that the player leans into.
func eased(from, to model.Pose, blocks func(model.Cell) bool) model.Pose {
	share := 2 * walkSpeed * tick.Seconds() / math.Hypot(to.X-from.X, to.Y-from.Y)
	if share >= 1 {
		return to
	}
	shorter := model.Pose{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share, Angle: to.Angle}
	if blocks(shorter.Cell()) {
		return to
	}
	return shorter
}

// pushAhead opens a door that the player walks towards, and a secret wall that the player walks into.
func (g *Game) pushAhead(motion Motion) {
	if motion.Forward == 0 && motion.Right == 0 {
		return
	}
	dx, dy := g.Pose.Turned(math.Atan2(motion.Right, motion.Forward)).Forward()
	ahead := func(cells float64) model.Cell {
		return model.Pose{X: g.Pose.X + dx*cells, Y: g.Pose.Y + dy*cells}.Cell()
	}
	// At this distance, walking into a secret wall at an angle finds it, but sliding along it does not.
	near := ahead(1.5 * radius)
	g.push(near)
	if far := ahead(doorReach); g.roleAt(far) == model.Door && !g.blocks(near) {
		g.push(far)
	}
}
