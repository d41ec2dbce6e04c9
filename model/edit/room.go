package edit

import (
	"image"

	"cubber/model"
)

// addRoom draws walls around floor. A room that carves new floor opens into the
// floor that it overlaps or shares a wall with. One drawn on open floor has
// nothing to join, and gets all its walls.
func addRoom(l *model.Level, box image.Rectangle) *model.Level {
	legend := l.Legend()
	wall, floor := legend.Tile(model.Wall), legend.Tile(model.Floor)
	open := func(c model.Cell) bool { return legend.Role(l.At(c)).Walkable() }
	inner := image.Rectangle{box.Min.Add(image.Pt(1, 1)), box.Max.Sub(image.Pt(1, 1))}

	carved := paintAll(l, func(yield func(model.Change) bool) {
		for c := range area(inner) {
			if !open(c) && !yield(model.Change{Cell: c, Tile: floor}) {
				return
			}
		}
	})
	var changes []model.Change
	for c := range outline(box) {
		joins := false
		for _, d := range model.Directions() {
			beyond := c.Step(d)
			if within(beyond, box) {
				continue
			}
			if legend.Role(l.At(beyond)) == model.Void {
				joins = false
				break
			}
			joins = joins || open(c) || open(beyond) && within(c.Step(d.Turn(2)), inner)
		}
		switch {
		case !joins || carved == l:
			changes = append(changes, model.Change{Cell: c, Tile: wall})
		case !open(c):
			changes = append(changes, model.Change{Cell: c, Tile: floor})
		}
	}
	return carved.Paint(changes...)
}
