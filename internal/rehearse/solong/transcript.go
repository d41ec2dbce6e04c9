package solong

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A transcript holds each line that a game has printed once, since some games print their count with every frame.
type transcript struct {
	lines   []string
	known   map[string]bool
	changes int  // how often a line was new
	isOpen  bool // The last line had no end yet.
}

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }

// read takes all the output so far, and reports whether any of it is new.
func (t *transcript) read(output string) (isNew bool) {
	if t.known == nil {
		t.known = map[string]bool{}
	}
	for line := range strings.FieldsFuncSeq(output, isLineEnd) {
		if t.known[line] {
			continue
		}
		if last := len(t.lines) - 1; t.isOpen && strings.HasPrefix(line, t.lines[last]) {
			delete(t.known, t.lines[last])
			t.lines = t.lines[:last]
		}
		t.lines, t.known[line], isNew = append(t.lines, line), true, true
		t.changes++
		t.isOpen = strings.HasSuffix(output, line)
	}
	return isNew
}

var (
	number = regexp.MustCompile(`\d+`)

	winWords     = regexp.MustCompile(`(?i)\b(win|wins|winner|won|gg|well done|congrat\w*|victo\w*|bravo|gagn\w*|ganas\w*|ganado|parab\w*|gewonnen)\b`)
	refusalWords = regexp.MustCompile(`(?i)\b(to win|need|must|first|still|before|not|cannot|can't|if)\b`)
)

// wordingOf returns a line without its numbers.
func wordingOf(line string) string {
	return strings.Join(strings.Fields(number.ReplaceAllString(line, " # ")), " ")
}

// wordingsFrom returns how the lines from one on are worded, if no earlier line is worded so.
func (t *transcript) wordingsFrom(line int) (wordings []string) {
	earlier := map[string]bool{"": true}
	for i, text := range t.lines {
		wording := wordingOf(text)
		if i >= line && !earlier[wording] {
			wordings = append(wordings, wording)
		}
		earlier[wording] = true
	}
	return wordings
}

func tellsOfWin(line string) bool {
	return winWords.MatchString(line) && !refusalWords.MatchString(line)
}

// countsUp reports whether the numbers of a range were all printed, in their order. Others may lie between them.
func (t *transcript) countsUp(from, to int) bool {
	for _, digits := range number.FindAllString(strings.Join(t.lines, "\n"), -1) {
		if n, err := strconv.Atoi(digits); err == nil && n == from {
			from++
		}
	}
	return from > to
}

// A series is the numbers at one place in the lines of one wording.
type series struct {
	wording string
	values  []int
}

// longestRise returns the longest series that never falls.
func (t *transcript) longestRise() (longest series) {
	var wordings []string
	columns := map[string][][]int{}
	for _, line := range t.lines {
		wording, numbers := wordingOf(line), number.FindAllString(line, -1)
		if _, known := columns[wording]; !known {
			wordings, columns[wording] = append(wordings, wording), make([][]int, strings.Count(wording, "#"))
		}
		for i, digits := range numbers {
			n, _ := strconv.Atoi(digits) // One that is too large reads as the largest.
			columns[wording][i] = append(columns[wording][i], n)
		}
	}
	for _, wording := range wordings {
		for _, values := range columns[wording] {
			values = slices.Compact(values)
			if slices.IsSorted(values) && len(values) > len(longest.values) {
				longest = series{wording, values}
			}
		}
	}
	return longest
}
