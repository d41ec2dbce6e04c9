// Package pattern makes a level take after the levels that a game has already, in its header and its spelling.
package pattern

import (
	"slices"
	"strconv"
	"strings"

	"cubber/model"
)

// WithHeader returns the level under the pattern's header. It leaves out the
// lines that give a place, which means nothing on another map.
func WithHeader(level, pattern *model.Level) *model.Level {
	next := *level
	next.Lines = nil
	for _, line := range pattern.Portable().Lines {
		if id, value := line.Split(); line.Before == 0 && id != "" && (!givesPlace(id, value) || describesLetters(pattern, id)) {
			next.Lines = append(next.Lines, line)
		}
	}
	if next.Lines != nil {
		next.Lines = append(next.Lines, model.Line{})
	}
	return &next
}

// givesPlace is true of "SP barrel.xpm 2.5 1.5", and not of "SP 0 barrel.xpm" or "FOG 10 20 30".
func givesPlace(id model.Element, value string) bool {
	numbers := 0
	for word := range strings.FieldsSeq(value) {
		if _, err := strconv.ParseFloat(word, 64); err == nil {
			numbers++
		}
	}
	return !id.Known() && numbers >= 2 && model.LooksLikePath(value)
}

// describesLetters is true of an identifier that has a line such as "SP C coin.png 15 4", where C is a letter
// of the map. The map gives the places then, so the numbers mean something else.
func describesLetters(pattern *model.Level, id model.Element) bool {
	return slices.ContainsFunc(pattern.Lines, func(line model.Line) bool {
		other, value := line.Split()
		return other == id && slices.ContainsFunc(pattern.Rules.Declared().Tiles, func(tile model.CustomTile) bool { return Describes(value, tile.Letter) })
	})
}

// Describes reports whether the value of a header line begins with a letter of the map. A digit may be the start of a place.
func Describes(value string, letter model.Tile) bool {
	words := strings.Fields(value)
	return len(words) > 1 && words[0] == string(rune(letter)) && (letter < '0' || letter > '9')
}
