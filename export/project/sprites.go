package project

import "cubber/internal/spritename"

// SpriteNames lists the standard tiles that a game may have its own sprites for.
// Sprites may also hold facings and wall pieces, under the further names of docs/guide/project-file.md.
func SpriteNames() []string { return spritename.Standard() }

// Frames returns the paths of a sprite: none, one, or several that animate.
func (s Settings) Frames(name string) []string { return s.sprites().paths(name) }

func (s Settings) sprites() spriteSet { return spriteSet{s.Sprites, s.SpriteFrames} }
func (p Profile) sprites() spriteSet  { return spriteSet{p.Sprites, p.SpriteFrames} }

// spriteSet joins the two fields in which Settings and Profile keep their sprites.
type spriteSet struct {
	first  map[string]string
	frames map[string][]string
}

// paths ignores frames that were left behind when another sprite was chosen.
func (s spriteSet) paths(name string) []string {
	switch first, frames := s.first[name], s.frames[name]; {
	case first == "":
		return nil
	case len(frames) > 0 && frames[0] == first:
		return frames
	default:
		return []string{first}
	}
}

func (s *spriteSet) put(name string, paths []string) {
	if s.first == nil {
		s.first = map[string]string{}
	}
	s.first[name] = paths[0]
	if len(paths) > 1 {
		if s.frames == nil {
			s.frames = map[string][]string{}
		}
		s.frames[name] = paths
	}
}

// or takes the sprites that the receiver lacks from another set. Facings and wall pieces
// are left behind if the receiver has replaced the sprite that they go with.
func (s spriteSet) or(other spriteSet) (first map[string]string, frames map[string][]string) {
	if len(s.first) == 0 {
		return other.first, other.frames
	}
	var both spriteSet
	for _, name := range spritename.All() {
		base := spritename.Base(name)
		replaced := s.first[base] != "" && s.first[base] != other.first[base]
		if paths := s.paths(name); paths != nil {
			both.put(name, paths)
		} else if paths := other.paths(name); paths != nil && !replaced {
			both.put(name, paths)
		}
	}
	return both.first, both.frames
}
