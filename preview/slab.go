package preview

import "cubber/model"

// A door or an opening secret wall is a slab: a box across the middle of its
// cell that slides east or south into the wall beside it.
const doorThickness, secretThickness = 0.1, 1

// slideOf returns the way that a slab slides, which is across the passage.
func (s *scenery) slideOf(c model.Cell) model.Direction {
	support := func(d model.Direction) int {
		switch p := s.part(s.level.At(c.Step(d))); {
		case p.role == model.Wall:
			return 2
		case p.slides(): // the other half of a double door
			return 1
		}
		return 0
	}
	if support(model.West)+support(model.East) >= support(model.North)+support(model.South) {
		return model.East
	}
	return model.South
}

// isJamb reports whether a wall's face is one of the two that frame a door.
func (l *lens) isJamb(wall model.Cell, heading model.Direction) bool {
	before := wall.Step(heading.Turn(2))
	return l.scenery.part(l.Level.At(before)).role == model.Door && l.scenery.slideOf(before)%2 == heading%2
}

// hitSlab misses if the ray passes through the gap, or starts inside the slab.
func (l *lens) hitSlab(r ray, cell model.Cell, p *part, entry model.Direction) (wallHit, bool) {
	thickness := doorThickness
	if p.role == model.Secret {
		thickness = secretThickness
	}
	open := l.Motion.openness(cell)
	spanX, spanY := span{open, 1}, span{0.5 - thickness/2, 0.5 + thickness/2}
	slidX, slidY := open, 0.0
	if l.scenery.slideOf(cell) == model.South {
		spanX, spanY, slidX, slidY = spanY, spanX, 0, open
	}
	x, y := l.Eye.X-float64(cell.X), l.Eye.Y-float64(cell.Y)
	withinX, headingX := spanX.crossing(x, r.dx, model.East)
	withinY, heading := spanY.crossing(y, r.dy, model.South)
	if withinX.from > withinY.from {
		heading = headingX
	}
	distance := max(withinX.from, withinY.from)
	across := acrossFace(heading, x+r.dx*distance-slidX, y+r.dy*distance-slidY)
	return wallHit{cell, entry, heading, l.faceOf(p, heading), max(distance, nearestWall), across},
		open < 1 && distance >= 0 && distance < min(withinX.to, withinY.to)
}

type span struct{ from, to float64 }

// crossing returns the distances between which a ray is within the span, and the way that it enters.
func (s span) crossing(start, speed float64, increasing model.Direction) (span, model.Direction) {
	a, b := (s.from-start)/speed, (s.to-start)/speed
	if a > b {
		return span{b, a}, increasing.Turn(2)
	}
	return span{a, b}, increasing
}
