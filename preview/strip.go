package preview

import (
	"slices"

	"cubber/model"
)

// stripWidth is how many columns one worker casts at a time. It is blockSide times a power of two, up to 32.
const stripWidth = 16 * blockSide

// strip is what some neighbouring rays show, ready to be painted. It keeps its buffers for the next frame.
type strip struct {
	left, right int
	groups      []columnGroup // in the order of painting
	outlines    []outline     // of the groups
	reach       rowRange      // of them all
	hidden      rowRange      // by walls, all across the strip
	bonusFloor  bool          // a ray has crossed one

	depths        [stripWidth]float64 // the distance of each column's wall
	sprites       []sprite            // those that some ray meets
	hits, earlier rayHits             // of a ray, and of the one before it
	store         texelStore
}

func (s *strip) cast(p *viewFrame, left, right int) {
	s.left, s.right, s.reach, s.hidden, s.bonusFloor = left, right, noRows, allRows, false
	s.groups, s.outlines, s.sprites, s.earlier.sprites = s.groups[:0], s.outlines[:0], s.sprites[:0], s.earlier.sprites[:0]
	s.store.reset()
	first, last := s.faceAt(&p.projection, left), s.faceAt(&p.projection, left+stripWidth)
	s.castBetween(&p.projection, left, left+stripWidth, &first, &last)
	s.addSprites(p)
}

// faceAt returns the wall that a column's ray ends on. It has no texture unless the way there is direct.
func (s *strip) faceAt(pr *projection, x int) wallHit {
	pr.cast(pr.rayAt(x), nil, &s.hits)
	s.bonusFloor = s.bonusFloor || s.hits.bonusFloor
	if !s.hits.direct {
		return wallHit{}
	}
	return s.hits.wall
}

// castBetween adds the walls from column left up to right, whose faces are first and last. If two rays go
// straight to the same face, so do all between them: no cell fits there without one of the two crossing it.
// Most rays are therefore spared their walk through the grid.
func (s *strip) castBetween(pr *projection, left, right int, first, last *wallHit) {
	switch {
	case left >= s.right:
	case first.texture != nil && last.texture != nil && first.cell == last.cell && first.heading == last.heading:
		s.castAtFace(pr, left, min(right, s.right), first)
	case right-left == blockSide:
		var all [blockSide]wallHit
		hits := all[:min(blockSide, s.right-left)]
		for i := range hits {
			hits[i] = s.walk(pr, left+i)
		}
		s.addWalls(pr, left, hits)
	default:
		x := (left + right) / 2
		middle := s.faceAt(pr, x)
		s.castBetween(pr, left, x, first, &middle)
		s.castBetween(pr, x, right, &middle, last)
	}
}

// castAtFace adds the walls from column left up to right, whose rays all end on the same face as one that is known.
func (s *strip) castAtFace(pr *projection, left, right int, known *wallHit) {
	face := pr.faceSeen(known.cell, known.heading)
	var all [blockSide]wallHit
	for i := range all {
		all[i] = *known
	}
	for ; left < right; left += blockSide {
		hits := all[:min(blockSide, right-left)]
		for i := range hits {
			hits[i].distance, hits[i].across = face.meet(pr.slopeAt(left + i))
		}
		s.addWalls(pr, left, hits)
	}
}

// addWalls adds the group of walls that begins at column left.
func (s *strip) addWalls(pr *projection, left int, hits []wallHit) {
	var columns [blockSide]column
	for i := range hits {
		s.depths[left+i-s.left] = hits[i].distance
		columns[i].showWall(pr, &hits[i])
	}
	for i := range hits {
		s.store.prepare(&columns[i], pr.wallLighting(&hits[i]))
	}
	s.hidden = s.hidden.within(s.addGroup(left, columns[:len(hits)], allRows))
	if pr.Effects.Sky {
		s.addSky(pr, left, hits)
	}
	if pr.Reveal {
		s.addMarks(pr, left, hits)
	}
}

// walk casts the ray of one column, and notes the sprites that the ray before it did not meet.
func (s *strip) walk(pr *projection, x int) wallHit {
	pr.cast(pr.rayAt(x), nil, &s.hits)
	s.bonusFloor = s.bonusFloor || s.hits.bonusFloor
	known := s.earlier.sprites
	for i := range s.hits.sprites {
		met := &s.hits.sprites[i]
		for len(known) > 0 && known[0].distance < met.distance {
			known = known[1:]
		}
		if len(known) == 0 || known[0].cell != met.cell {
			s.sprites = append(s.sprites, *met)
		}
	}
	s.hits.sprites, s.earlier.sprites = s.earlier.sprites, s.hits.sprites
	return s.hits.wall
}

func (s *strip) addSky(pr *projection, left int, walls []wallHit) {
	var columns [blockSide]column
	for i := range walls {
		var wall column
		wall.showWall(pr, &walls[i])
		sky := &columns[i]
		sky.showSky(pr, pr.rayAt(left+i))
		sky.bottom = min(sky.bottom, wall.top)
		s.store.prepare(sky, unlit)
	}
	s.addGroup(left, columns[:len(walls)], allRows)
}

// addMarks lays a mark over secret walls.
func (s *strip) addMarks(pr *projection, left int, walls []wallHit) {
	var columns [blockSide]column
	for i := range walls {
		hit := &walls[i]
		if hit.texture != nil && pr.letterArt.appearance(pr.Level.At(hit.cell)).role == model.Secret {
			columns[i].stretch(pr, pr.Art.builtin.secretMark.texture, hit.across, hit.distance, 0, 1)
		}
		s.store.prepare(&columns[i], pr.wallLighting(hit))
	}
	s.addGroup(left, columns[:len(walls)], noRows)
}

// addGroup adds prepared columns, which have no see-through pixel within the opaque rows.
// It returns the rows in which they hide all that is behind them.
func (s *strip) addGroup(left int, columns []column, opaque rowRange) rowRange {
	count := len(s.groups)
	s.groups = slices.Grow(s.groups, 1)[:count+1]
	group, some, solid := &s.groups[count], noRows, opaque
	for i := range blockSide {
		c := &emptyColumn
		if i < len(columns) {
			c = &columns[i]
		}
		group.set(i, c)
		solid = solid.within(c.rows())
		if c.top < c.bottom {
			some = some.with(c.rows())
		}
	}
	if some == noRows {
		s.groups = s.groups[:count]
		return noRows
	}
	isMagnified := useAVX2 && group.magnified.set(group, solid)
	s.outlines, s.reach = append(s.outlines, outline{left, some, solid, isMagnified}), s.reach.with(some)
	return solid
}
