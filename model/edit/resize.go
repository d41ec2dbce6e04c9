package edit

import (
	"errors"
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// emptyTile returns what a level has where nothing is drawn: empty space in .cub, wall in .ber.
func emptyTile(l *model.Level) model.Tile {
	legend := l.Legend()
	if void := legend.Tile(model.Void); void != model.NoTile {
		return void
	}
	return legend.Tile(model.Wall)
}

// Anchor says which side stays in place in a resize: 0 is left or top, 1 the middle, 2 right or bottom.
type Anchor struct{ X, Y int }

// Resize returns the level at another size. With moveWalls, the wall around the
// map moves to the new edge, and the new cells are floor.
func Resize(l *model.Level, width, height int, anchor Anchor, moveWalls bool) (*model.Level, error) {
	if width < 1 || height < 1 {
		return nil, errors.New("a map needs at least one row and one column")
	}
	if err := model.CheckSize(width, height); err != nil {
		return nil, err
	}
	origin := model.Cell{X: (l.Width - width) * anchor.X / 2, Y: (l.Height() - height) * anchor.Y / 2}
	if !moveWalls {
		return l.Reframe(origin, width, height, emptyTile(l)), nil
	}
	return reframeWalled(l, origin, width, height), nil
}

// reframeWalled is Level.Reframe that takes the outer wall along, in its own letters.
func reframeWalled(l *model.Level, origin model.Cell, width, height int) *model.Level {
	legend := l.Legend()
	floor := legend.Tile(model.Floor)
	next := l.Reframe(origin, width, height, floor)
	var changes []model.Change
	for c := range outline(rect.Of(l)) {
		if legend.Role(l.At(c)) == model.Wall {
			changes = append(changes, model.Change{Cell: model.Cell{X: c.X - origin.X, Y: c.Y - origin.Y}, Tile: floor})
		}
	}
	for c := range outline(rect.Of(next)) {
		old := model.Cell{X: edgeSource(c.X, origin.X, width, l.Width), Y: edgeSource(c.Y, origin.Y, height, l.Height())}
		wall := l.At(old)
		if legend.Role(wall) != model.Wall {
			wall = matchingTile(legend, model.Wall, next.At(c))
		}
		changes = append(changes, model.Change{Cell: c, Tile: wall})
	}
	return next.Paint(changes...)
}

// edgeSource says where along one axis a cell of the new outer wall comes from:
// a corner from the corner, and the others from the nearest cell between the corners.
func edgeSource(at, origin, length, oldLength int) int {
	switch at {
	case 0:
		return 0
	case length - 1:
		return oldLength - 1
	}
	return min(max(1, at+origin), max(0, oldLength-2))
}

// Walled reports whether the level's edge is all wall.
func Walled(l *model.Level) bool {
	legend := l.Legend()
	for c := range outline(rect.Of(l)) {
		if legend.Role(l.At(c)) != model.Wall {
			return false
		}
	}
	return true
}

// Crop returns the level cut down to its content: without empty space around a
// .cub, and with no more than one wall around a .ber.
func Crop(l *model.Level) *model.Level {
	legend := l.Legend()
	empty := legend.Role(emptyTile(l))
	var content image.Rectangle
	for y, row := range l.Rows {
		for x, t := range row.Tiles {
			if c := (model.Cell{X: x, Y: y}); legend.Role(t) != empty && !rect.Has(content, c) {
				content = content.Union(between(c, c))
			}
		}
	}
	if content.Empty() {
		return l
	}
	if empty == model.Wall {
		content = content.Inset(-1).Intersect(rect.Of(l))
	}
	return l.Reframe(model.Cell(content.Min), content.Dx(), content.Dy(), emptyTile(l))
}
