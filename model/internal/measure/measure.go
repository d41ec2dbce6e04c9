// Package measure says how long rows are, so that the validator and the remedies agree on a map's width.
package measure

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// Invisible reports whether a character leaves no mark. A byte that is not UTF-8 leaves one.
func Invisible[T ~rune](t T) bool {
	r := rune(t)
	return (r <= ' ' || r > '~') && utf8.ValidRune(r) && (unicode.IsSpace(r) || !unicode.IsGraphic(r))
}

// Visible counts the characters of a row that leave a mark.
func Visible[T ~rune](row []T) int {
	length := len(row)
	for _, t := range row {
		if Invisible(t) {
			length--
		}
	}
	return length
}

// Poll finds the commonest row length, which the author most likely meant.
type Poll struct {
	Winner int
	votes  map[int]int
}

// Vote counts a row, unless it is blank. An invisible character may stand for
// a tile or be one too many, so its row votes for both lengths.
func (p *Poll) Vote(length, visible int) {
	if length == 0 {
		return
	}
	if p.votes == nil {
		p.votes = map[int]int{}
	}
	for _, n := range slices.Compact([]int{length, visible}) {
		p.votes[n]++
		if p.votes[n] > p.votes[p.Winner] {
			p.Winner = n
		}
	}
}
