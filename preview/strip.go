package preview

import (
	"slices"

	"cubber/model"
)

// stripWidth is how many columns are cast, and then painted, together.
const stripWidth = 256

// strip draws some neighbouring columns of a picture, and keeps its buffers for the next ones.
type strip struct {
	rayHits rayHits
	figures []sprite // those that reach into the strip

	sky, walls  []column
	spriteRuns  []spriteRun // farthest first
	latest      int         // where those of the last ray begin
	current     []spriteRun // those of this ray
	lit         []pixel     // the texels of columns that lighting changes
	cellsDiffer bool        // some cell's floor looks different from the others
}

func (s *strip) draw(p *viewFrame, left, right int) {
	s.cast(p, left, right)
	s.drawSurfaces(p, left, right)
	paintOpaque(&p.frame, s.sky)
	paintOpaque(&p.frame, s.walls)
	paintOver(&p.frame, s.spriteRuns)
}

func (s *strip) cast(p *viewFrame, left, right int) {
	s.figures, s.sky, s.walls, s.lit = s.figures[:0], s.sky[:0], s.walls[:0], s.lit[:0]
	s.spriteRuns, s.latest = s.spriteRuns[:0], 0
	s.cellsDiffer = p.Highlight != nil
	for _, figure := range p.figures {
		if figure.between(p.rayAt(left), p.rayAt(right-1)) {
			s.figures = append(s.figures, figure)
		}
	}
	for x := left; x < right; x++ {
		r := p.rayAt(x)
		p.cast(r, s.figures, &s.rayHits)
		s.addColumns(&p.projection, x, r)
		s.addSpriteRuns(&p.projection, x, r)
		s.cellsDiffer = s.cellsDiffer || s.rayHits.bonusFloor
	}
	for i := range s.spriteRuns {
		run := &s.spriteRuns[i]
		run.trim()
		run.texels = s.light(run.texels, run.lighting)
	}
}

// addColumns projects the wall that one ray has met, and the sky above it.
func (s *strip) addColumns(pr *projection, x int, r ray) {
	hit := &s.rayHits.wall
	wall := pr.wallColumn(x, hit)
	wall.texels = s.light(wall.texels, pr.wallLighting(hit))
	s.walls = append(s.walls, wall)
	if pr.Effects.Sky {
		sky := pr.skyColumn(x, r)
		sky.bottom = min(sky.bottom, wall.top)
		s.sky = append(s.sky, sky)
	}
}

// addSpriteRuns widens the sprite runs of the last ray if this one meets just the same
// texels, as it mostly does. Widening only some of them could upset their order.
func (s *strip) addSpriteRuns(pr *projection, x int, r ray) {
	s.current = s.current[:0]
	if hit := &s.rayHits.wall; pr.Reveal && hit.texture != nil && pr.letterArt.appearance(pr.Level.At(hit.cell)).role == model.Secret {
		mark := pr.stretch(x, pr.Art.builtin.secretMark.texture, hit.across, hit.distance, 0, 1)
		s.current = append(s.current, spriteRun{mark, 1, pr.wallLighting(hit)})
	}
	for i := len(s.rayHits.sprites) - 1; i >= 0; i-- {
		sprite := &s.rayHits.sprites[i]
		s.current = append(s.current, spriteRun{pr.spriteColumn(x, r, sprite), 1, pr.spriteLighting(sprite)})
	}
	if !slices.EqualFunc(s.current, s.spriteRuns[s.latest:], spriteRun.looksLike) {
		s.latest, s.spriteRuns = len(s.spriteRuns), append(s.spriteRuns, s.current...)
		return
	}
	for i := s.latest; i < len(s.spriteRuns); i++ {
		s.spriteRuns[i].width++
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
func (s *strip) drawSurfaces(p *viewFrame, left, right int) {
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
