package preview

import "math"

// skyTurn is the angle that the panorama covers before it repeats.
const skyTurn = math.Pi

// showSky treats the panorama as a cylinder around the eye, with square texels.
// It turns with the eye and never comes nearer.
func (c *column) showSky(pr *projection, r ray) {
	sky := pr.Art.builtin.sky
	turns := (pr.Eye.Angle + math.Atan(r.slope)) / skyTurn
	height := skyTurn * float64(sky.height) / float64(sky.width)
	distance := 1 / math.Sqrt(1+r.slope*r.slope)
	c.stretch(pr, sky, turns-math.Floor(turns), distance, pr.eyeHeight, pr.eyeHeight+height)
}
