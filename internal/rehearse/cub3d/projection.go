package cub3d

import (
	"fmt"
	"math"

	"cubber/internal/rehearse/check"
	"cubber/model"
)

// projection looks two ways, since games measure the two kinds of wall with different code.
func (t *tester) projection() (cases []check.Case) {
	for _, spawn := range []model.Direction{model.North, model.East} {
		cases = append(cases, confirmed(func(attempt int) check.Case { return judgeProjection(t.lookFrom(spawn, attempt)) }))
	}
	return cases
}

func judgeProjection(v view) check.Case {
	c := v.newWallCase(fmt.Sprintf("A flat wall, from %c", spawnLetter(v.spawn)))
	c.About = "A wall that is straight ahead has the same height from left to right."
	switch bulge := v.camera.bulge; {
	case c.Status != check.Pass:
	case bulge > 0.6:
		return with(c, check.Fail, "Straight walls bulge in the middle of your picture (the fisheye effect). "+
			"Measure each distance along the way that the player looks, not along the ray.")
	case bulge < -0.6:
		return with(c, check.Fail, "Straight walls grow towards the edges of your picture. Your game may correct the fisheye effect twice.")
	case math.Abs(bulge) > 0.3:
		return with(c, check.Skipped, "Your walls seem a little bent, but too little for Cubber to be sure.")
	}
	return c
}
