package edit

import (
	"errors"
	"image"
	"slices"

	"cubber/model"
)

// outside returns what a level has where nothing is drawn: the void in .cub, wall in .ber.
func outside(l *model.Level) model.Tile {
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
		return l.Reframe(origin, width, height, outside(l)), nil
	}
	legend := l.Legend()
	wall, floor := legend.Tile(model.Wall), legend.Tile(model.Floor)
	next := l.Reframe(origin, width, height, floor)
	var opened []model.Change
	for c := range outline(extent(l)) {
		if l.At(c) == wall {
			opened = append(opened, model.Change{Cell: model.Cell{X: c.X - origin.X, Y: c.Y - origin.Y}, Tile: floor})
		}
	}
	return cover(next.Paint(opened...), outline(extent(next)), wall), nil
}

// Walled reports whether the level's edge is all wall.
func Walled(l *model.Level) bool {
	legend := l.Legend()
	for c := range outline(extent(l)) {
		if legend.Role(l.At(c)) != model.Wall {
			return false
		}
	}
	return true
}

// Crop returns the level cut down to its content: without the void around a
// .cub, and with no more than one wall around a .ber.
func Crop(l *model.Level) *model.Level {
	legend := l.Legend()
	empty := legend.Role(outside(l))
	var content image.Rectangle
	for y, row := range l.Rows {
		for x, t := range row.Tiles {
			if c := (model.Cell{X: x, Y: y}); legend.Role(t) != empty && !within(c, content) {
				content = content.Union(between(c, c))
			}
		}
	}
	if content.Empty() {
		return l
	}
	if empty == model.Wall {
		content = content.Inset(-1).Intersect(extent(l))
	}
	return l.Reframe(model.Cell(content.Min), content.Dx(), content.Dy(), outside(l))
}

// joint returns the tile to put between two others, so that walls and passages go on through it.
func joint(l *model.Level, legend *model.Legend, a, b model.Cell) model.Tile {
	switch low, high := min(legend.Role(l.At(a)), legend.Role(l.At(b))), max(legend.Role(l.At(a)), legend.Role(l.At(b))); {
	case low == model.Void:
		return outside(l)
	case high == model.Wall:
		return legend.Tile(model.Wall)
	}
	return legend.Tile(model.Floor)
}

// InsertRow returns the level with a new row y, or one at the nearer edge if y is outside.
func InsertRow(l *model.Level, y int) (*model.Level, error) {
	if err := model.CheckSize(l.Width, l.Height()+1); err != nil {
		return nil, err
	}
	y = max(0, min(y, l.Height()))
	legend := l.Legend()
	row := model.Build(l.Format, l.Width, 1, func(c model.Cell) model.Tile {
		return joint(l, legend, model.Cell{X: c.X, Y: y - 1}, model.Cell{X: c.X, Y: y})
	}).Rows[0]
	return withRows(l, slices.Insert(slices.Clone(l.Rows), y, row), y), nil
}

// DeleteRows returns the level without the rows from up to to.
func DeleteRows(l *model.Level, from, to int) (*model.Level, error) {
	if from, to = max(from, 0), min(to, l.Height()); from >= to {
		return l, nil
	}
	if to-from == l.Height() {
		return nil, errors.New("a map needs at least one row")
	}
	return withRows(l, slices.Delete(slices.Clone(l.Rows), from, to), from), nil
}

// withRows keeps stray lines of text with their rows, after rows came or went at y.
func withRows(l *model.Level, rows []model.Row, y int) *model.Level {
	next := l.WithMap(&model.Level{Width: l.Width, Rows: rows})
	next.Lines = slices.Clone(l.Lines)
	for i, line := range next.Lines {
		if line.Before > y && line.Before != model.AfterMap {
			next.Lines[i].Before = max(y, line.Before+len(rows)-l.Height())
		}
	}
	return next
}

// InsertColumn returns the level with a new column x, or one at the nearer edge if x is outside.
func InsertColumn(l *model.Level, x int) (*model.Level, error) {
	if err := model.CheckSize(l.Width+1, l.Height()); err != nil {
		return nil, err
	}
	x = max(0, min(x, l.Width))
	legend := l.Legend()
	return withColumns(l, l.Width+1, func(y int, tiles []model.Tile) []model.Tile {
		if x > len(tiles) || len(tiles) == 0 {
			return tiles
		}
		return slices.Insert(tiles, x, joint(l, legend, model.Cell{X: x - 1, Y: y}, model.Cell{X: x, Y: y}))
	}), nil
}

// DeleteColumns returns the level without the columns from up to to.
func DeleteColumns(l *model.Level, from, to int) (*model.Level, error) {
	if from, to = max(from, 0), min(to, l.Width); from >= to {
		return l, nil
	}
	if to-from == l.Width {
		return nil, errors.New("a map needs at least one column")
	}
	return withColumns(l, l.Width-(to-from), func(_ int, tiles []model.Tile) []model.Tile {
		return slices.Delete(tiles, min(from, len(tiles)), min(to, len(tiles)))
	}), nil
}

// withColumns rewrites a copy of each row. Rows keep their spelling, and short ones stay short.
func withColumns(l *model.Level, width int, rewrite func(y int, tiles []model.Tile) []model.Tile) *model.Level {
	rows := slices.Clone(l.Rows)
	for y := range rows {
		tiles := rewrite(y, slices.Clone(rows[y].Tiles))
		rows[y].Tiles = model.Build(l.Format, len(tiles), 1, func(c model.Cell) model.Tile { return tiles[c.X] }).Rows[0].Tiles
	}
	return l.WithMap(&model.Level{Width: width, Rows: rows})
}
