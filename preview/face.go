package preview

import "cubber/model"

// face is one side of a wall as the eye sees it: the part of a ray's arithmetic that is the same for all rays.
type face struct {
	depth    float64 // how far the eye is in front of it
	cos, sin float64 // of the angle by which the eye is turned to the right from looking straight at it
	opposite float64 // the place on its texture that is straight in front of the eye
	reading  float64 // 1 if its texture reads from left to right, and -1 if the game mirrors it
}

func (pr *projection) faceSeen(cell model.Cell, heading model.Direction) face {
	dx, dy := heading.Delta()
	inX, inY := float64(dx), float64(dy)
	x, y := pr.Eye.X-float64(cell.X), pr.Eye.Y-float64(cell.Y)
	f := face{
		depth:    [4]float64{y - 1, -x, -y, x - 1}[heading],
		cos:      inX*pr.aheadX + inY*pr.aheadY,
		sin:      inX*pr.aheadY - inY*pr.aheadX,
		opposite: pr.acrossFace(heading, x, y),
		reading:  1,
	}
	if pr.Art.mirrored[heading] {
		f.reading = -1
	}
	return f
}

// meet returns the distance at which a ray ends on the face, and the place on its texture.
func (f *face) meet(slope float64) (distance, across float64) {
	distance = f.depth / (f.cos - f.sin*slope)
	return clamped(distance, nearestWall, farthestWall), f.opposite + f.reading*(f.sin+f.cos*slope)*distance
}
