package export

import (
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"cubber/model"
)

// This file decides which lines of a file are rows of its map.

const (
	blanks        = " \t"
	playerLetters = "NSEW"
	cubTiles      = "012" + playerLetters + blanks
)

func isBlank(line model.Line) bool { return strings.Trim(line.Text, blanks) == "" }

// hasOnly reports whether text has no characters but these.
func hasOnly(text, characters string) bool { return strings.Trim(text, characters) == "" }

// guessFormat is for a file whose name does not say.
func guessFormat(lines []model.Line) model.Format {
	berLetters, cubLetters := false, false
	for _, line := range lines {
		if id, value := line.Split(); id.Known() && !hasOnly(value, cubTiles+"CP") {
			return model.Cub
		}
		berLetters = berLetters || strings.ContainsAny(line.Text, "PC")
		cubLetters = cubLetters || strings.ContainsAny(strings.TrimRight(line.Text, blanks), "NSW ")
	}
	if cubLetters && !berLetters {
		return model.Cub
	}
	return model.Ber
}

// berRows takes everything from the first line with text to the last.
func berRows(lines []model.Line) []bool {
	isRow := make([]bool, len(lines))
	for i, line := range lines {
		isRow[i] = !isBlank(line)
	}
	includeGaps(lines, isRow)
	return isRow
}

// includeGaps makes rows of the blank lines that lie between two rows.
func includeGaps(lines []model.Line, isRow []bool) {
	previous := -1
	for i, line := range lines {
		if isBlank(line) {
			continue
		}
		if previous >= 0 && isRow[previous] && isRow[i] {
			for gap := previous + 1; gap < i; gap++ {
				isRow[gap] = true
			}
		}
		previous = i
	}
}

// lineKind is what one line of a .cub looks like by itself.
type lineKind uint8

const (
	asBlank       lineKind = iota
	asRow                  // tiles, or mostly tiles
	asHeader               // an identifier with a value that no row could hold
	asHeaderOrRow          // a header line above the map, a row with strange letters inside it: "DARK 1"
	asUnclear              // a row if it touches one, else stray text
)

func cubRows(lines []model.Line) []bool {
	withValue := map[model.Element]bool{}
	kinds := make([]lineKind, len(lines))
	for i, line := range lines {
		kinds[i] = classify(line)
		if i > 0 && kinds[i] == asHeader && continuesTheMap(line, kinds[i-1]) {
			kinds[i] = asUnclear
		}
		if kinds[i] == asHeader {
			id, _ := line.Split()
			withValue[id] = true
		}
	}
	findHeadersThatLookLikeRows(lines, kinds)
	findIdentifiersWithoutValue(lines, kinds, withValue)

	isRow := make([]bool, len(lines))
	first := slices.Index(kinds, asRow)
	if first < 0 {
		first = rowInBonusLetters(lines, kinds)
	}
	if first < 0 {
		return isRow
	}
	last, letters := first, lettersOf(lines[first:], kinds[first:])
	for first > 0 && (kinds[first-1] == asUnclear || kinds[first-1] == asHeaderOrRow && isTopRow(lines, kinds, first-1, letters)) {
		first--
	}
	for i, r := range kinds {
		if r == asRow || i == last+1 && (r == asUnclear || r == asHeaderOrRow && !isComment(lines[i].Text)) {
			last = max(last, i)
		}
	}
	for i := first; i <= last; i++ {
		isRow[i] = kinds[i] != asBlank && kinds[i] != asHeader
	}
	includeGaps(lines, isRow)
	return isRow
}

func classify(line model.Line) lineKind {
	id, value := line.Split()
	startsWithTiles := hasOnly(string(id), cubTiles)
	switch {
	case id == "":
		return asBlank
	case startsWithTiles && hasOnly(value, cubTiles):
		return asRow
	case id == model.Resolution, looksLikePath(line.Text):
		return asHeader
	case id.Known() && value == "":
		return asHeader
	case id.Known() && !mostlyTiles(value):
		return asHeader
	case looksLikeColour(line.Text):
		return asHeader
	case len(id) > 1 && value != "" && hasOnly(string(id)+value, string(id[:1])+blanks):
		return asUnclear // "###  ###", in a bonus letter for walls
	case value != "" && !startsWithTiles && !strings.ContainsAny(string(id), "01"):
		if strings.Contains(value, ",") {
			return asHeader
		}
		return asHeaderOrRow
	case mostlyTiles(line.Text), isShortRow(line.Text):
		return asRow
	}
	return asUnclear
}

// findHeadersThatLookLikeRows decides on "R1920 1080" and "LEVEL1", which look like rows in bonus letters:
// they are header lines where the header goes on right under them, and the map comes later.
func findHeadersThatLookLikeRows(lines []model.Line, kinds []lineKind) {
	for i, line := range lines {
		if kinds[i] != asRow {
			continue
		}
		startsWithLetter := strings.IndexFunc(line.Text, unicode.IsLetter) == 0
		if !startsWithLetter || hasOnly(line.Text, cubTiles) || !slices.Contains(kinds[i+1:], asRow) || kinds[i+1] != asHeader {
			return // The map has started.
		}
		kinds[i] = asHeader
	}
}

// findIdentifiersWithoutValue decides on "S" and "WE" alone, which are tiles as much
// as identifiers: they are header lines where the header has no other.
func findIdentifiersWithoutValue(lines []model.Line, kinds []lineKind, withValue map[model.Element]bool) {
	for i, line := range lines {
		if kinds[i] != asRow {
			continue
		}
		id, value := line.Split()
		mapFollows := i+1 < len(lines) && kinds[i+1] == asRow
		lacking := id == model.WestTexture || id == model.SpriteTexture && withValue[model.Resolution] && !mapFollows
		if !lacking || value != "" || withValue[id] {
			return // The map has started.
		}
		kinds[i] = asHeader
	}
}

// isComment is true of "# end" and "the end", and not of a row: it has a word of three different small letters.
func isComment(text string) bool {
	for word := range strings.FieldsSeq(text) {
		var letters uint32
		for _, r := range word {
			if r < 'a' || r > 'z' {
				letters = 0
				break
			}
			letters |= 1 << (r - 'a')
		}
		if bits.OnesCount32(letters) >= 3 {
			return true
		}
	}
	return false
}

// looksLikePath is true of "./a" and "WALL.XPM", and not of a row that has a slash or dots for tiles.
func looksLikePath(text string) bool {
	lower := strings.ToLower(text)
	return strings.Contains(text, "/") && strings.ContainsFunc(text, unicode.IsLower) ||
		strings.Contains(lower, ".xpm") || strings.Contains(lower, ".png")
}

// looksLikeColour is true of "C0,0,0", whose space was forgotten.
func looksLikeColour(text string) bool {
	text = strings.TrimLeft(text, blanks)
	return strings.ContainsAny(text[:1], "FCfc") && strings.Count(text, ",") >= 2
}

// isShortRow is true of "N0X", in which letters outnumber the digits, and not of a word or a colour.
func isShortRow(text string) bool {
	return strings.ContainsAny(text, "01") && !strings.Contains(text, ",") && !strings.ContainsFunc(text, unicode.IsLower)
}

// mostlyTiles is true of a row with some letters that the rules do not know, and not of a colour.
func mostlyTiles(text string) bool {
	tiles, others := 0, 0
	for _, r := range text {
		switch r {
		case ' ', '\t':
		case '0', '1':
			tiles++
		default:
			others++
		}
	}
	return tiles > others && strings.Count(text, ",") < 2
}
