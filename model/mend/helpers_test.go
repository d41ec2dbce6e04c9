package mend_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/internal/repeatable"
	"cubber/model"
	"cubber/model/mend"
)

func TestMain(m *testing.M) { repeatable.Main(m, 2000) }

// In these tests "|" ends a line.
const (
	header = "NO n.xpm|SO s.xpm|WE w.xpm|EA e.xpm|F 1,2,3|C 4,5,6||"
	room   = "111|1N1|111|"
)

var defaults = model.Scene{"NO": "dn.xpm", "SO": "ds.xpm", "WE": "dw.xpm", "EA": "de.xpm", "S": "d.xpm", "F": "7,7,7", "C": "8,8,8"}

func read(t rapid.TB, format model.Format, text string) *model.Level {
	t.Helper()
	level, err := export.Decode([]byte(strings.ReplaceAll(text, "|", "\n")), format)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func written(level *model.Level) string {
	return strings.ReplaceAll(string(export.Encode(level)), "\n", "|")
}

func changedCells(a, b *model.Level) (count int) {
	for y := range max(a.Height(), b.Height()) {
		for x := range max(a.Width, b.Width) {
			if c := (model.Cell{X: x, Y: y}); a.At(c) != b.At(c) {
				count++
			}
		}
	}
	return count
}

func withCode(level *model.Level, code model.Code) []model.Problem {
	return slices.DeleteFunc(model.Validate(level).Problems, func(p model.Problem) bool { return p.Code != code })
}

func hasRoom(l *model.Level) bool {
	inner := max(l.Width-2, 0) * max(l.Height()-2, 0)
	return inner >= 3 || inner >= 1 && l.Format == model.Cub
}

// mendAll checks all that All promises of any level. It returns nil if there is no room.
func mendAll(t rapid.TB, level *model.Level) *model.Level {
	t.Helper()
	before := written(level)
	mended, err := mend.All(context.Background(), level, defaults)
	if written(level) != before {
		t.Fatalf("%.500q was changed in place", before)
	}
	if err != nil {
		if hasRoom(level) || !strings.Contains(err.Error(), "needs at least") {
			t.Fatalf("%.500q: %v", before, err)
		}
		return nil
	}
	for _, l := range []*model.Level{mended, read(t, level.Format, written(mended)).WithRules(level.Rules)} {
		for _, p := range model.Validate(l).Problems {
			if _, hasFix := mend.For(p); hasFix && p.Severity() == model.Error || p.Spelling || p.Code == model.OpenCorner {
				t.Fatalf("%.500q became %.500q: %s", before, written(l), p.Message)
			}
		}
		if again, _ := mend.All(context.Background(), l, defaults); again != l {
			t.Fatalf("%.500q was mended again", written(l))
		}
	}
	return mended
}
