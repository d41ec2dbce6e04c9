package preview

import "cubber/model"

const (
	tintAmount       = whole * 2 / 5
	flush      pixel = 0xFF7070FF // the tint of a figure that is hurt
)

// lighting is what happens to a colour on its way to the eye.
type lighting struct {
	light int
	tint  pixel // 0 for none
}

func (g lighting) changesNothing() bool { return g == lighting{light: whole} }

// lightAt fades with distance, but never so far that a long hall is lost.
func (l *lens) lightAt(distance float64) int {
	const darkest, halfway = 0.3, 8
	if !l.Shaded {
		return whole
	}
	far := distance / halfway
	return int(whole * (darkest + (1-darkest)/(1+far*far)))
}

func (l *lens) tintOf(cell model.Cell) pixel {
	if l.highlights(cell) {
		return gold
	}
	return 0
}

// wallLighting dims the faces of one axis, so that corners show.
func (l *lens) wallLighting(hit *wallHit) lighting {
	light := l.lightAt(hit.distance)
	if l.Shaded && (hit.heading == model.North || hit.heading == model.South) {
		light = light * 4 / 5
	}
	return lighting{light, l.tintOf(hit.cell)}
}

func (l *lens) spriteLighting(s *sprite) lighting {
	if s.hurt {
		return lighting{whole, flush}
	}
	return lighting{l.lightAt(s.distance), l.tintOf(s.cell)}
}
