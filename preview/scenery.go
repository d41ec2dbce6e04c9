package preview

import (
	"time"

	"cubber/model"
)

// part is how one letter is drawn.
type part struct {
	role   model.Role
	frames animation // of a wall, door or thing; none for the level's plain wall
	floor  animation // if not the level's plain floor
}

func (p *part) slides() bool { return p.role == model.Door || p.role == model.Secret }

// isSolid reports whether the part fills its cell. A shut secret does, so that nothing gives it away.
func (p *part) isSolid(m *Motion, c model.Cell) bool {
	return p.role == model.Wall || p.role == model.Secret && m.openness(c) == 0
}

// scenery joins a level's letters to their art. Keeping it saves doing so for every frame.
type scenery struct {
	level  *model.Level
	art    *Art
	legend *model.Legend

	parts         [128]part // by letter
	void, unknown part
}

func (s *scenery) prepare(level *model.Level, art *Art) {
	if s.level == level && s.art == art {
		return
	}
	*s = scenery{level: level, art: art, legend: level.Legend(), unknown: part{role: model.Unknown}}
	for letter := range s.parts {
		role := s.legend.Role(model.Tile(letter))
		s.parts[letter] = part{role: role, frames: art.standard[role]}
	}
	var earlier [model.Unknown + 1]int
	for _, letter := range s.legend.Letters() {
		if custom, ok := s.legend.Custom(letter); ok {
			s.parts[letter] = art.partOf(custom, earlier[custom.Role])
			earlier[custom.Role]++
		}
	}
}

func (s *scenery) part(t model.Tile) *part {
	switch {
	case uint(t) < uint(len(s.parts)):
		return &s.parts[t]
	case t == model.NoTile:
		return &s.void
	}
	return &s.unknown
}

// frameOf returns the picture that a part shows now, or nil.
func (s *scenery) frameOf(p *part, now time.Duration, exitOpen bool) *frame {
	if p.role == model.Exit && exitOpen {
		return s.art.exitOpen
	}
	return p.frames.at(now)
}

// figure returns the picture of a moving enemy, even if its letter has none.
func (s *scenery) figure(t model.Tile, now time.Duration) *frame {
	if frame := s.part(t).frames.at(now); frame != nil {
		return frame
	}
	return s.art.builtin.enemies[model.Stands].at(now)
}
