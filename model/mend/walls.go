package mend

import "cubber/model"

// closeMap walls one gap if that is enough, and else all around the open floor.
func closeMap(t task, l *model.Level) (*model.Level, error) {
	if closed, err := onBoard(closeGap)(t, l); closed != l {
		return closed, err
	}
	return onBoard(closeBorder, closeLeaks)(t, l)
}

// closeBorder walls the ground at the edge of the grid, and moves what stood there inside.
func closeBorder(t task, b *board) error {
	var displaced []object
	for at := range b.spots() {
		if !b.roles[at].Walkable() || b.isInside(at) || !t.hasCell(b.cell(at)) {
			continue
		}
		if c := b.cell(at); isObject(b.roles[at]) {
			displaced = append(displaced, object{c, b.level.At(c)})
		}
		b.set(at, wall)
	}
	return t.moveInside(b, displaced)
}

// hardenBorder puts a plain wall in the place of each one whose fall would open the map.
func hardenBorder(t task, b *board) error {
	for at := range b.spots() {
		if b.roles[at] != model.Breakable || !t.hasCell(b.cell(at)) {
			continue
		}
		if !t.everywhere || b.touchesVoid(at) { // A single fix has its cells from the problem.
			b.set(at, wall)
		}
	}
	return nil
}

// closeLeaks walls the empty space around the open floor of a .cub, corners included.
// In All it leaves the rest of the floor to fillCorners, which a project can switch off.
func closeLeaks(t task, b *board) error {
	for at := range b.spots() {
		if b.roles[at].Walkable() && b.isInside(at) && (t.cells[b.cell(at)] || t.everywhere && b.isLeak(at)) {
			b.enclose(at)
		}
	}
	return nil
}

// fillAllCorners goes round again where a new wall has enclosed spaces, which as floor have corners of their own.
func fillAllCorners(t task, l *model.Level) (*model.Level, error) {
	for {
		filled, err := t.run(l, onBoard(fillCorners))
		if err != nil || filled == l || !l.Rules.SpaceIsFloor {
			return filled, err
		}
		l = filled
	}
}

// fillCorners looks again beside each new wall, which in an open map can turn a leak into an open corner.
func fillCorners(t task, b *board) error {
	var waiting []spot
	for first := range b.spots() {
		waiting = append(waiting[:0], first)
		for i := 0; i < len(waiting); i++ {
			if at := waiting[i]; b.isOpenCorner(at) && t.hasCell(b.cell(at)) {
				b.set(at, wall)
				beside := b.beside(at)
				waiting = append(waiting, beside[:]...)
			}
		}
	}
	return nil
}

// isOpenCorner reports whether a spot is empty space that touches floor diagonally, between two walls.
func (b *board) isOpenCorner(at spot) bool {
	if _, row := b.position(at); b.roles[at] != model.Void || row < 0 || row >= len(b.rowAt) {
		return false
	}
	beside := b.beside(at)
	for i, one := range beside {
		other := beside[(i+1)%len(beside)]
		if b.roles[one].IsWall() && b.roles[other].IsWall() && b.roles[one+other-at].Walkable() {
			return true
		}
	}
	return false
}

// enclose walls the empty space around a spot that is inside the border.
func (b *board) enclose(at spot) {
	for _, near := range b.around(at) {
		if b.roles[near] == model.Void {
			b.set(near, wall)
		}
	}
}
