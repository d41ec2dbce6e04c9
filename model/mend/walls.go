package mend

import "cubber/model"

// closeBorder walls the ground at the edge of the grid, and moves what stood there inside.
func closeBorder(t task, b *board) error {
	var displaced []thing
	for at := range b.spots() {
		if !b.roles[at].Walkable() || b.isInside(at) || !t.hasCell(b.cell(at)) {
			continue
		}
		if c := b.cell(at); isThing(b.roles[at]) {
			displaced = append(displaced, thing{c, b.level.At(c)})
		}
		b.set(at, wall)
	}
	return t.moveInside(b, displaced)
}

// sealLeaks walls the void around the ground of a .cub, which leaves no corner open either.
func sealLeaks(t task, b *board) error {
	for at := range b.spots() {
		if b.roles[at].Walkable() && b.isInside(at) && t.hasCell(b.cell(at)) {
			b.enclose(at)
		}
	}
	return nil
}

func fillCorners(t task, b *board) error {
	for c := range t.cells {
		if at := b.spotOf(c); at != nowhere && b.roles[at] == model.Void {
			b.set(at, wall)
		}
	}
	return nil
}

// enclose walls the void around a spot that is inside the border.
func (b *board) enclose(at spot) {
	for _, near := range b.around(at) {
		if b.roles[near] == model.Void {
			b.set(near, wall)
		}
	}
}
