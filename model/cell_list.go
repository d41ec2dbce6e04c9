package model

// cellList counts cells, and keeps as many as are worth marking on a grid.
type cellList struct {
	cells []Cell
	total int
}

func (l *cellList) add(c Cell) {
	l.total++
	if len(l.cells) < maxMarked {
		l.cells = append(l.cells, c)
	}
}

// groups merges cells that touch, also by a corner. Each group starts with its earliest cell.
func (l cellList) groups() [][]Cell {
	left := l.set()
	var groups [][]Cell
	for _, first := range l.cells {
		if !left[first] {
			continue
		}
		delete(left, first)
		group := []Cell{first}
		for i := 0; i < len(group); i++ {
			for around := range 9 {
				if c := (Cell{group[i].X + around%3 - 1, group[i].Y + around/3 - 1}); left[c] {
					delete(left, c)
					group = append(group, c)
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

func (l cellList) set() map[Cell]bool {
	set := make(map[Cell]bool, len(l.cells))
	for _, c := range l.cells {
		set[c] = true
	}
	return set
}
