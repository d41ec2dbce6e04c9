package edit

import (
	"errors"
	"slices"

	"cubber/model"
)

// tileBetween returns the tile to put between two others, so that walls and passages go on through it.
func tileBetween(l *model.Level, legend *model.Legend, from, to model.Cell) model.Tile {
	a, b := l.At(from), l.At(to)
	switch first, second := legend.Role(a), legend.Role(b); {
	case first == model.Void || second == model.Void:
		return matchingTile(legend, legend.Role(emptyTile(l)), a, b)
	case !partOfWall(first) || !partOfWall(second):
		return matchingTile(legend, model.Floor, a, b)
	case first == model.Wall || second == model.Wall: // floor would open a way around a door
		return matchingTile(legend, model.Wall, a, b)
	}
	return a
}

// partOfWall reports whether the role is a wall, or is set into one.
func partOfWall(role model.Role) bool { return role.LooksLikeWall() || role.Opens() }

// matchingTile returns the letter of a role that suits its neighbours. That is the standard
// letter, unless the neighbours have only a bonus letter of that role.
func matchingTile(legend *model.Legend, role model.Role, neighbours ...model.Tile) model.Tile {
	standard := legend.Tile(role)
	if !slices.Contains(neighbours, standard) {
		for _, t := range neighbours {
			if t != model.NoTile && legend.Role(t) == role {
				return t
			}
		}
	}
	return standard
}

// InsertRow returns the level with a new row y, or one at the nearer edge if y is outside.
func InsertRow(l *model.Level, y int) (*model.Level, error) {
	if err := model.CheckSize(l.Width, l.Height()+1); err != nil {
		return nil, err
	}
	y = max(0, min(y, l.Height()))
	legend := l.Legend()
	row := model.Build(l.Format, l.Width, 1, func(c model.Cell) model.Tile {
		return tileBetween(l, legend, model.Cell{X: c.X, Y: y - 1}, model.Cell{X: c.X, Y: y})
	}).Rows[0]
	return withRows(l, slices.Insert(slices.Clone(l.Rows), y, row), y), nil
}

// DeleteRows returns the level without the rows from up to to.
func DeleteRows(l *model.Level, from, to int) (*model.Level, error) {
	from, to = max(from, 0), min(to, l.Height())
	if from >= to {
		return l, nil
	}
	if to-from == l.Height() {
		return nil, errors.New("a map needs at least one row")
	}
	return withRows(l, slices.Delete(slices.Clone(l.Rows), from, to), from), nil
}

// withRows returns the level with rows inserted or deleted at y. Lines of text inside the map stay with their rows.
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
		return slices.Insert(tiles, x, tileBetween(l, legend, model.Cell{X: x - 1, Y: y}, model.Cell{X: x, Y: y}))
	}), nil
}

// DeleteColumns returns the level without the columns from up to to.
func DeleteColumns(l *model.Level, from, to int) (*model.Level, error) {
	from, to = max(from, 0), min(to, l.Width)
	if from >= to {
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
