package mend

import (
	"slices"
	"strings"

	"cubber/model"
)

const blanks = " \t"

func isBlank(text string) bool { return strings.Trim(text, blanks) == "" }

// withLines returns the level with other lines around its map, or l itself if they are the same.
func withLines(l *model.Level, lines []model.Line) *model.Level {
	// A blank line between rows would read as a row once the text beside it is gone.
	lines = slices.DeleteFunc(lines, func(line model.Line) bool {
		return line.Before != 0 && line.Before != model.AfterMap && isBlank(line.Text)
	})
	if slices.Equal(lines, l.Lines) {
		return l
	}
	next := *l
	next.Lines = lines
	return &next
}

// moveLinesAboveMap moves the text in and below the map to the end of the header.
func moveLinesAboveMap(l *model.Level) *model.Level {
	var header, moved, after []model.Line
	for _, line := range l.Lines {
		switch {
		case line.Before == 0:
			header = append(header, line)
		case isBlank(line.Text):
			after = append(after, line)
		default:
			line.Before = 0
			moved, after = append(moved, line), nil // The blank lines so far only separated this line from the map.
		}
	}
	if len(header) == 0 && len(moved) > 0 {
		header = []model.Line{{}}
	}
	gap := len(header)
	for gap > 0 && isBlank(header[gap-1].Text) {
		gap--
	}
	return withLines(l, slices.Concat(header[:gap], moved, header[gap:], after))
}

// withValueOn is Level.WithValue for one of the level's own lines, which need not be the element's first.
func withValueOn(l *model.Level, line *model.Line, value string) *model.Level {
	id, _ := line.Split()
	lines := slices.Clone(l.Lines)
	for i := range lines {
		if &l.Lines[i] == line {
			lines[i] = (&model.Level{Lines: lines[i : i+1]}).WithValue(id, value).Lines[0]
		}
	}
	return withLines(l, lines)
}
