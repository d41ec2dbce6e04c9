package model_test

import (
	"fmt"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

// header is a sound one of seven lines, so a map under it starts on line 8.
const header = "NO n.xpm|SO s.xpm|WE w.xpm|EA e.xpm|F 1,2,3|C 4,5,6||"

const room = "111|1N1|111|"

// read decodes a file whose line ends are written as "|".
func read(t testing.TB, format model.Format, text string) *model.Level {
	t.Helper()
	level, err := export.Decode([]byte(strings.ReplaceAll(text, "|", "\n")), format)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// written is the inverse of read.
func written(level *model.Level) string {
	return strings.ReplaceAll(string(export.Encode(level)), "\n", "|")
}

// edited returns a sound .cub with one piece of text replaced.
func edited(old, replacement string) string {
	return strings.Replace(header+room, old, replacement, 1)
}

// summary spells each problem as "code line:column cells".
func summary(v model.Verdict) string {
	var problems []string
	for _, p := range v.Problems {
		text := fmt.Sprintf("%s %d:%d", p.Code, p.Line, p.Column)
		if len(p.Cells) > 0 {
			text += fmt.Sprint(" ", p.Cells)
		}
		problems = append(problems, text)
	}
	return strings.Join(problems, "; ")
}
