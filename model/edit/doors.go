package edit

import "cubber/model"

// withDoorsFitted gives the letter of its direction to each door that the draft has painted, or has painted beside.
func (r draft) withDoorsFitted(before *model.Level) draft {
	l, legend := r.level, r.level.Legend()
	if !legend.DoorsNeedWalls() {
		return r
	}
	rowChanged := func(y int) bool {
		return y >= 0 && y < l.Height() && (y >= before.Height() || !SameTiles(l.Rows[y], before.Rows[y]))
	}
	r.level = paintAll(l, func(yield func(model.Change) bool) {
		for y, row := range l.Rows {
			if !rowChanged(y-1) && !rowChanged(y) && !rowChanged(y+1) {
				continue
			}
			for x, tile := range row.Tiles {
				c := model.Cell{X: x, Y: y}
				if !legend.Role(tile).Opens() || !changedAround(before, l, c) {
					continue
				}
				door, _ := legend.FitDoor(tile, func(d model.Direction) bool { return legend.Role(l.At(c.Step(d))) == model.Wall })
				if !yield(model.Change{Cell: c, Tile: door}) {
					return
				}
			}
		}
	})
	return r
}

// changedAround reports whether two levels differ in a cell or in one of its four neighbours.
func changedAround(a, b *model.Level, c model.Cell) bool {
	for _, d := range model.Directions() {
		if a.At(c.Step(d)) != b.At(c.Step(d)) {
			return true
		}
	}
	return a.At(c) != b.At(c)
}
