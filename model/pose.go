package model

import "math"

// Pose is a place on the grid and a way to look. X and Y are in cells, so the
// middle of cell 0,0 is 0.5,0.5. Angle is in radians, clockwise from north.
type Pose struct{ X, Y, Angle float64 }

// PoseAt returns the pose in the middle of c that looks in direction d.
func PoseAt(c Cell, d Direction) Pose {
	return Pose{float64(c.X) + 0.5, float64(c.Y) + 0.5, float64(d%4) * math.Pi / 2}
}

// Cell returns the cell that the pose stands in.
func (p Pose) Cell() Cell { return Cell{int(math.Floor(p.X)), int(math.Floor(p.Y))} }

// Forward returns one cell's length in the way that the pose looks.
func (p Pose) Forward() (dx, dy float64) {
	sin, cos := math.Sincos(p.Angle)
	return sin, -cos
}

// Facing returns the compass point nearest to the way that the pose looks.
func (p Pose) Facing() Direction { return North.Turn(int(math.Round(p.Angle / (math.Pi / 2)))) }

// Turned returns the pose after a clockwise turn, with its angle between 0 and 2π.
func (p Pose) Turned(radians float64) Pose {
	p.Angle = math.Mod(p.Angle+radians, 2*math.Pi)
	if p.Angle < 0 {
		p.Angle += 2 * math.Pi
	}
	return p
}
