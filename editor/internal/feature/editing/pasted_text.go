package editing

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"cubber/export"
	"cubber/internal/drawing"
	"cubber/model"
)

// pastedLevel reads rows from a chat or a terminal. E is the player in one format and the
// exit in the other, so text that suits the level it goes into is read in that one's letters.
func pastedLevel(text string, into *model.Level) (*model.Level, error) {
	text = withoutChatMarkup(text)
	if drawing.IsArt(text) {
		return drawing.FromArt(text, into)
	}
	level, err := decoded(text, into.Rules)
	if err != nil {
		return nil, err
	}
	if len(level.Scene()) == 0 {
		same := into.WithMap(level)
		if unknownTiles(same) <= unknownTiles(level) {
			return same, nil
		}
	}
	return level, nil
}

// pastedNewLevel is pastedLevel for a tab of its own. Art has no format, so it is read in the letters of the level in front.
func pastedNewLevel(text string, front *model.Level) (*model.Level, error) {
	text = withoutChatMarkup(text)
	if !drawing.IsArt(text) {
		return decoded(text, front.Rules)
	}
	level, err := drawing.FromArt(text, &model.Level{Format: front.Format, Rules: front.Rules})
	if err != nil {
		return nil, err
	}
	return drawing.WithoutSpaces(level), nil
}

// decoded reads the text of a map file. The letters that the rules declare do not make it count as prose.
func decoded(text string, rules model.Rules) (*model.Level, error) {
	level, err := export.Decode([]byte(text), "")
	if err != nil {
		return nil, fmt.Errorf("cannot paste this text: %w", err)
	}
	if !slices.ContainsFunc(level.Rows, func(row model.Row) bool { return len(row.Tiles) > 0 }) || isProse(level.WithRules(rules)) {
		return nil, errors.New("there is no map to paste. First copy some lines of 0 and 1, or a drawing made of #")
	}
	return level, nil
}

// speaker matches the "[14:02] bob: " that a chat puts before the first line of a message.
var speaker = regexp.MustCompile(`\A\s*[^\n]*\p{Ll}[^\n]*[:>] ( *1[01 ]*\r?\n| *#[#. ]*\r?\n|NO )`)

// withoutChatMarkup keeps what a code fence holds, drops words around the map, and undoes a chat's no-break spaces, line ends and indent.
func withoutChatMarkup(text string) string {
	if parts := strings.SplitN(text, "```", 3); len(parts) == 3 {
		text = parts[1]
		if tag, rest, found := strings.Cut(text, "\n"); found && !strings.ContainsAny(tag, "01") && !drawing.IsArt(tag) {
			text = rest
		}
	}
	text = speaker.ReplaceAllString(text, "$1")
	lines := strings.Split(strings.NewReplacer("\u00a0", " ", "\r\n", "\n").Replace(text), "\n")
	isMap := func(line string) bool { return strings.TrimSpace(line) != "" && !isChat(line) }
	first, end := max(0, slices.IndexFunc(lines, isMap)), len(lines)
	for i := len(lines) - 1; i > first && !isMap(lines[i]); i-- {
		if isChat(lines[i]) {
			end = i
		}
	}
	lines = lines[first:end]
	indent := len(text)
	for _, line := range lines {
		if content := strings.TrimLeft(line, " \t"); content != "" {
			indent = min(indent, len(line)-len(content))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(indent, len(line)):]
	}
	return strings.Join(lines, "\n")
}

// isChat is true of words, and not of a header line: that starts with an identifier or has a path.
func isChat(line string) bool {
	small := 0
	for _, r := range line {
		if unicode.IsLetter(r) && !unicode.IsUpper(r) {
			small++
		}
	}
	first, _, _ := strings.Cut(strings.TrimSpace(line), " ")
	return 2*small > utf8.RuneCountInString(strings.TrimSpace(line)) && !strings.Contains(line, "/") && !model.Element(first).Known()
}

func unknownTiles(level *model.Level) (n int) {
	for range level.Find(model.Unknown) {
		n++
	}
	return n
}

func isProse(level *model.Level) bool {
	tiles := 0
	for _, row := range level.Rows {
		tiles += len(row.Tiles)
	}
	return 2*unknownTiles(level) > tiles
}
