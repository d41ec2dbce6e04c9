package words

import (
	"slices"
	"strings"
	"unicode"
)

// Output cuts what a program has printed down to what is worth drawing: its first and last lines, as plain text.
func Output(output string, first, last int) string {
	const longest = 200
	lines := strings.Split(strings.TrimRight(output, "\n"), "\n")
	if len(lines) > first+last {
		lines = slices.Concat(lines[:first], []string{"…"}, lines[len(lines)-last:])
	}
	for i, line := range lines {
		plain := slices.DeleteFunc([]rune(strings.ReplaceAll(line, "\t", "    ")), func(r rune) bool { return !unicode.IsGraphic(r) })
		lines[i] = string(plain[:min(len(plain), longest)])
	}
	return strings.Join(lines, "\n")
}
