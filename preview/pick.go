package preview

import (
	"image"

	"cubber/model"
)

// Pick returns the wall, door, sprite or floor cell under a pixel of a picture of
// the given size. For a wall or door, before is the open cell in front of it, which
// may lie outside the grid; otherwise it is hit. A figure counts as the cell that
// it stands in. The ceiling and whatever is outside the grid cannot be picked.
func Pick(v View, size, at image.Point) (hit model.Cell, before model.Cell, ok bool) {
	return new(Raycaster).Pick(v, size, at)
}

// Pick is the function Pick, but it does not look through a level again that the raycaster has just drawn.
func (r *Raycaster) Pick(v View, size, at image.Point) (hit model.Cell, before model.Cell, ok bool) {
	if !at.In(image.Rectangle{Max: size}) {
		return hit, before, false
	}
	var seen rayHits
	r.letterArt.prepare(v.Level, v.Art)
	pr := newProjection(v, &r.letterArt, size)
	line := pr.rayAt(at.X)
	pr.cast(line, pr.appendFigures(nil), &seen)
	var c column
	for _, sprite := range seen.sprites {
		c.showSprite(&pr, &sprite, sprite.across(line))
		if c.covers(at.Y) && c.at(at.Y).alpha() >= full/2 && v.Level.Contains(sprite.cell) {
			return sprite.cell, sprite.cell, true
		}
	}
	c.showWall(&pr, &seen.wall)
	if c.covers(at.Y) {
		if seen.wall.cell == v.Eye.Cell() { // It is a door, seen from inside its own cell.
			return seen.wall.cell, seen.wall.cell, true
		}
		return seen.wall.cell, seen.wall.cell.Step(seen.wall.entry.Turn(2)), true
	}
	distance := pr.distanceAt(at.Y)
	floor := model.Pose{X: v.Eye.X + line.dx*distance, Y: v.Eye.Y + line.dy*distance}.Cell()
	if !pr.showsFloor(at.Y) || !(distance < farthestWall) || !v.Level.Contains(floor) {
		return hit, before, false
	}
	return floor, floor, true
}

func (c *column) covers(y int) bool { return c.top <= y && y < c.bottom }
