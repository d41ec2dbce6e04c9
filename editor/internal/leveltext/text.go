// Package leveltext is a level's file as a text with a caret. It knows no toolkit.
//
// The level is the only copy of the work: each change of the text makes a new level, and
// the text is always that level's file. Lines keep their own ends, and characters their bytes.
package leveltext

import (
	"slices"

	"cubber/model"
	"cubber/model/edit"
)

// Text shows one level. Its zero value is ready for Show.
type Text struct {
	level *model.Level
	lines []line // As in a text editor, a final newline is followed by an empty line.
	end   model.LineEnd
	size  int
	width int

	caret, anchor Position
	goal          int // The caret returns to this column after it has passed a short line.
}

type line struct {
	characters []model.Tile
	end        model.LineEnd
	row        int // It is notARow outside the map.
}

const notARow = -1

// Show takes a level that was changed elsewhere. The caret moves only to keep up with
// the text that follows it, when something has been added or removed before that.
func (t *Text) Show(level *model.Level) {
	old := t.lines
	t.take(level)
	if old != nil {
		t.caret, t.anchor = t.follow(t.caret, old), t.follow(t.anchor, old)
		t.goal = t.caret.Column
	}
}

func (t *Text) take(level *model.Level) {
	t.level, t.lines, t.size, t.width = level, nil, 0, 0
	for file := range level.FileLines() {
		next := line{end: file.End(), row: notARow}
		if file.Row == nil {
			next.characters = model.ParseTiles(file.Line.Text)
		} else {
			next.row, next.characters = file.Y, append(slices.Clip(file.Row.Tiles), model.ParseTiles(file.Row.Tail)...)
		}
		if file.Number == 1 && next.end != model.UsualEnd { // It is remembered, so that it outlasts deleting all the text.
			t.end = next.end
		}
		t.lines = append(t.lines, next)
		t.size, t.width = t.size+len(next.characters)+1, max(t.width, len(next.characters))
	}
	if !level.NoFinalNewline || t.lines == nil {
		t.lines = append(t.lines, line{row: notARow})
	}
}

// follow returns the place that a position among the old lines has now.
func (t *Text) follow(p Position, old []line) Position {
	if p.Line < len(t.lines) && slices.EqualFunc(old[:p.Line+1], t.lines[:p.Line+1], sameCharacters) {
		return p
	}
	moved := Position{Line: p.Line + len(t.lines) - len(old)}
	if moved.Line < 0 || !slices.EqualFunc(old[p.Line+1:], t.lines[moved.Line+1:], sameCharacters) {
		return t.clamp(p)
	}
	rest, now := old[p.Line].characters[p.Column:], t.Line(moved.Line)
	moved.Column = len(now) - len(rest)
	if moved.Column < 0 || !slices.Equal(now[moved.Column:], rest) {
		moved.Column = p.Column
	}
	return t.clamp(moved)
}

func sameCharacters(a, b line) bool {
	return edit.SameTiles(model.Row{Tiles: a.characters}, model.Row{Tiles: b.characters})
}

// Level returns the level that the text stands for.
func (t *Text) Level() *model.Level { return t.level }

// Lines returns the number of lines.
func (t *Text) Lines() int { return len(t.lines) }

// Width returns the length of the longest line.
func (t *Text) Width() int { return t.width }

// Line returns the characters of a line, which must not be changed.
func (t *Text) Line(i int) []model.Tile { return t.lines[i].characters }

// Cell returns the cell of the character after the caret or, at the end of a row, of the one before it.
func (t *Text) Cell() (cell model.Cell, onMap bool) {
	at := t.lines[t.caret.Line]
	cell = model.Cell{X: max(0, min(t.caret.Column, len(at.characters)-1)), Y: at.row}
	return cell, t.level.Contains(cell)
}

// Selected returns the selected text, with LF for each line end.
func (t *Text) Selected() string {
	from, to := t.Selection()
	var text []byte
	for ; from.Line < to.Line; from = (Position{Line: from.Line + 1}) {
		text = append(model.AppendTiles(text, t.Line(from.Line)[from.Column:]), '\n')
	}
	return string(model.AppendTiles(text, t.Line(to.Line)[from.Column:to.Column]))
}
