package preview

import "cubber/model"

// lighting is what happens to a colour on its way to the eye.
type lighting struct {
	light       int
	highlighted bool
}

func (g lighting) changesNothing() bool { return g == lighting{light: whole} }

func (g lighting) apply(p pixel) pixel {
	if p = p.dimmed(g.light); g.highlighted {
		return highlight(p)
	}
	return p
}

func highlight(p pixel) pixel { return p.towards(gold, whole*2/5) }

// lightAt fades with distance, but never so far that a long hall is lost.
func (l *lens) lightAt(distance float64) int {
	const darkest, halfway = 0.3, 8
	if !l.Shaded {
		return whole
	}
	far := distance / halfway
	return int(whole * (darkest + (1-darkest)/(1+far*far)))
}

// wallLighting dims the faces of one axis, so that corners show.
func (l *lens) wallLighting(hit wallHit) lighting {
	light := l.lightAt(hit.distance)
	if l.Shaded && (hit.heading == model.North || hit.heading == model.South) {
		light = light * 4 / 5
	}
	return lighting{light, l.highlights(hit.cell)}
}
