package preview

import (
	"cmp"
	"slices"
)

// addSprites adds the sprites that the strip's rays have met, and the figures among them, farthest first.
func (s *strip) addSprites(p *viewFrame) {
	slices.SortFunc(s.sprites, func(a, b sprite) int { return cmp.Or(cmp.Compare(b.distance, a.distance), cmp.Compare(a.left, b.left)) })
	s.sprites = slices.Compact(s.sprites) // A sprite is met anew after something has hidden a part of it.
	sprites := s.sprites
	for i := len(p.figures) - 1; i >= 0; i-- {
		figure := &p.figures[i]
		for ; len(sprites) > 0 && sprites[0].distance >= figure.distance; sprites = sprites[1:] {
			s.addSprite(&p.projection, &sprites[0])
		}
		s.addSprite(&p.projection, figure)
	}
	for i := range sprites {
		s.addSprite(&p.projection, &sprites[i])
	}
}

// addSprite adds the columns of a sprite that are in the strip and in front of the walls.
func (s *strip) addSprite(pr *projection, sprite *sprite) {
	if !sprite.between(pr.rayAt(s.left), pr.rayAt(s.right-1)) {
		return
	}
	var whole, shown column // Only the texels differ from one column of a sprite to the next.
	texture, lighting := whole.showSprite(pr, sprite, 0), pr.spriteLighting(sprite)
	shownTexels, shownOpaque := -1, noRows
	for left := s.left; left < s.right; left += blockSide {
		width := min(blockSide, s.right-left)
		if !sprite.between(pr.rayAt(left), pr.rayAt(left+width-1)) {
			continue
		}
		var columns [blockSide]column
		opaque := allRows
		for i := range width {
			across := sprite.across(pr.rayAt(left + i))
			if !(across >= 0 && across < 1 && sprite.distance < s.depths[left+i-s.left]) {
				columns[i] = emptyColumn
				continue
			}
			if texels := columnAt(across, texture.width); texels != shownTexels {
				shown, shownTexels = whole, texels
				shown.texels = texture.column(across)
				s.store.prepare(&shown, lighting)
				shownOpaque = shown.trim()
			}
			columns[i], opaque = shown, opaque.within(shownOpaque)
		}
		s.addGroup(left, columns[:width], opaque)
	}
}
