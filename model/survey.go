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

// flood spreads from the spawns over all that can be crossed. Unknown tiles can
// be: they are most often a bonus game's enemies or doors.
type flood struct {
	*survey
	reached []bool
	front   []int32
	exits   []int32 // reached, but not yet crossed
}

func (s *survey) floodFromSpawns() *flood {
	f := &flood{survey: s, reached: make([]bool, len(s.roles))}
	for i, role := range s.roles {
		if role == Spawn {
			f.visit(int32(i))
		}
	}
	f.spread(false)
	return f
}

func (f *flood) visit(i int32) {
	if role := f.roles[i]; role > Wall && !f.reached[i] {
		f.reached[i] = true
		f.front = append(f.front, i)
	}
}

// spread goes on breadth first, which keeps the front small.
func (f *flood) spread(crossExits bool) {
	if crossExits {
		f.front, f.exits = append(f.front, f.exits...), nil
	}
	stride := int32(f.stride)
	var current []int32
	for len(f.front) > 0 {
		current, f.front = f.front, current[:0]
		for _, i := range current {
			if f.roles[i] == Exit && !crossExits {
				f.exits = append(f.exits, i)
				continue
			}
			f.visit(i - 1)
			f.visit(i + 1)
			f.visit(i - stride)
			f.visit(i + stride)
		}
	}
}

// missed lists the cells with the role that the flood has not reached.
func (f *flood) missed(role Role) cellList {
	var list cellList
	for i, r := range f.roles {
		if r == role && !f.reached[i] {
			list.add(f.cell(i))
		}
	}
	return list
}
