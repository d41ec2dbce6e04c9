package preview

import "math"

// skyTurn is the angle that the panorama covers before it repeats.
const skyTurn = math.Pi

// skyColumn treats the panorama as a cylinder around the eye, with square texels.
// It turns with the eye and never comes nearer.
func (pr *projection) skyColumn(x int, r ray) column {
	sky := pr.Art.builtin.sky
	turns := (pr.Eye.Angle + math.Atan(r.slope)) / skyTurn
	height := skyTurn * float64(sky.height) / float64(sky.width)
	distance := 1 / math.Sqrt(1+r.slope*r.slope)
	return pr.stretch(x, sky, turns-math.Floor(turns), distance, pr.eyeHeight, pr.eyeHeight+height)
}
