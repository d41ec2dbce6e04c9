package edit_test

import (
	"fmt"
	"testing"

	"cubber/model"
	"cubber/model/edit"
)

func outcome(l *model.Level, err error) string {
	if err != nil {
		return "refused"
	}
	return rows(l)
}

func TestResizeKeepsTheAnchoredSide(t *testing.T) {
	grown := [3][3]string{
		{"P11/111/111", "1P1/111/111", "11P/111/111"},
		{"111/P11/111", "111/1P1/111", "111/11P/111"},
		{"111/111/P11", "111/111/1P1", "111/111/11P"},
	}
	for y, row := range grown {
		for x, after := range row {
			anchor := edit.Anchor{X: x, Y: y}
			want(t, fmt.Sprint("grown at ", anchor), outcome(edit.Resize(ber("P"), 3, 3, anchor, false)), after)
			want(t, fmt.Sprint("shrunk at ", anchor), outcome(edit.Resize(ber(after), 1, 1, anchor, false)), "P")
		}
	}
}

func TestReframing(t *testing.T) {
	room, ragged := ber("111/1P1/111"), cub("1111/1N1/11")
	for _, c := range []struct{ name, got, after string }{
		{"resize moves the walls", outcome(edit.Resize(room, 4, 4, edit.Anchor{}, true)), "1111/1P01/1001/1111"},
		{"resize adds the void", outcome(edit.Resize(cub("11"), 3, 2, edit.Anchor{X: 2, Y: 2}, false)), "/ 11"},
		{"resize makes a map", outcome(edit.Resize(ber(""), 3, 3, edit.Anchor{}, true)), "111/101/111"},
		{"resize to nothing", outcome(edit.Resize(room, 0, 3, edit.Anchor{}, false)), "refused"},
		{"resize over the limit", outcome(edit.Resize(room, 5000, 5000, edit.Anchor{}, false)), "refused"},
		{"crop a .ber", rows(edit.Crop(ber("11111/11111/11P11/11111"))), "111/1P1/111"},
		{"crop a .cub", rows(edit.Crop(cub("  11/   1"))), "11/ 1"},
		{"crop solid wall", rows(edit.Crop(ber("11/11"))), "11/11"},
		{"insert a row", outcome(edit.InsertRow(room, 1)), "111/101/1P1/111"},
		{"insert a row far below", outcome(edit.InsertRow(room, 99)), "111/1P1/111/111"},
		{"insert a column", outcome(edit.InsertColumn(room, 2)), "1111/1P01/1111"},
		{"insert a column far left", outcome(edit.InsertColumn(ragged, -9)), " 1111/ 1N1/ 11"},
		{"short rows stay short", outcome(edit.InsertColumn(ragged, 3)), "11111/1N1/11"},
		{"delete rows", outcome(edit.DeleteRows(ragged, 1, 99)), "1111"},
		{"delete rows outside", outcome(edit.DeleteRows(room, 7, 8)), "111/1P1/111"},
		{"delete every row", outcome(edit.DeleteRows(room, 0, 3)), "refused"},
		{"delete columns", outcome(edit.DeleteColumns(ragged, -1, 2)), "11/1/"},
		{"delete every column", outcome(edit.DeleteColumns(room, 0, 3)), "refused"},
	} {
		want(t, c.name, c.got, c.after)
	}
	want(t, "a room is walled", edit.Walled(room), true)
	want(t, "a ragged map is walled", edit.Walled(ragged), false)
}

func TestLineEndsSurviveChangesToTheWholeMap(t *testing.T) {
	level := ber("1P0\r/111\r/")
	want(t, "flipped", saved(edit.TurnMap(level, edit.FlipAcross)), "0P1\r\n111\r\n")
	want(t, "rotated", saved(edit.TurnMap(level, edit.Rotate)), "11\r\n1P\r\n10\r\n")
	taller, _ := edit.InsertRow(level, 0)
	want(t, "with a new row", saved(taller), "111\r\n1P0\r\n111\r\n")
}
