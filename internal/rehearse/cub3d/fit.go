package cub3d

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"cubber/model"
)

const (
	narrowestView, widestView = 30 * degree, 130 * degree

	closeFit  = 0.003 // A mean error that needs no wider search.
	clearLead = 0.003 // By this much the best facing must beat every other.
)

// fitSpawn finds the camera of a first picture. It tries the cheap answers first: the game's camera in another
// picture, which may be nil, then the middle of the spawn's cell, and only then any place in that cell.
func fitSpawn(o outline, known *camera) (camera, bool) {
	if !o.showsWalls() {
		return camera{}, false
	}
	var rivals []match
	for _, facing := range model.Directions() {
		for _, mirrored := range []bool{false, true} {
			rivals = append(rivals, match{camera: camera{Pose: model.PoseAt(room.spawn, facing), mirrored: mirrored}, meanError: math.Inf(1)})
		}
	}
	searches := []func(outline, camera) match{fitInMiddle, fitAnywhere}
	if known != nil {
		searches = slices.Insert(searches, 0, known.fitTurned)
	}
	for _, search := range searches {
		for i, rival := range rivals {
			found := search(o, camera{Pose: model.PoseAt(room.spawn, rival.Facing()), mirrored: rival.mirrored})
			if found.meanError < 0.7*rival.meanError { // A freer camera always fits a little better.
				rivals[i] = found
			}
		}
		slices.SortFunc(rivals, func(a, b match) int { return cmp.Compare(a.meanError, b.meanError) })
		if rivals[0].meanError < closeFit {
			break
		}
	}
	best := rivals[0]
	return best.camera, best.isGood() && o.showsRecesses(best.camera) && rivals[1].meanError > best.meanError+clearLead
}

// showsRecesses demands that the parts which make the room's shape agree. Most columns show a flat wall, which any facing has.
func (o outline) showsRecesses(c camera) bool {
	straight := c
	straight.bulge = 0
	depths, trueDepths := c.depths(o), straight.depths(o)
	usual := median(slices.Clone(trueDepths))
	var recesses counter
	for i, column := range o.columns {
		if math.Abs(trueDepths[i]/usual-1) > 0.1 {
			recesses.add(o.errorOf(column, c.scale/depths[i]) <= smallError)
		}
	}
	return recesses.all >= sampledColumns/20 && recesses.share() >= 0.8
}

func (c camera) fitTurned(o outline, start camera) match {
	c.Angle, c.mirrored = start.Angle, start.mirrored
	return o.match(c)
}

func fitInMiddle(o outline, c camera) match {
	best, thin := noMatch, o.thinned()
	for _, c.evenAngles = range []bool{false, true} {
		for _, c.bulge = range []float64{0, 1, -1} {
			rough := thin.scanViews(c, narrowestView, widestView, 3*degree).fieldOfView
			best = better(best, o.scanViews(c, rough-2*degree, rough+2*degree, degree/4))
		}
	}
	return best
}

func (o outline) scanViews(c camera, from, to, step float64) match {
	best := noMatch
	for c.fieldOfView = from; c.fieldOfView <= to; c.fieldOfView += step {
		best = better(best, o.match(c))
	}
	return best
}

func fitAnywhere(o outline, start camera) match {
	thin := o.thinned()
	rough := evolve(6, 60, func(v []float64) match {
		c := start
		c.X, c.Y, c.Angle = c.X+0.55*v[0], c.Y+0.55*v[1], c.Angle+3*degree*v[2]
		c.fieldOfView, c.bulge, c.evenAngles = anyView(v[3]), 1.2*v[4], v[5] > 0
		return thin.match(c)
	})
	best := o.match(rough.camera)
	if best.meanError > largestError/5 {
		return best
	}
	return better(best, evolve(6, 40, func(v []float64) match {
		c := rough.camera
		c.X, c.Y, c.Angle = c.X+0.15*v[0], c.Y+0.15*v[1], c.Angle+degree*v[2]
		c.fieldOfView, c.bulge, c.evenAngles, c.scale = c.fieldOfView+5*degree*v[3], c.bulge+0.2*v[4], v[5] > 0, 0
		return o.match(c)
	}))
}

// anyView spreads the numbers from -1 to 1 over the fields of view.
func anyView(v float64) float64 { return narrowestView + (widestView-narrowestView)*(v+1)/2 }

// fitTogether finds one place and one field of view for several views from the spawn. In a single
// picture, a step back and a narrower view look almost alike; from the side, that step is plain.
func fitTogether(views []view) match {
	best := noMatch
	for _, evenAngles := range []bool{false, true} { // Apart, since a search that holds both drops one too early.
		best = better(best, evolve(3, 60, func(v []float64) (all match) {
			for _, seen := range views {
				c := camera{Pose: model.PoseAt(room.spawn, seen.camera.Facing()), mirrored: seen.camera.mirrored, bulge: math.Round(seen.camera.bulge)}
				c.X, c.Y, c.fieldOfView, c.evenAngles = c.X+0.55*v[0], c.Y+0.55*v[1], anyView(v[2]), evenAngles
				m, count := seen.match(c), float64(len(views))
				all = match{m.camera, all.meanError + m.meanError/count, all.agreeing + m.agreeing/count}
			}
			return all
		}))
	}
	return best
}

// fitMoved finds a camera again after it has turned, or has gone up to three cells in a straight line.
func fitMoved(o outline, from camera) (camera, bool) {
	if !o.showsWalls() {
		return camera{}, false
	}
	thin := o.thinned()
	best := thin.match(from)
	for angle := 0.0; angle < 360*degree; angle += 1.5 * degree {
		c := from
		c.Pose = from.Turned(angle)
		best = better(best, thin.match(c))
	}
	for eighth := range 8 {
		dx, dy := from.Turned(float64(eighth) * 45 * degree).Forward()
		for distance := 0.05; distance < 3; distance += 0.05 + distance/50 {
			c := from
			c.X, c.Y = from.X+distance*dx, from.Y+distance*dy
			best = better(best, thin.match(c))
		}
	}
	rough := best.camera
	best = better(o.match(rough), evolve(3, 8, func(v []float64) match {
		c := rough
		c.X, c.Y, c.Angle = c.X+0.08*v[0], c.Y+0.08*v[1], c.Angle+degree*v[2]
		return o.match(c)
	}))
	return best.camera, best.isGood()
}

// evolve looks for the numbers from -1 to 1 that match best, by differential evolution. It needs no smooth errors,
// which the edges of walls do not give, and with its fixed seed it gives one answer for one picture.
func evolve(count, generations int, try func([]float64) match) match {
	random := rand.New(rand.NewPCG(1, 2))
	points, matches, best := make([][]float64, 5*count), make([]match, 5*count), noMatch
	for i := range points {
		for range count {
			points[i] = append(points[i], 2*random.Float64()-1)
		}
		matches[i] = try(points[i])
	}
	pick := func() int { return random.IntN(len(points)) }
	for range generations {
		for i := range points {
			base, other := pick(), pick()
			if matches[other].meanError < matches[base].meanError {
				base = other
			}
			a, b, next, reach := points[pick()], points[pick()], slices.Clone(points[i]), 0.3+0.5*random.Float64()
			for k := range next {
				if value := points[base][k] + reach*(a[k]-b[k]); random.Float64() < 0.9 && math.Abs(value) <= 1 {
					next[k] = value
				}
			}
			if m := try(next); m.meanError <= matches[i].meanError {
				points[i], matches[i], best = next, m, better(best, m)
			}
		}
	}
	return best
}
