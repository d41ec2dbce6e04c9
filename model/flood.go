package model

// flood spreads from the players over all that can be crossed. Unknown tiles can
// be: they are most often a bonus game's enemies or doors.
//
// It fills what it reaches with wall in the roleGrid itself, so nothing may use
// the grid afterwards. A cell that keeps its role was not reached.
type flood struct {
	*roleGrid
	front          []int32
	exits, hazards []int32 // reached, but not yet crossed

	listFor [256]*[]int32 // which of those lists a role goes to; nil if it blocks
}

func (g *roleGrid) floodFromPlayers() *flood {
	f := g.newFlood()
	for i, role := range g.roles {
		if role == Spawn {
			f.spreadFrom(i)
		}
	}
	return f
}

func (g *roleGrid) newFlood() *flood {
	f := &flood{roleGrid: g}
	for i := range f.listFor {
		switch role := Role(i); {
		case role == Exit:
			f.listFor[role] = &f.exits
		case g.level.Rules.Passable(role):
			f.listFor[role] = &f.front
		case role.Hurts():
			f.listFor[role] = &f.hazards
		}
	}
	return f
}

func (f *flood) spreadFrom(index int) {
	f.visit(int32(index))
	f.spread()
}

// spread goes on breadth first, which keeps the front small. It stops at exits, and at hazards that block.
func (f *flood) spread() {
	stride := int32(f.stride)
	var current []int32
	for len(f.front) > 0 {
		current, f.front = f.front, current[:0]
		for _, i := range current {
			f.visit(i - 1)
			f.visit(i + 1)
			f.visit(i - stride)
			f.visit(i + stride)
		}
	}
}

func (f *flood) crossExits() {
	for len(f.exits) > 0 {
		f.front, f.exits = f.exits, f.front
		f.spread()
	}
}

// crossHazards goes on as if neither hazards nor exits were in the way.
func (f *flood) crossHazards() {
	for len(f.hazards) > 0 {
		f.front, f.hazards = f.hazards, f.front
		f.spread()
		f.crossExits()
	}
}

// visit runs four times for each cell, so it is kept small enough to be inlined.
func (f *flood) visit(i int32) {
	if list := f.listFor[f.roles[i]]; list != nil {
		f.roles[i] = Wall
		*list = append(*list, i)
	}
}

// missed lists the cells with the role that the flood has not reached.
func (f *flood) missed(role Role) cellList {
	var list cellList
	for i, r := range f.roles {
		if r == role {
			list.add(f.cell(i))
		}
	}
	return list
}

// reachedSince divides cells that were missed earlier into those that the flood has reached since, and the rest.
func (f *flood) reachedSince(earlier cellList, role Role) (reached, missed cellList) {
	if earlier.total == 0 {
		return reached, missed
	}
	missed = f.missed(role)
	if missed.total == earlier.total {
		return reached, missed
	}
	still := missed.set()
	for _, c := range earlier.cells {
		if !still[c] {
			reached.add(c)
		}
	}
	return reached, missed
}
