package cub3d

import (
	"math"

	"cubber/model"
)

const degree = math.Pi / 180

// camera is one way in which a game may draw the room.
type camera struct {
	model.Pose
	fieldOfView float64
	scale       float64 // Half the pixels of a wall that is one cell away.
	evenAngles  bool    // Its rays are evenly spread in angle, and not over a flat screen. Both are taught.
	mirrored    bool    // It shows the map's left on the right.
	bulge       float64 // It is 0 if walls are straight, 1 for a fisheye, and -1 if a fisheye is corrected twice.
}

// look follows the ray of a column. It also returns the slope of the ray, and a depth that includes the bulge.
func (c camera) look(side float64) (h hit, slope float64) {
	if c.evenAngles {
		slope = math.Tan(side * c.fieldOfView / 2)
	} else {
		slope = side * math.Tan(c.fieldOfView/2)
	}
	if c.mirrored {
		slope = -slope
	}
	aheadX, aheadY := c.Forward()
	h = room.cast(c.X, c.Y, aheadX-aheadY*slope, aheadY+aheadX*slope)
	h.depth *= 1 + c.bulge*(math.Sqrt(1+slope*slope)-1)
	h.depth = max(h.depth, 0.01)
	if c.mirrored {
		h.across = 1 - h.across
	}
	return h, slope
}

func (c camera) depths(o outline) []float64 {
	depths := make([]float64, len(o.columns))
	for i, column := range o.columns {
		h, _ := c.look(column.side)
		depths[i] = h.depth
	}
	return depths
}

// Errors are shares of a wall's height.
const (
	smallError   = 0.03 // Up to here a column agrees with a camera.
	largestError = 0.1  // Beyond it, a column is hidden by something, and it does not matter by how much.
)

func (o outline) errorOf(c column, half float64) float64 {
	const rounding = 0.5 // Pixels.
	up, down := o.halves(c)
	return min(max(min(math.Abs(up-half), math.Abs(down-half))-rounding, 0)/half, largestError)
}

// match is how well a camera explains an outline.
type match struct {
	camera
	meanError float64
	agreeing  float64 // The share of the columns.
}

func (m match) isGood() bool { return m.agreeing >= 0.85 }

// match gives a camera without a scale the one that suits the outline best.
func (o outline) match(c camera) match {
	depths := c.depths(o)
	if c.scale == 0 {
		scales := make([]float64, 0, len(depths)/4+1)
		for i := 0; i < len(depths); i += 4 {
			up, down := o.halves(o.columns[i])
			scales = append(scales, max(up, down, 1)*depths[i])
		}
		c.scale = median(scales)
	}
	m, share := match{camera: c}, 1/float64(len(depths))
	for i, column := range o.columns {
		e := o.errorOf(column, c.scale/depths[i])
		m.meanError += e * share
		if e <= smallError {
			m.agreeing += share
		}
	}
	return m
}

func better(a, b match) match {
	if b.meanError < a.meanError {
		return b
	}
	return a
}

var noMatch = match{meanError: math.Inf(1)}
