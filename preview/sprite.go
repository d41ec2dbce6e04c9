package preview

import (
	"cmp"
	"slices"

	"cubber/model"
)

// Collectibles and pickups are smaller than a wall, and hang a little below the eye.
const floatingSide, floatingMiddle = 0.56, 0.36

// sprite is a picture that always faces the eye. It is at most one cell wide,
// so one in the middle of a cell can only be met by rays that cross that cell.
type sprite struct {
	cell        model.Cell
	texture     *texture
	distance    float64
	left, width float64 // in cells, from the middle of the view
	bottom, top float64 // above the floor
	hurt        bool
}

func (s *sprite) across(r ray) float64 { return (r.slope*s.distance - s.left) / s.width }

func (s *sprite) meets(r ray) bool {
	across := s.across(r)
	return across >= 0 && across < 1
}

// place stands a picture on a point, in its own proportions, if that is within sight.
func (pr *projection) place(t *texture, at model.Pose, floats bool) (sprite, bool) {
	distance, right := pr.relative(at.X, at.Y)
	width, height, bottom := t.shape.width, t.shape.height, 0.0
	if floats {
		width, height = width*floatingSide, height*floatingSide
		bottom = floatingMiddle - height/2
	}
	s := sprite{cell: at.Cell(), texture: t, distance: distance, left: right - width/2, width: width, bottom: bottom, top: bottom + height}
	return s, distance >= nearestSprite && distance < farthestSprite
}

// spriteOn returns what stands in the middle of a cell.
func (pr *projection) spriteOn(cell model.Cell, tile *appearance) (sprite, bool) {
	frame := tile.worn(pr.letterArt.frameOf(tile, pr.Motion.Time, pr.ExitOpen), &pr.Motion, cell, pr.Reveal)
	if frame == nil {
		return sprite{}, false
	}
	return pr.place(frame.texture, model.PoseAt(cell, model.North), tile.role.Takeable())
}

// appendFigures appends the figures that are within sight, nearest first.
func (pr *projection) appendFigures(sprites []sprite) []sprite {
	leftmost, rightmost := pr.rayAt(0), pr.rayAt(pr.size.X-1)
	for _, f := range pr.Motion.Figures {
		s, ok := pr.place(pr.letterArt.figure(&f, pr.Motion.Time).texture, f.shownAt(), false)
		s.hurt = f.Hurt
		if ok && s.between(leftmost, rightmost) {
			sprites = append(sprites, s)
		}
	}
	slices.SortStableFunc(sprites, func(a, b sprite) int { return cmp.Compare(a.distance, b.distance) })
	return sprites
}

func (s *sprite) between(left, right ray) bool { return s.across(left) < 1 && s.across(right) >= 0 }

// addFigures sorts the figures that are in front of the wall in among the sprites.
func (s *rayHits) addFigures(r ray, figures []sprite) {
	at := 0
	for i := 0; i < len(figures) && figures[i].distance < s.wall.distance; i++ {
		if figure := &figures[i]; figure.meets(r) {
			for at < len(s.sprites) && s.sprites[at].distance < figure.distance {
				at++
			}
			s.sprites = slices.Insert(s.sprites, at, *figure)
			at++
		}
	}
}
