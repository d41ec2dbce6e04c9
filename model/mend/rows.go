package mend

import (
	"slices"

	"cubber/model"
	"cubber/model/internal/measure"
)

// The tiles that both formats share, and the empty space of .cub.
const (
	wall  model.Tile = '1'
	floor model.Tile = '0'
	space model.Tile = ' '
)

func hasTiles(row model.Row) bool { return len(row.Tiles) > 0 }

// withRows returns the level with other rows. A .cub keeps the empty space at its right.
func withRows(l *model.Level, rows []model.Row) *model.Level {
	next := *l
	next.Rows = rows
	if l.Format == model.Ber {
		next.Width = 0
	}
	for _, row := range rows {
		next.Width = max(next.Width, len(row.Tiles))
	}
	return &next
}

// usualWidth is the width that model.Validate checks the rows of a .ber against.
func usualWidth(l *model.Level) int {
	var poll measure.Poll
	for _, row := range l.Rows {
		poll.Vote(len(row.Tiles), measure.Visible(row.Tiles))
	}
	return poll.Winner
}

// deleteGaps deletes the runs of blank rows that split the map.
func deleteGaps(t task, l *model.Level) (*model.Level, error) {
	dropped, inGap := map[int]bool{}, false
	for at := range l.FileLines() {
		if at.Row == nil {
			continue
		}
		inGap = !hasTiles(*at.Row) && (inGap || t.hasLine(at.Number))
		if inGap {
			dropped[at.Y] = true
		}
	}
	if len(dropped) == 0 {
		return l, nil
	}
	var rows []model.Row
	movedTo := make([]int, l.Height())
	for y, row := range l.Rows {
		movedTo[y] = len(rows)
		if !dropped[y] {
			rows = append(rows, row)
		}
	}
	next := withRows(l, rows)
	next.Lines = slices.Clone(l.Lines)
	for i, line := range next.Lines {
		if line.Before < len(movedTo) {
			next.Lines[i].Before = movedTo[line.Before]
		}
	}
	return next, nil
}

func fitRows(t task, l *model.Level) (*model.Level, error) { return t.fitRowsTo(usualWidth(l), l) }

// fitRowsTo pads short rows with wall and cuts long ones, whose objects move inside.
func (t task) fitRowsTo(width int, l *model.Level) (*model.Level, error) {
	legend, rows, changed := l.Legend(), slices.Clone(l.Rows), false
	var cutOff []object
	for y, row := range rows {
		if !hasTiles(row) || len(row.Tiles) == width || width == 0 || !t.hasRow(y) {
			continue
		}
		rows[y].Tiles, changed = wallRow(width).Tiles, true
		copy(rows[y].Tiles[:width-1], row.Tiles)
		for x := width - 1; x < len(row.Tiles); x++ {
			if isObject(legend.Role(row.Tiles[x])) {
				cutOff = append(cutOff, object{model.Cell{X: x, Y: y}, row.Tiles[x]})
			}
		}
	}
	if !changed {
		return l, nil
	}
	return onBoard(func(t task, b *board) error { return t.moveInside(b, cutOff) })(t, withRows(l, rows))
}

func wallRow(width int) model.Row { return model.Row{Tiles: slices.Repeat([]model.Tile{wall}, width)} }
