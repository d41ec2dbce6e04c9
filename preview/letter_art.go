package preview

import (
	"time"

	"cubber/model"
)

// appearance is how one letter is drawn.
type appearance struct {
	role   model.Role
	frames animation   // of a wall, door or sprite; empty for the level's plain wall
	floor  animation   // empty for the level's plain floor
	sides  model.Sides // of a door
	breaks bool
	own    bool // the frames are the game's, for this letter
}

// isSolid reports whether the tile fills its cell. A shut secret wall does, so that it looks like any wall.
func (tile *appearance) isSolid(m *Motion, c model.Cell) bool {
	return tile.role == model.Wall || tile.role.LooksLikeWall() && m.openness(c) == 0
}

// letterArt finds the appearance of each letter of a level. It is kept between frames.
type letterArt struct {
	level  *model.Level
	shown  *model.Level // with floor where spaces count as that
	art    *Art
	legend *model.Legend

	byLetter      [128]appearance
	void, unknown appearance
}

func (s *letterArt) prepare(level *model.Level, art *Art) {
	if s.level == level && s.art == art {
		return
	}
	*s = letterArt{level: level, shown: level.WithSpacesAsFloor(), art: art, legend: level.Legend(), unknown: appearance{role: model.Unknown}}
	for letter := range s.byLetter {
		role := s.legend.Role(model.Tile(letter))
		s.byLetter[letter] = appearance{role: role, frames: art.standard[role]}
	}
	earlier := map[model.Role]int{}
	for _, letter := range s.legend.Letters() {
		if custom, ok := s.legend.Custom(letter); ok {
			tile := art.appearanceOf(custom, earlier[custom.Role])
			tile.role, tile.sides = s.legend.Role(letter), s.legend.DoorSides(letter)
			tile.breaks = s.legend.Hits(letter) > 0
			s.byLetter[letter] = tile
			earlier[custom.Role]++
		}
	}
}

func (s *letterArt) appearance(t model.Tile) *appearance {
	switch {
	case uint(t) < uint(len(s.byLetter)):
		return &s.byLetter[t]
	case t == model.NoTile:
		return &s.void
	}
	return &s.unknown
}

// frameOf returns the picture that a letter shows now, or nil.
func (s *letterArt) frameOf(tile *appearance, now time.Duration, exitOpen bool) *frame {
	if tile.role == model.Exit && exitOpen && !tile.own {
		return s.art.exitOpen.at(now)
	}
	return tile.frames.at(now)
}

// figure returns the picture of a figure, even if its letter has none.
func (s *letterArt) figure(f *Figure, now time.Duration) *frame {
	if f.Stance == Crumbling || f.Stance == Falling {
		now = 0 // What is dead does not stir.
	}
	if frame := s.appearance(f.Tile).frames.at(now); frame != nil {
		return f.posed(frame)
	}
	return f.posed(s.art.builtin.enemies[model.Stands].at(now))
}
