package edit_test

import (
	"strings"
	"testing"

	"cubber/export"
	"cubber/internal/repeatable"
	"cubber/model"
	"cubber/model/edit"
)

func TestMain(m *testing.M) { repeatable.Main(m, 3000) }

var plain, shift, ctrl = edit.Modifiers{}, edit.Modifiers{Extend: true}, edit.Modifiers{Subtract: true}

func at(x, y int) model.Cell { return model.Cell{X: x, Y: y} }

// ber and cub read rows with a slash between them.
func ber(rows string) *model.Level { return decode(model.Ber, rows) }
func cub(rows string) *model.Level { return decode(model.Cub, rows) }

func decode(format model.Format, rows string) *model.Level {
	level, err := export.Decode([]byte(strings.ReplaceAll(rows, "/", "\n")), format)
	if err != nil {
		panic(err)
	}
	return level
}

func saved(l *model.Level) string { return string(export.Encode(l)) }

// rows is the reverse of ber and cub, with the empty rows that a file leaves out.
func rows(l *model.Level) string {
	lines := make([]string, l.Height())
	for y, row := range l.Rows {
		lines[y] = string(model.AppendTiles(nil, row.Tiles))
	}
	return strings.Join(lines, "/")
}

// selected draws the selection in the manner of rows.
func selected(l *model.Level, s *edit.Selection) string {
	return rows(model.Build(model.Ber, l.Width, l.Height(), func(c model.Cell) model.Tile {
		if s.Contains(c) {
			return '#'
		}
		return '.'
	}))
}

// hold presses on the first cell and drags over the others.
func hold(d *edit.Document, p edit.Pen, m edit.Modifiers, path ...model.Cell) {
	d.Press(p, path[0], m)
	for _, c := range path[1:] {
		d.Drag(c)
	}
}

func drag(d *edit.Document, p edit.Pen, m edit.Modifiers, path ...model.Cell) {
	hold(d, p, m, path...)
	d.Release()
}

func pick(d *edit.Document, m edit.Modifiers, path ...model.Cell) {
	drag(d, edit.Pen{Tool: edit.Select}, m, path...)
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}
