package model

import "slices"

// WithSpacesAsFloor returns the level as it is drawn and played. Under Rules.SpaceIsFloor, it has a 0
// in place of each space from which no way through other spaces leads outside. Otherwise it is l itself.
func (l *Level) WithSpacesAsFloor() *Level {
	if !l.hasSpaceFloor() {
		return l
	}
	g, next := newRoleGrid(l), l
	for i, y := range g.rowAt {
		roles, copied := g.roles[g.index(0, i):], false
		for x, t := range l.Rows[y].Tiles {
			if t != ' ' || roles[x] != Floor {
				continue
			}
			if next == l {
				next = l.withRows(l.Width, slices.Clone(l.Rows))
			}
			if !copied {
				next.Rows[y].Tiles, copied = slices.Clone(l.Rows[y].Tiles), true
			}
			next.Rows[y].Tiles[x] = '0'
		}
	}
	return next
}

func (l *Level) hasSpaceFloor() bool { return l.Rules.SpaceIsFloor && l.Format == Cub }

// floorEnclosedSpaces spreads from the margin, and makes floor of the empty space that it does not reach.
func (g *roleGrid) floorEnclosedSpaces() {
	outside := make([]bool, len(g.roles))
	outside[0] = true
	for front, current := []int{0}, []int(nil); len(front) > 0; {
		current, front = front, current[:0]
		for _, i := range current {
			for _, next := range [...]int{i - g.stride, i - 1, i + 1, i + g.stride} {
				if uint(next) < uint(len(g.roles)) && g.roles[next] == Void && !outside[next] {
					outside[next] = true
					front = append(front, next)
				}
			}
		}
	}
	for i, role := range g.roles {
		if role == Void && !outside[i] {
			g.roles[i] = Floor
		}
	}
}
