package preview

import "cubber/model"

const (
	tintAmount       = full * 2 / 5
	hurtTint   pixel = 0xFF7070FF // the tint of a figure that is hurt
)

// lighting is how a colour is dimmed and tinted.
type lighting struct {
	light int
	tint  pixel // 0 for none
}

// unlit changes nothing.
var unlit = lighting{light: full}

// apply works on a column's texels, which are usually far fewer than its pixels.
func (g lighting) apply(lit []pixel) {
	if g.light != full {
		dim(lit, g.light)
	}
	for i := 0; g.tint != 0 && i < len(lit); i++ {
		lit[i] = lit[i].towards(g.tint, tintAmount)
	}
}

// lightAt fades with distance, but never so much that the end of a long hall is black.
func (pr *projection) lightAt(distance float64) int {
	const darkest, halfway = 0.3, 8
	if !pr.Shaded {
		return full
	}
	far := distance / halfway
	return int(full * (darkest + (1-darkest)/(1+far*far)))
}

func (pr *projection) tintOf(cell model.Cell) pixel {
	if pr.highlights(cell) {
		return gold
	}
	return 0
}

// wallLighting dims the faces of one axis, so that corners show.
func (pr *projection) wallLighting(hit *wallHit) lighting {
	light := pr.lightAt(hit.distance)
	if pr.Shaded && (hit.heading == model.North || hit.heading == model.South) {
		light = light * 4 / 5
	}
	return lighting{light, pr.tintOf(hit.cell)}
}

func (pr *projection) spriteLighting(s *sprite) lighting {
	if s.hurt {
		return lighting{full, hurtTint}
	}
	return lighting{pr.lightAt(s.distance), pr.tintOf(s.cell)}
}
