package mend

import (
	"fmt"
	"slices"

	"cubber/model"
)

type size struct{ width, height int }

// holds reports whether there is room for a wall around all that the format requires.
func (s size) holds(format model.Format) bool {
	needed := 1
	if format == model.Ber {
		needed = 3
	}
	return max(s.width-2, 0)*max(s.height-2, 0) >= needed
}

// grownToHold widens and heightens s, within limit, until it holds a level.
func (s size) grownToHold(format model.Format, limit size) (size, error) {
	if !limit.holds(format) {
		if format == model.Ber {
			return s, fmt.Errorf("a map of %d×%d cells is too small; it needs at least 5×3, 4×4 or 3×5", limit.width, limit.height)
		}
		return s, fmt.Errorf("a map of %d×%d cells is too small; it needs at least 3×3", limit.width, limit.height)
	}
	s = size{max(s.width, 3), max(s.height, 3)}
	for !s.holds(format) {
		if s.width < limit.width {
			s.width++
		} else {
			s.height++
		}
	}
	return s, nil
}

// makeRoom gives the map its final shape, which in a .ber is a rectangle. If
// earlier steps have left it too small, it grows again, up to its original size.
func makeRoom(original size) step {
	return func(t task, l *model.Level) (*model.Level, error) {
		limit := size{max(original.width, l.Width), max(original.height, l.Height())}
		if l.Format == model.Cub {
			s, err := size{l.Width, l.Height()}.grownToHold(l.Format, limit)
			if err != nil {
				return nil, err
			}
			return l.Reframe(model.Cell{}, s.width, s.height, space), nil
		}
		rows := slices.DeleteFunc(slices.Clone(l.Rows), func(row model.Row) bool { return !hasTiles(row) })
		s, err := size{usualWidth(l), len(rows)}.grownToHold(l.Format, limit)
		if err != nil {
			return nil, err
		}
		for len(rows) < s.height {
			rows = append(rows, wallRow(s.width))
		}
		return t.fitRowsTo(s.width, withRows(l, rows))
	}
}

// drawRoom gives a level without tiles a small room with a player.
func drawRoom(t task, l *model.Level) (*model.Level, error) {
	if slices.ContainsFunc(l.Rows, hasTiles) {
		return l, nil
	}
	room, err := model.New(l.Format, 7, 5, true)
	if err != nil {
		return nil, err
	}
	if l.Format == model.Cub {
		room = room.Reframe(model.Cell{}, max(room.Width, l.Width), max(room.Height(), l.Height()), space)
	}
	if n := len(l.Lines); n > 0 && !isBlank(l.Lines[n-1].Text) && l.Lines[n-1].Before == 0 {
		l = withLines(l, append(slices.Clone(l.Lines), model.Line{}))
	}
	return onBoard(placePlayer)(t, l.WithMap(room))
}
