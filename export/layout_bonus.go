package export

import (
	"strings"
	"unicode"

	"cubber/model"
)

// This file finds the rows of a .cub that are in bonus letters. It does not use
// cubber.toml, so that a file is read the same way with and without one.

// rowInBonusLetters finds a map without 0 and 1, such as one of # and dots, by its player
// between two more lines that may be rows. It returns the player's line, or -1.
func rowInBonusLetters(lines []model.Line, kinds []lineKind) int {
	mayBeRow := func(i int) bool {
		return (kinds[i] == asUnclear || kinds[i] == asHeaderOrRow) && !strings.ContainsFunc(lines[i].Text, unicode.IsLower)
	}
	for i := 1; i+1 < len(lines); i++ {
		if mayBeRow(i-1) && mayBeRow(i) && mayBeRow(i+1) && strings.ContainsAny(lines[i].Text, playerLetters) {
			return i
		}
	}
	return -1
}

// continuesTheMap is true of "R  1N01" under a row: its R, F or C is a bonus wall, not an identifier.
func continuesTheMap(line model.Line, above lineKind) bool {
	id, value := line.Split()
	foreign := func(r rune) bool { return !unicode.IsUpper(r) && !strings.ContainsRune(cubTiles, r) }
	return (above == asRow || above == asUnclear) && len(id) == 1 && value != "" && !strings.ContainsFunc(value, foreign)
}

// isTopRow is true of a line like "AB CD" that is a row in bonus letters: it has no
// letters but the map's, or it is set off from the header and fits the row below.
func isTopRow(lines []model.Line, kinds []lineKind, i int, mapLetters string) bool {
	foreign := func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune(mapLetters, r) }
	if text := lines[i].Text; strings.ContainsFunc(text, foreign) {
		return (i == 0 || kinds[i-1] != asHeader) && !strings.ContainsFunc(text, unicode.IsLower) && fitsAbove(text, lines[i+1].Text)
	}
	return true
}

// fitsAbove reports whether a line closes the floor of the row below, or has a gap where that has.
func fitsAbove(line, below string) bool {
	indent := len(line) - len(strings.TrimLeft(line, blanks))
	for x := indent; x < min(len(strings.TrimRight(line, blanks)), len(below)); x++ {
		if line[x] == ' ' && below[x] == ' ' || line[x] != ' ' && strings.IndexByte("0"+playerLetters, below[x]) >= 0 {
			return true
		}
	}
	return false
}

// lettersOf lists the player's letters and the other letters of those lines that may be rows.
func lettersOf(lines []model.Line, kinds []lineKind) string {
	var seen [256]bool
	for i, line := range lines {
		for j := 0; kinds[i] != asHeader && j < len(line.Text); j++ {
			seen[line.Text[j]] = true
		}
	}
	letters := playerLetters
	for letter := 'A'; letter <= 'z'; letter++ {
		if seen[letter] {
			letters += string(letter)
		}
	}
	return letters
}
