package preview

import "cubber/model"

// A door or an opening secret wall is a box across the middle of its
// cell that slides east or south into the wall beside it.
const doorThickness, secretThickness = 0.1, 1

// slideOf returns the way that a door slides, which is across the passage.
func (s *letterArt) slideOf(c model.Cell) model.Direction {
	switch s.appearance(s.level.At(c)).sides {
	case model.NorthSouth:
		return model.South
	case model.WestEast:
		return model.East
	}
	support := func(d model.Direction) int {
		switch tile := s.appearance(s.level.At(c.Step(d))); {
		case tile.role == model.Wall:
			return 2
		case tile.role.Opens(): // It is the other half of a double door.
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
func (pr *projection) isJamb(wall model.Cell, heading model.Direction) bool {
	before := wall.Step(heading.Turn(2))
	return pr.letterArt.appearance(pr.Level.At(before)).role == model.Door && pr.letterArt.slideOf(before)%2 == heading%2
}

// hitDoor finds where a ray meets a door. It misses if it passes through the gap, or starts inside the door.
func (pr *projection) hitDoor(r ray, cell model.Cell, tile *appearance, entry model.Direction) (wallHit, bool) {
	thickness := doorThickness
	if tile.role.LooksLikeWall() {
		thickness = secretThickness
	}
	open := pr.Motion.openness(cell)
	spanX, spanY := span{open, 1}, span{0.5 - thickness/2, 0.5 + thickness/2}
	slidX, slidY := open, 0.0
	if pr.letterArt.slideOf(cell) == model.South {
		spanX, spanY, slidX, slidY = spanY, spanX, 0, open
	}
	x, y := pr.Eye.X-float64(cell.X), pr.Eye.Y-float64(cell.Y)
	withinX, headingX := spanX.crossing(x, r.dx, model.East)
	withinY, heading := spanY.crossing(y, r.dy, model.South)
	if withinX.from > withinY.from {
		heading = headingX
	}
	distance := max(withinX.from, withinY.from)
	across := pr.acrossFace(heading, x+r.dx*distance-slidX, y+r.dy*distance-slidY)
	return wallHit{cell, entry, heading, pr.faceOf(tile, heading), max(distance, nearestWall), across},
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
