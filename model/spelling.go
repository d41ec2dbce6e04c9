package model

import (
	"iter"
	"slices"
	"strings"
)

// LineEnd is how a line ends.
type LineEnd uint8

// The line ends.
const (
	UsualEnd LineEnd = iota // a new line, which takes the end that most lines of the file have
	LF
	CRLF
	CR
)

// Spelling is how one game wants its files written. The zero value wants LF, with or without a final newline.
type Spelling struct {
	CRLF bool
	// At most one of these is set: the last line must have a line end, or must not have one.
	FinalNewline, NoFinalNewline bool
}

// LineEnd returns the line end that the game wants.
func (s Spelling) LineEnd() LineEnd {
	if s.CRLF {
		return CRLF
	}
	return LF
}

// Encoding is how a file's characters are stored.
type Encoding uint8

// The encodings. Games read only the first.
const (
	UTF8 Encoding = iota
	UTF8BOM
	UTF16LEBOM
	UTF16BEBOM
	UTF16LE
	UTF16BE
)

// FileLine is one line of the saved file: a row or a line of text.
type FileLine struct {
	Number int // from 1
	Y      int // the row's place on the grid
	Row    *Row
	Line   *Line
}

// End returns how the line ends.
func (f FileLine) End() LineEnd {
	if f.Row != nil {
		return f.Row.End
	}
	return f.Line.End
}

// AppendText appends the line, without its end, to dst.
func (f FileLine) AppendText(dst []byte) []byte {
	if f.Row != nil {
		return append(AppendTiles(dst, f.Row.Tiles), f.Row.Tail...)
	}
	return append(dst, f.Line.Text...)
}

// FileLines yields the lines of the saved file. Empty rows above and below the map are not stored.
func (l *Level) FileLines() iter.Seq[FileLine] {
	return func(yield func(FileLine) bool) {
		y, end := l.storedRows()
		for number, i := 1, 0; i < len(l.Lines) || y < end; number++ {
			line := FileLine{Number: number}
			if i < len(l.Lines) && (y == end || l.Lines[i].Before <= y) {
				line.Line = &l.Lines[i]
				i++
			} else {
				line.Y, line.Row = y, &l.Rows[y]
				y++
			}
			if !yield(line) {
				return
			}
		}
	}
}

// storedRows returns the range of rows from the first to the last that has a tile.
func (l *Level) storedRows() (first, end int) {
	end = l.Height()
	for first < end && len(l.Rows[first].Tiles) == 0 {
		first++
	}
	for end > first && len(l.Rows[end-1].Tiles) == 0 {
		end--
	}
	return first, end
}

// Portable returns the same level in the spelling that most games accept: LF,
// no byte-order mark, no stray white space, the subject's header lines in its order.
// Its content stays, problems included, and so does its choice of final newline.
// The line ends and the final newline that its rules want win over both.
func (l *Level) Portable() *Level {
	wanted, end := l.Rules.Spelling, UsualEnd
	if wanted.CRLF {
		end = CRLF
	}
	rows := make([]Row, l.Height())
	for y, row := range l.Rows {
		rows[y] = Row{Tiles: row.Tiles, End: end}
	}
	next := l.withRows(l.Width, rows)
	next.Encoding = UTF8

	var header, misplaced []Line
	hasMap := false
	for line := range l.FileLines() {
		next.NoFinalNewline = l.NoFinalNewline
		switch {
		case line.Row != nil:
			hasMap = true
		case line.Line.isBlank():
			next.NoFinalNewline = false // If this blank line is the last, the line before it ended in a newline.
		case !hasMap:
			header = append(header, Line{Text: line.Line.portableText(l.Rules)})
		default:
			misplaced = append(misplaced, Line{Text: line.Line.portableText(l.Rules), Before: line.Line.Before})
		}
	}
	sortSubjectLines(header)
	if len(header) > 0 && hasMap {
		header = append(header, Line{})
	}
	next.Lines = append(header, misplaced...)
	for i := range next.Lines {
		next.Lines[i].End = end
	}
	next.NoFinalNewline = wanted.NoFinalNewline || next.NoFinalNewline && !wanted.FinalNewline
	return next
}

// sortSubjectLines leaves each bonus line in its place. Some games need
// theirs above the colours, or take all below their sixth line for the map.
func sortSubjectLines(header []Line) {
	isBonus := func(line Line) bool { return !line.element().id.Known() }
	sorted := slices.DeleteFunc(slices.Clone(header), isBonus)
	slices.SortStableFunc(sorted, func(a, b Line) int { return a.element().id.rank() - b.element().id.rank() })
	for i, line := range header {
		if !isBonus(line) {
			header[i], sorted = sorted[0], sorted[1:]
		}
	}
}

const blanks = " \t"

func (line Line) isBlank() bool { return strings.Trim(line.Text, blanks) == "" }

func (line Line) portableText(rules Rules) string {
	e := line.element()
	switch kind := rules.Kind(e.id, e.value); {
	case kind == "":
		return strings.Trim(line.Text, blanks)
	case e.value == "":
		return string(e.id)
	case kind == ColourValue:
		if colour, err := ParseColour(e.value); err == nil {
			e.value = colour.String()
		}
	case e.id == Resolution, kind.HasPaths() && !e.id.Known():
		e.value = strings.Join(fields(e.value), " ")
	}
	return string(e.id) + " " + e.value
}

// fields splits at spaces and tabs only: other white space is a problem that must stay visible.
func fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return Tile(r).isBlank() })
}
