package model

// survey is a level laid flat for judging: one role per cell, with a rim of
// void so that every cell has neighbours. Blank rows are left out, since they
// have a problem of their own and nothing else should follow from it.
type survey struct {
	level  *Level
	legend *Legend
	roles  []Role
	stride int
	rowAt  []int // the grid row of each surveyed row

	spawns, exits, unknown cellList
	collectibles           int
}

func newSurvey(l *Level) *survey {
	s := &survey{level: l, legend: l.Legend(), stride: l.Width + 2}
	for y, row := range l.Rows {
		if len(row.Tiles) > 0 {
			s.rowAt = append(s.rowAt, y)
		}
	}
	s.roles = make([]Role, s.stride*(len(s.rowAt)+2))
	for i, y := range s.rowAt {
		roles := s.roles[s.index(0, i):]
		for x, t := range l.Rows[y].Tiles {
			role := s.legend.Role(t)
			roles[x] = role
			if role > Floor {
				s.note(role, Cell{x, y})
			}
		}
	}
	return s
}

func (s *survey) note(role Role, c Cell) {
	switch role {
	case Spawn:
		s.spawns.add(c)
	case Exit:
		s.exits.add(c)
	case Unknown:
		s.unknown.add(c)
	case Collectible:
		s.collectibles++
	}
}

// index returns the place in roles of column x of the i-th surveyed row.
func (s *survey) index(x, i int) int { return (i+1)*s.stride + x + 1 }

// cell is the inverse of index.
func (s *survey) cell(index int) Cell { return Cell{index%s.stride - 1, s.rowAt[index/s.stride-1]} }
