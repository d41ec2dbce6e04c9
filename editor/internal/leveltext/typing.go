package leveltext

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"cubber/export"
	"cubber/model"
)

// mostCharacters bounds a text that can be typed in, since each key reads all of it again.
const mostCharacters = 100_000

// ErrTooLong says why a huge level's text cannot be changed.
var ErrTooLong = errors.New("this text has more than 100,000 characters, so typing in it would be slow. Use the grid to edit this level")

// Editable reports whether the text is short enough to be typed in.
func (t *Text) Editable() bool { return t.size <= mostCharacters }

// Type puts text in the place of the selection. After an error nothing has changed.
func (t *Text) Type(typed string) error {
	from, to := t.Selection()
	return t.replace(from, to, typed)
}

// Delete removes the selection, or else the character after or before the caret.
func (t *Text) Delete(forward bool) error {
	from, to := t.Selection()
	if from == to && forward {
		to = t.next(to)
	} else if from == to {
		from = t.previous(from)
	}
	return t.replace(from, to, "")
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (t *Text) replace(from, to Position, typed string) error {
	switch {
	case !t.Editable():
		return ErrTooLong
	case utf8.RuneCountInString(typed) > mostCharacters:
		return errors.New("this is too much text for the Text panel. Use Edit > Paste as a new level")
	case from == to && typed == "":
		return nil
	}
	var middle []line
	for part := range strings.SplitSeq(newlines.Replace(typed), "\n") {
		middle = append(middle, line{characters: model.ParseTiles(part), end: cmp.Or(t.lines[from.Line].end, t.end)})
	}
	first, last := &middle[0], &middle[len(middle)-1]
	first.characters = slices.Concat(t.Line(from.Line)[:from.Column], first.characters)
	caret := Position{from.Line + len(middle) - 1, len(last.characters)}
	last.characters, last.end = append(last.characters, t.Line(to.Line)[to.Column:]...), t.lines[to.Line].end

	level, err := t.read(slices.Concat(t.lines[:from.Line], middle, t.lines[to.Line+1:]))
	if err != nil {
		return fmt.Errorf("the text was not changed, because then %w", err)
	}
	t.take(level)
	t.MoveTo(caret, false)
	return nil
}

// read returns the level that a file with these lines would open as.
func (t *Text) read(lines []line) (*model.Level, error) {
	// The mark keeps Decode from guessing an encoding from the first characters.
	file := &model.Level{Rules: t.level.Rules, Encoding: model.UTF8BOM, NoFinalNewline: true}
	for _, l := range lines {
		file.Lines = append(file.Lines, model.Line{Text: string(model.AppendTiles(nil, l.characters)), End: l.end})
	}
	level, err := export.Decode(export.Encode(file), t.level.Format)
	if err != nil {
		return nil, err
	}
	level.Rules, level.Encoding = t.level.Rules, t.level.Encoding
	if level.Format == model.Cub && level.Height() > 0 {
		keepMargins(level, t.level)
	}
	return level, nil
}

// keepMargins gives a level that is still being built the empty space around an older one, which no file stores.
func keepMargins(level, old *model.Level) {
	top, bottom, widest := old.Height(), 0, 0
	for y, row := range old.Rows {
		if len(row.Tiles) > 0 {
			top, bottom, widest = min(top, y), old.Height()-1-y, max(widest, len(row.Tiles))
		}
	}
	width := level.Width
	if old.Width > widest {
		width = max(width, old.Width)
	}
	if widest == 0 || model.CheckSize(width, top+level.Height()+bottom) != nil {
		return
	}
	level.Width, level.Rows = width, slices.Concat(make([]model.Row, top), level.Rows, make([]model.Row, bottom))
	for i, l := range level.Lines {
		if l.Before > 0 && l.Before != model.AfterMap {
			level.Lines[i].Before += top
		}
	}
}
