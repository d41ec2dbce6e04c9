package model

import (
	"fmt"
	"strings"
	"unicode"
)

// checkSpelling judges the encoding, the line ends and white space after rows.
func (j *judge) checkSpelling() {
	switch j.level.Encoding {
	case UTF8:
	case UTF8BOM:
		j.report(Problem{Code: BadEncoding, Line: 1, Spelling: true,
			Message: "the file starts with an invisible byte-order mark, which games read as three stray characters",
			Advice:  "save it as UTF-8 without BOM"})
	default:
		j.report(Problem{Code: BadEncoding, Line: 1, Spelling: true,
			Message: "the file is UTF-16, which no game reads", Advice: "save it as UTF-8 without BOM"})
	}
	endReported := false
	for line := range j.level.FileLines() {
		if end := line.End(); !endReported && (end == CRLF || end == CR) {
			endReported = true
			name := map[LineEnd]string{CRLF: "CRLF, as on Windows", CR: "CR, as on old Macs"}[end]
			j.report(Problem{Code: LineEndings, Line: line.Number, Spelling: true,
				Message: "lines end in " + name + ", which most games refuse", Advice: "save the file with LF line ends"})
		}
		if line.Row != nil && line.Row.Tail != "" && len(line.Row.Tiles) > 0 {
			j.checkTail(line)
		}
	}
}

func (j *judge) checkTail(line FileLine) {
	p := Problem{Code: BadChar, Line: line.Number, Column: len(line.Row.Tiles) + 1, Spelling: true,
		Advice: "delete the white space after the last tile"}
	tab := strings.IndexByte(line.Row.Tail, '\t')
	switch {
	case j.level.Format == Ber:
		p.Message = fmt.Sprintf("the row ends in %v", Tile(line.Row.Tail[0]))
	case tab >= 0:
		p.Column += tab
		p.Message = "the row ends in a tab"
	default:
		p.Code, p.Message = Spacing, "the row ends in a space, which some games refuse"
	}
	j.report(p)
}

// checkLetters reports the characters that the rules do not know.
func (j *judge) checkLetters() {
	var order []Tile
	places := map[Tile]*cellList{}
	for _, c := range j.unknown.cells {
		t := j.level.At(c)
		if places[t] == nil {
			places[t] = new(cellList)
			order = append(order, t)
		}
		places[t].add(c)
	}
	for _, t := range order {
		p := Problem{Code: BadChar, Advice: j.adviceOnLetter(t),
			Message: fmt.Sprintf("%v is not a tile of a %s map", t, j.level.Format.Extension())}
		j.reportEach(*places[t], func([]Cell) Problem { return p })
	}
}

func (j *judge) adviceOnLetter(t Tile) string {
	upper := Tile(unicode.ToUpper(rune(t)))
	switch {
	case upper == 'O':
		return "write the digit 0 for floor, not the letter"
	case j.legend.Role(upper) != Unknown:
		return fmt.Sprintf("write it as a capital, %v", upper)
	case len(j.legend.custom) > 0 && t > ' ' && t <= '~':
		return "replace it, or declare it like your game's other letters in cubber.toml"
	case j.level.Format == Ber:
		return "use only 0 (floor), 1 (wall), C (collectible), E (exit) and P (player)"
	case t == '2':
		return "replace it with 0; only the 2020 subject, which an R line selects, has sprites"
	case t == '\t':
		return "use spaces for the void"
	}
	return "use only 0 (floor), 1 (wall), spaces, and one of N, S, E or W (the spawn)"
}

// lacks reports whether the map has none of a role, not even in lower case,
// which checkLetters has explained already. Either way the rule is not passed.
func (j *judge) lacks(role Role, found int, code Code) bool {
	if found > 0 {
		return false
	}
	for _, c := range j.unknown.cells {
		if j.legend.Role(Tile(unicode.ToUpper(rune(j.level.At(c))))) == role {
			j.skip(code)
			return false
		}
	}
	return true
}

// checkExactlyOne judges a role that a map must have once. The extra ones come first in the problem.
func (j *judge) checkExactlyOne(role Role, found cellList, none, many Code, noun, letters string) {
	switch {
	case j.lacks(role, found.total, none):
		j.report(Problem{Code: none, Message: "the map has no " + noun,
			Advice: fmt.Sprintf("place one %s (%s) on the floor", noun, letters)})
	case found.total > 1:
		j.report(Problem{Code: many, Cells: append(found.cells[1:], found.cells[0]),
			Message: "the map has " + count(found.total, noun), Advice: "keep one and turn the others into floor (0)"})
	}
}

// checkGaps reports each run of blank rows inside the map.
func (j *judge) checkGaps(code Code, advice string) {
	for i := 1; i < len(j.rowAt); i++ {
		first, end := j.rowAt[i-1]+1, j.rowAt[i]
		if first == end {
			continue
		}
		p := Problem{Code: code, Message: "a blank line splits the map", Advice: advice}
		if j.counts[tally{code: code}] <= maxListed {
			p.Cells = rowCells(first, 0, j.level.Width)
		}
		p.Line, p.Column = j.lineOfRow[first], 1
		j.report(p)
	}
}

// rowCells lists the cells of row y from column from up to to.
func rowCells(y, from, to int) []Cell {
	var list cellList
	for x := from; x < to; x++ {
		list.add(Cell{x, y})
	}
	return list.cells
}
