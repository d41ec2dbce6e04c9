package preview

import (
	"cmp"
	"slices"

	"cubber/model"
)

// Things that are taken are smaller than a wall, and hang a little below the eye.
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
func (l *lens) place(t *texture, at model.Pose, floats bool) (sprite, bool) {
	distance, right := l.relative(at.X, at.Y)
	width, height, bottom := t.shape.width, t.shape.height, 0.0
	if floats {
		width, height = width*floatingSide, height*floatingSide
		bottom = floatingMiddle - height/2
	}
	s := sprite{cell: at.Cell(), texture: t, distance: distance, left: right - width/2, width: width, bottom: bottom, top: bottom + height}
	return s, distance >= nearestSprite && distance < farthestThing
}

// thingOn returns what stands in the middle of a cell.
func (l *lens) thingOn(cell model.Cell, p *part) (sprite, bool) {
	frame := l.scenery.frameOf(p, l.Motion.Time, l.ExitOpen)
	if frame == nil {
		return sprite{}, false
	}
	return l.place(frame.texture, model.PoseAt(cell, model.North), p.role == model.Collectible || p.role == model.Pickup)
}

// appendFigures appends the figures that are within sight, nearest first.
func (l *lens) appendFigures(sprites []sprite) []sprite {
	leftmost, rightmost := l.rayAt(0), l.rayAt(l.size.X-1)
	for _, f := range l.Motion.Figures {
		s, ok := l.place(l.scenery.figure(f.Tile, l.Motion.Time).texture, model.Pose{X: f.X, Y: f.Y}, false)
		if s.hurt = f.Hurt; ok && s.between(leftmost, rightmost) {
			sprites = append(sprites, s)
		}
	}
	slices.SortStableFunc(sprites, func(a, b sprite) int { return cmp.Compare(a.distance, b.distance) })
	return sprites
}

func (s *sprite) between(left, right ray) bool { return s.across(left) < 1 && s.across(right) >= 0 }

// addFigures puts those in front of the wall into their places among the sprites.
func (s *sight) addFigures(r ray, figures []sprite) {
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
