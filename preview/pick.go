package preview

import (
	"image"

	"cubber/model"
)

// Pick returns the wall, sprite or floor cell under a pixel of a picture of the
// given size. For a wall, before is the open cell in front of its face, which
// may lie outside the grid; otherwise it is hit. The ceiling and whatever is
// outside the grid cannot be picked.
func Pick(v View, size, at image.Point) (hit model.Cell, before model.Cell, ok bool) {
	if !at.In(image.Rectangle{Max: size}) {
		return hit, before, false
	}
	l := newLens(v, v.Level.Legend(), size)
	r := l.rayAt(at.X)
	wall, sprites, found := l.cast(r, nil)
	for _, sprite := range sprites {
		if c := l.spriteColumn(sprite); c.covers(at.Y) {
			return sprite.cell, sprite.cell, true
		}
	}
	if found {
		if c := l.wallColumn(wall); c.covers(at.Y) {
			return wall.cell, wall.cell.Step(wall.heading.Turn(2)), true
		}
	}
	distance := l.distanceAt(at.Y)
	floor := model.Pose{X: v.Eye.X + r.dx*distance, Y: v.Eye.Y + r.dy*distance}.Cell()
	if at.Y < size.Y/2 || !(distance < farthestWall) || !v.Level.Contains(floor) {
		return hit, before, false
	}
	return floor, floor, true
}

func (c *column) covers(y int) bool { return c.top <= y && y < c.bottom && c.at(y).alpha() >= whole/2 }
