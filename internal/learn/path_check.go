package learn

import (
	"slices"

	"cubber/model"
)

// passes believes levels whose way leads over one of the letters, unless their program stops there.
func passes(lettersOf func(*study) []model.Tile) func(*study, []*level) bool {
	return func(s *study, needing []*level) bool {
		return slices.ContainsFunc(needing, func(l *level) bool {
			return s.format != model.Ber || !slices.ContainsFunc(lettersOf(s), s.programOf(l).code.stopsAt)
		})
	}
}

func (*study) exitLetters() []model.Tile { return []model.Tile{'E'} }

func (s *study) hazardLetters() (letters []model.Tile) {
	for _, tile := range s.custom.Tiles {
		if tile.Role.Hurts() {
			letters = append(letters, tile.Letter)
		}
	}
	return letters
}

// stopsAt asks the path check. A game without one takes levels that cannot be won, so there its moves must tell.
func (c *code) stopsAt(letter model.Tile) bool {
	if len(c.floods()) > 0 {
		return c.floodStopsAt(letter)
	}
	return slices.ContainsFunc(c.mentions[letter], func(m mention) bool {
		return len(m.letters) == 2 && m.has('1') && c.excludes(m) && patrolWords.isIn(m.function) && !enemyMeaning.sure.isIn(m.function+" "+m.file)
	})
}

// floodStopsAt reports whether the flood fill that looks for collectibles goes no further when it meets the letter.
func (c *code) floodStopsAt(letter model.Tile) bool {
	floods := c.floods()
	goesOn := func(st *statement) bool { return st.calls(floods...) }
	return slices.ContainsFunc(c.mentions[letter], func(m mention) bool {
		if goesOn(m.statement) && slices.ContainsFunc(c.mentions['1'], func(wall mention) bool { return m.calls(wall.function) && c.returnsAtParameter(wall) }) {
			return true
		}
		return slices.Contains(floods, m.function) && (m.returnsAtOnce() || m.has('1') && c.excludes(m) && slices.ContainsFunc(m.body, goesOn))
	})
}

// returnsAtOnce looks for code such as: if (c == '1' || c == 'E') return.
func (m mention) returnsAtOnce() bool {
	isPlainTest := !slices.ContainsFunc(m.tokens, func(t token) bool { return t.is("&") || t.is("!=") || t.is("!") })
	return isPlainTest && slices.ContainsFunc(m.body, func(st *statement) bool { return st.calls("return") })
}

// returnsAtParameter looks for a flood that is told which letter to avoid: if (map[y][x] == '1' || map[y][x] == avoid) return.
func (c *code) returnsAtParameter(wall mention) bool {
	for i := 2; i < len(wall.tokens); i++ {
		if wall.tokens[i-2].is("]") && wall.tokens[i-1].is("==") && c.literal(wall.tokens[i]).kind == nameToken {
			return wall.returnsAtOnce()
		}
	}
	return false
}

// floods returns the functions that call themselves. If some of them look for collectibles, it returns only those,
// since a flood that looks for the exit alone ends there anyway.
func (c *code) floods() (names []string) {
	for _, st := range c.statements {
		if st.function != "" && st.calls(st.function) && !slices.Contains(names, st.function) {
			names = append(names, st.function)
		}
	}
	collecting := filter(names, func(name string) bool {
		return slices.ContainsFunc(c.mentions['C'], func(m mention) bool { return m.function == name })
	})
	if len(collecting) > 0 {
		return collecting
	}
	return names
}
