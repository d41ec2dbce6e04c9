package model_test

import (
	"fmt"
	"testing"

	"cubber/model"
)

func TestEditsChangeOnlyWhatTheyMust(t *testing.T) {
	paint := func(x, y int, tile model.Tile) func(*model.Level) *model.Level {
		return func(l *model.Level) *model.Level {
			return l.Paint(model.Change{Cell: model.Cell{X: x, Y: y}, Tile: tile})
		}
	}
	set := func(id model.Element, value string) func(*model.Level) *model.Level {
		return func(l *model.Level) *model.Level { return l.WithValue(id, value) }
	}
	for _, c := range []struct {
		name   string
		format model.Format
		text   string
		edit   func(*model.Level) *model.Level
		want   string
	}{
		{"ber pads with wall", model.Ber, "1111|1\r|", paint(3, 1, 'C'), "1111|111C\r|"},
		{"cub pads with void", model.Cub, "1111|1", paint(3, 1, '0'), "1111|1  0"},
		{"trailing spaces become cells", model.Cub, "1111|1    |", paint(2, 1, '0'), "1111|1 0  |"},
		{"outer void is not stored", model.Cub, "1|111|", paint(0, 0, ' '), "111|"},
		{"outside is ignored", model.Ber, "11|", paint(2, 0, '0'), "11|"},
		{"a value keeps its spacing", model.Cub, " F\t 1,2,3  \r|1", set("F", "9,9,9"), " F\t 9,9,9  \r|1"},
		{"a bare identifier gets a space", model.Cub, "NO|1", set("NO", "a"), "NO a|1"},
		{"a new line takes its place and the usual end", model.Cub, "NO a\r|C 1,1,1\r|1|", set("EA", "e"), "NO a\r|EA e\r|C 1,1,1\r|1|"},
		{"the first line brings a gap", model.Cub, "1|", set("NO", "a"), "NO a||1|"},
		{"without", model.Cub, "R 1 1|NO a|R 2 2|1", func(l *model.Level) *model.Level { return l.Without("R") }, "NO a|1"},
		{"reframe", model.Ber, "PC|E0|", func(l *model.Level) *model.Level { return l.Reframe(model.Cell{X: 1, Y: -1}, 2, 3, '1') }, "11|C1|01|"},
		{"portable", model.Cub, "\uFEFF|C 01, 2,3 \r|\tNO\ta b|11 ||", (*model.Level).Portable, "NO a b|C 1,2,3||11|"},
		{"portable keeps a missing final newline", model.Ber, "11\r|11", (*model.Level).Portable, "11|11"},
		{"portable keeps the newline before a last line of spaces", model.Ber, "11|  ", (*model.Level).Portable, "11|"},
		{"portable has no gap without a map", model.Cub, "NO a", (*model.Level).Portable, "NO a"},
	} {
		level := read(t, c.format, c.text)
		if got := written(c.edit(level)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
		if got := written(level); got != c.text {
			t.Errorf("%s: the original became %q", c.name, got)
		}
	}
}

func TestPortableLeavesBonusLinesInTheirPlaces(t *testing.T) {
	level := read(t, model.Cub, "SO s.xpm|NO n.xpm|DO d.xpm|C 4,5,6|F 1,2,3|X 1||"+room).Portable()
	var ids []model.Element
	for _, line := range level.Lines[:6] {
		id, _ := line.Split()
		ids = append(ids, id)
	}
	if got := fmt.Sprint(ids, level.Quirks()); got != "[NO SO DO F C X] []" {
		t.Errorf("the lines and the quirks are %s", got)
	}
}

func TestQuirks(t *testing.T) {
	for text, want := range map[string]string{
		header + room:              "[]",
		room:                       "[]",
		"R 1  1|" + header + room:  "[header-spacing]",
		edited("NO ", "NO  "):      "[header-spacing]",
		edited("NO ", " NO "):      "[header-spacing]",
		edited("1,2,3", "1,02,3"):  "[leading-zeros]",
		edited("||", "|"):          "[blank-lines]",
		edited("|F", "||F"):        "[blank-lines]",
		header + room + "|":        "[blank-lines]",
		"C 4,5,6|F 1,2,3||" + room: "[header-order]",
	} {
		level := read(t, model.Cub, text)
		if got := fmt.Sprint(level.Quirks()); got != want {
			t.Errorf("%q has %s, want %s", text, got, want)
		}
		if left := level.Portable().Quirks(); len(left) > 0 {
			t.Errorf("%q keeps %v", text, left)
		}
	}
}

func TestSizeLimits(t *testing.T) {
	for size, fits := range map[[2]int]bool{
		{4096, 4096}: true, {4096, 4097}: false, {65535, 256}: true, {65536, 1}: false, {1, 65536}: false, {65535, 65535}: false, {-1, 1}: false,
	} {
		if err := model.CheckSize(size[0], size[1]); (err == nil) != fits {
			t.Errorf("%v: %v", size, err)
		}
	}
}

func TestStartFacesTheLongestView(t *testing.T) {
	at, facing, ok := read(t, model.Ber, "11111|100P1|11101|11111").Start()
	if !ok || at != (model.Cell{X: 3, Y: 1}) || facing != model.West {
		t.Errorf("got %v facing %v", at, facing)
	}
}
