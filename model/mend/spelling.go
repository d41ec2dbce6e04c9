package mend

import (
	"slices"
	"strings"

	"cubber/model"
)

func fixLineEnds(l *model.Level) *model.Level {
	wanted := l.Rules.Spelling.LineEnd()
	change := func(end *model.LineEnd) bool {
		if *end == model.UsualEnd || *end == wanted {
			return false
		}
		*end = wanted
		return true
	}
	return respell(l,
		func(row *model.Row) bool { return change(&row.End) },
		func(line *model.Line) bool { return change(&line.End) })
}

// fixFinalNewline also deletes blank lines at the end, which would keep the last row's newline.
func fixFinalNewline(l *model.Level) *model.Level {
	wanted := l.Rules.Spelling
	if wanted.NoFinalNewline {
		end := len(l.Lines)
		for end > 0 && l.Lines[end-1].Before == model.AfterMap && isBlank(l.Lines[end-1].Text) {
			end--
		}
		l = withLines(l, slices.Clone(l.Lines[:end]))
	}
	if l.NoFinalNewline && wanted.FinalNewline || !l.NoFinalNewline && wanted.NoFinalNewline {
		next := *l
		next.NoFinalNewline = !l.NoFinalNewline
		return &next
	}
	return l
}

// trimWhiteSpace deletes the white space after rows and on blank lines.
func trimWhiteSpace(l *model.Level) *model.Level {
	empty := func(text *string) bool {
		if *text == "" || !isBlank(*text) {
			return false
		}
		*text = ""
		return true
	}
	return respell(l,
		func(row *model.Row) bool { return empty(&row.Tail) },
		func(line *model.Line) bool { return empty(&line.Text) })
}

// respell edits copies of all rows and lines. The edits report whether they changed anything.
func respell(l *model.Level, editRow func(*model.Row) bool, editLine func(*model.Line) bool) *model.Level {
	next, changed := *l, false
	next.Rows, next.Lines = slices.Clone(l.Rows), slices.Clone(l.Lines)
	for i := range next.Rows {
		changed = editRow(&next.Rows[i]) || changed
	}
	for i := range next.Lines {
		changed = editLine(&next.Lines[i]) || changed
	}
	if !changed {
		return l
	}
	return &next
}

func useUTF8(l *model.Level) *model.Level {
	if l.Encoding == model.UTF8 {
		return l
	}
	next := *l
	next.Encoding = model.UTF8
	return &next
}

// deleteOuterLines is for a .ber, which has no lines but its rows.
func deleteOuterLines(l *model.Level) *model.Level { return withLines(l, nil) }

// fixHeaderSpacing gives the portable spelling to the lines whose spacing games refuse.
func fixHeaderSpacing(l *model.Level) *model.Level {
	lines := slices.Clone(l.Lines)
	for i, line := range lines {
		id, value := line.Split()
		refused := strings.Contains(line.Text, "\t") || strings.HasSuffix(line.Text, " ") ||
			l.Rules.Kind(id, value) == model.ColourValue && strings.Contains(value, " ")
		if l.Rules.Knows(id) && refused {
			alone := model.Level{Format: model.Cub, Rules: l.Rules, Lines: []model.Line{{Text: line.Text}}}
			lines[i].Text = alone.Portable().Lines[0].Text
		}
	}
	return withLines(l, lines)
}
