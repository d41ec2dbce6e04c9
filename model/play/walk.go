package play

import (
	"iter"
	"math"
	"time"

	"cubber/model"
)

const (
	walkSpeed = 3.0  // cells a second
	turnSpeed = 2.4  // radians a second
	radius    = 0.25 // of the player, in cells
	maxSlice  = 4 * time.Millisecond
)

// Motion is how the player wants to move in first person. Each part is from -1 to 1.
type Motion struct {
	Forward, Right float64
	Turn           float64 // clockwise
}

// Walk moves a camera as the player would move, without a game. Only walls and
// empty space stop it, and it flies freely for as long as it is inside them.
func Walk(level *model.Level, pose model.Pose, motion Motion, elapsed time.Duration) model.Pose {
	level, legend := level.WithSpacesAsFloor(), level.Legend()
	blocks := func(c model.Cell) bool {
		role := legend.Role(level.At(c))
		return role.Blocks() && !role.Walkable()
	}
	for seconds := range timeSlices(elapsed) {
		pose = advance(pose, motion, 1, seconds, blocks)
	}
	return pose
}

// timeSlices cuts a time into equal parts, in seconds, in which the player moves
// far less than the radius. So no frame is long enough to pass through a wall.
func timeSlices(elapsed time.Duration) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		count := int((elapsed + maxSlice - 1) / maxSlice)
		for range count {
			if !yield(elapsed.Seconds() / float64(count)) {
				return
			}
		}
	}
}

func advance(from model.Pose, motion Motion, speed, seconds float64, blocks func(model.Cell) bool) model.Pose {
	turn := motion.Turn * turnSpeed * seconds
	to := from.Turned(turn)
	effort := math.Hypot(motion.Forward, motion.Right)
	if effort == 0 {
		return to
	}
	length := walkSpeed * speed * seconds / max(effort, 1) // a diagonal is no faster
	dx, dy := from.Turned(turn / 2).Forward()
	to.X += (dx*motion.Forward - dy*motion.Right) * length
	to.Y += (dy*motion.Forward + dx*motion.Right) * length
	if blocks(from.Cell()) {
		return to
	}
	to = pushOut(to, from.Cell(), blocks)
	if blocks(to.Cell()) {
		to.X, to.Y = from.X, from.Y // this happens to a camera that was put down right against a corner
	}
	return to
}

// pushOut moves a round player clear of what surrounds a cell. What is left of
// the movement slides along walls and around their corners.
func pushOut(p model.Pose, cell model.Cell, blocks func(model.Cell) bool) model.Pose {
	left, top := float64(cell.X), float64(cell.Y)
	if blocks(cell.Step(model.West)) {
		p.X = max(p.X, left+radius)
	}
	if blocks(cell.Step(model.East)) {
		p.X = min(p.X, left+1-radius)
	}
	if blocks(cell.Step(model.North)) {
		p.Y = max(p.Y, top+radius)
	}
	if blocks(cell.Step(model.South)) {
		p.Y = min(p.Y, top+1-radius)
	}
	for corner := range 4 {
		right, below := corner%2, corner/2
		cornerX, cornerY := left+float64(right), top+float64(below)
		gap := math.Hypot(p.X-cornerX, p.Y-cornerY)
		if 0 < gap && gap < radius && blocks(model.Cell{X: cell.X + 2*right - 1, Y: cell.Y + 2*below - 1}) {
			p.X, p.Y = cornerX+(p.X-cornerX)*radius/gap, cornerY+(p.Y-cornerY)*radius/gap
		}
	}
	return p
}
