package edit

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// The floor around a room is searched on every move of a drag, so the search is limited in range and in separate floors.
const (
	floorSearchRange = 32
	maxFloors        = 8
)

// addRoom draws walls around floor, and opens them into the floor that the room overlaps
// or shares a wall with. A room drawn in the middle of open floor is walled off from it.
// Doors and secret walls in its walls stay, unless they lead to empty space.
func addRoom(original *model.Level, box image.Rectangle) *model.Level {
	l, legend := original.WithSpacesAsFloor(), original.Legend()
	floor := legend.Tile(model.Floor)
	open := func(c model.Cell) bool { return legend.Role(l.At(c)).Walkable() }
	inner := image.Rectangle{box.Min.Add(image.Pt(1, 1)), box.Max.Sub(image.Pt(1, 1))}
	surrounding := floorAround(l, box, inner, open)
	joins := func(c model.Cell) (joined bool) {
		for _, d := range model.Directions() {
			beyond := c.Step(d)
			switch {
			case rect.Has(box, beyond):
			case legend.Role(l.At(beyond)) == model.Void:
				return false
			case open(c):
				joined = !surrounding.Contains(c) || partOfWall(legend.Role(l.At(c)))
			case open(beyond) && rect.Has(inner, c.Step(d.Turn(2))):
				joined = !surrounding.Contains(beyond)
			}
		}
		return joined
	}

	return paintAll(original, func(yield func(model.Change) bool) {
		for c := range rect.Cells(box) {
			change := model.Change{Cell: c, Tile: floor}
			if !rect.Has(inner, c) && !joins(c) {
				change.Tile = matchingTile(legend, model.Wall, l.At(c))
			} else if open(c) {
				continue // what stands there stays
			}
			if !yield(change) {
				return
			}
		}
	})
}

// floorAround returns the open floor that a room is drawn on: the one that most of its outline
// crosses. A room that is carved out of wall or empty space has none.
func floorAround(l *model.Level, box, inner image.Rectangle, open func(model.Cell) bool) *Selection {
	legend, carved, cells := l.Legend(), 0, 0
	for c := range rect.Cells(inner) {
		if legend.Role(l.At(c)) == model.Void {
			return nil
		}
		cells++
		if !open(c) {
			carved++
		}
	}
	if 3*carved > cells {
		return nil
	}
	var surrounding, seen *Selection
	most, floors := 0, 0
	for start := range outline(box) {
		if !open(start) || seen.Contains(start) {
			continue
		}
		floors++
		if floors > maxFloors {
			break
		}
		floor, crossed := connectedCells(start, box.Inset(-floorSearchRange).Intersect(rect.Of(l)), open), 0
		for c := range outline(box) {
			if floor.Contains(c) {
				crossed++
			}
		}
		seen = seen.combine(floor, Modifiers{Extend: true})
		if crossed > most {
			surrounding, most = floor, crossed
		}
	}
	return surrounding
}
