package edit

import (
	"errors"
	"slices"

	"cubber/model"
)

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
