package edit

import (
	"image"
	"slices"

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
// Doors and secret walls in its walls stay, unless they lead to empty space. Only the given rows are painted.
func addRoom(original *model.Level, box, rows image.Rectangle) *model.Level {
	if rect.Of(original).Empty() {
		return original
	}
	l, legend := original.WithSpacesAsFloor(), original.Legend()
	floor := legend.Tile(model.Floor)
	open := func(c model.Cell) bool { return legend.Role(l.At(c)).Walkable() }
	inner := image.Rectangle{box.Min.Add(image.Pt(1, 1)), box.Max.Sub(image.Pt(1, 1))}
	surrounding := floorAround(l, box, inner)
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

	tiles, floors := make([]model.Tile, box.Dx()), slices.Repeat([]model.Tile{floor}, box.Dx())
	walkable := tableOf(legend, model.Role.Walkable)
	return original.PaintRuns(func(yield func(model.Cell, []model.Tile) bool) {
		for y := max(box.Min.Y, rows.Min.Y); y < min(box.Max.Y, rows.Max.Y); y++ {
			copy(tiles, floors)
			if shown := l.Rows[y].Tiles; box.Min.X < len(shown) {
				keepWalkable(tiles, shown[box.Min.X:min(box.Max.X, len(shown))], original.Rows[y].Tiles[box.Min.X:], &walkable)
			}
			for c := range outlineRow(box, y) {
				if !joins(c) {
					tiles[c.X-box.Min.X] = matchingTile(legend, model.Wall, l.At(c))
				}
			}
			if !yield(model.Cell{X: box.Min.X, Y: y}, tiles) {
				return
			}
		}
	})
}

// keepWalkable copies the written tiles whose cells are shown as walkable, so that what stands in a room stays.
// Inlined, its loop would run short of registers.
//
//go:noinline
func keepWalkable(tiles, shown, written []model.Tile, walkable *letterTable[bool]) {
	tiles, written = tiles[:len(shown)], written[:len(shown)]
	for x := range shown {
		tile, standing := tiles[x], written[x]
		if walkable.of(shown[x]) {
			tile = standing
		}
		tiles[x] = tile
	}
}

// isCarved reports whether the inside of a room has empty space, or is over a third closed.
func isCarved(l *model.Level, inner image.Rectangle) bool {
	if inner.Empty() {
		return false
	}
	// A table makes this loop quick enough for a room of a million cells. One empty cell outweighs all others.
	limit, legend := inner.Dx()*inner.Dy()/3, l.Legend()
	weights := tableOf(legend, func(role model.Role) int {
		switch {
		case role == model.Void:
			return limit + 1
		case role.Walkable():
			return 0
		}
		return 1
	})
	closed := 0
	for _, row := range l.Rows[inner.Min.Y:inner.Max.Y] {
		if len(row.Tiles) < inner.Max.X {
			return true
		}
		for _, t := range row.Tiles[inner.Min.X:inner.Max.X] {
			closed += weights.of(t)
		}
		if closed > limit {
			return true
		}
	}
	return false
}

// letterTable has a value for each ASCII letter, and then one for all others.
type letterTable[T any] [129]T

func tableOf[T any](legend *model.Legend, value func(model.Role) T) (table letterTable[T]) {
	for letter := range table {
		table[letter] = value(legend.Role(model.Tile(letter)))
	}
	return table
}

func (t *letterTable[T]) of(tile model.Tile) T { return t[min(uint32(tile), uint32(len(t)-1))] }

// openCells returns the cells of an area that can be walked on.
func openCells(l *model.Level, area image.Rectangle) *Selection {
	open := tableOf(l.Legend(), model.Role.Walkable)
	return selectRows(area, func(y int) (row []span) {
		tiles := l.Rows[y].Tiles
		tiles = tiles[:min(len(tiles), area.Max.X)]
		for x := area.Min.X; x < len(tiles); x++ {
			from := x
			for x < len(tiles) && open.of(tiles[x]) {
				x++
			}
			if x > from {
				row = append(row, span{from, x})
			}
		}
		return row
	})
}

// floorAround returns the open floor that a room is drawn on: the one that most of its outline
// crosses. A room that is carved out of wall or empty space has none.
func floorAround(l *model.Level, box, inner image.Rectangle) *Selection {
	if isCarved(l, inner) {
		return nil
	}
	open := openCells(l, box.Inset(-floorSearchRange).Intersect(rect.Of(l)))
	var surrounding, seen *Selection
	most, floors := 0, 0
	for start := range outline(box) {
		if !open.Contains(start) || seen.Contains(start) {
			continue
		}
		floors++
		if floors > maxFloors {
			break
		}
		floor, crossed := open.partAt(start), 0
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
