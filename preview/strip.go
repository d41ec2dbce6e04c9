package preview

import (
	"slices"

	"cubber/model"
)

// stripWidth is how many columns are cast, and then painted, together.
const stripWidth = 256

// strip draws some neighbouring columns of a picture, and keeps its buffers for the next ones.
type strip struct {
	sight   sight
	figures []sprite // those that reach into the strip

	sky, walls  []column
	stripes     []stripe // farthest first
	latest      int      // where those of the last ray begin
	current     []stripe // those of this ray
	lit         []pixel  // the texels of columns that lighting changes
	cellsDiffer bool     // on the floor
}

func (s *strip) draw(p *picture, left, right int) {
	s.cast(p, left, right)
	s.drawSurfaces(p, left, right)
	paintOpaque(&p.frame, s.sky)
	paintOpaque(&p.frame, s.walls)
	paintOver(&p.frame, s.stripes)
}

func (s *strip) cast(p *picture, left, right int) {
	s.figures, s.sky, s.walls, s.lit = s.figures[:0], s.sky[:0], s.walls[:0], s.lit[:0]
	s.stripes, s.latest = s.stripes[:0], 0
	s.cellsDiffer = p.Highlight != nil
	for _, figure := range p.figures {
		if figure.between(p.rayAt(left), p.rayAt(right-1)) {
			s.figures = append(s.figures, figure)
		}
	}
	for x := left; x < right; x++ {
		r := p.rayAt(x)
		p.cast(r, s.figures, &s.sight)
		s.addColumns(&p.lens, x, r)
		s.addStripes(&p.lens, x, r)
		s.cellsDiffer = s.cellsDiffer || s.sight.ownFloor
	}
	for i := range s.stripes {
		stripe := &s.stripes[i]
		stripe.trim()
		stripe.texels = s.light(stripe.texels, stripe.lighting)
	}
}

// addColumns projects the wall that one ray has met, and the sky above it.
func (s *strip) addColumns(l *lens, x int, r ray) {
	hit := &s.sight.wall
	wall := l.wallColumn(x, hit)
	wall.texels = s.light(wall.texels, l.wallLighting(hit))
	s.walls = append(s.walls, wall)
	if l.Effects.Sky {
		sky := l.skyColumn(x, r)
		sky.bottom = min(sky.bottom, wall.top)
		s.sky = append(s.sky, sky)
	}
}

// addStripes widens the stripes of the last ray if this one meets just the same
// texels, as it mostly does. Widening only some of them could upset their order.
func (s *strip) addStripes(l *lens, x int, r ray) {
	s.current = s.current[:0]
	if hit := &s.sight.wall; l.Reveal && hit.texture != nil && l.scenery.part(l.Level.At(hit.cell)).role == model.Secret {
		mark := l.stretch(x, l.Art.builtin.secretMark.texture, hit.across, hit.distance, 0, 1)
		s.current = append(s.current, stripe{mark, 1, l.wallLighting(hit)})
	}
	for i := len(s.sight.sprites) - 1; i >= 0; i-- {
		sprite := &s.sight.sprites[i]
		s.current = append(s.current, stripe{l.spriteColumn(x, r, sprite), 1, l.spriteLighting(sprite)})
	}
	if !slices.EqualFunc(s.current, s.stripes[s.latest:], stripe.looksLike) {
		s.latest, s.stripes = len(s.stripes), append(s.stripes, s.current...)
		return
	}
	for i := s.latest; i < len(s.stripes); i++ {
		s.stripes[i].width++
	}
}

// light works on a column's texels, which are usually far fewer than its pixels.
func (s *strip) light(texels []pixel, g lighting) []pixel {
	if g.changesNothing() {
		return texels
	}
	used := len(s.lit)
	s.lit = slices.Grow(s.lit, len(texels))[:used+len(texels)]
	lit := s.lit[used:][:len(texels)]
	for i, texel := range texels {
		lit[i] = texel.dimmed(g.light)
	}
	for i := 0; g.tint != 0 && i < len(lit); i++ {
		lit[i] = lit[i].towards(g.tint, tintAmount)
	}
	return lit
}

// drawSurfaces leaves out the rows that walls hide all across the strip.
func (s *strip) drawSurfaces(p *picture, left, right int) {
	top, bottom := 0, p.size.Y
	for i := range s.walls {
		top, bottom = max(top, s.walls[i].top), min(bottom, s.walls[i].bottom)
	}
	for y := range p.scanlines {
		if y < top || y >= bottom {
			p.drawScanline(rowOf(&p.frame, y, left, right), left, &p.scanlines[y], s.cellsDiffer)
		}
	}
}
