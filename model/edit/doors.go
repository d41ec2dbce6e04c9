package edit

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// withDoorsFitted gives the letter of its direction to each door that the draft has painted, or has painted beside.
func (r draft) withDoorsFitted(before *model.Level) draft {
	if paint := r.pending; paint != nil {
		r.pending = func(rows image.Rectangle) *model.Level { return fitDoors(before, paint(rows.Inset(-1)), rows) }
	} else {
		r.level = fitDoors(before, r.level, rect.Of(r.level))
	}
	return r
}

func fitDoors(before, l *model.Level, rows image.Rectangle) *model.Level {
	legend := l.Legend()
	if !legend.DoorsNeedWalls() {
		return l
	}
	rowChanged := func(y int) bool {
		return y >= 0 && y < l.Height() && (y >= before.Height() || !SameTiles(l.Rows[y], before.Rows[y]))
	}
	return paintAll(l, func(yield func(model.Change) bool) {
		for y := rows.Min.Y; y < rows.Max.Y; y++ {
			if !rowChanged(y-1) && !rowChanged(y) && !rowChanged(y+1) {
				continue
			}
			for x, tile := range l.Rows[y].Tiles {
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
