package export

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"cubber/model"
)

// Respell returns the level in the portable spelling. In a badly broken .cub,
// taking out blank lines could make stray text read as a row, or stray
// characters as another encoding; then it refuses.
func Respell(level *model.Level) (*model.Level, error) {
	portable := level.Portable()
	again, err := Decode(Encode(portable), level.Format)
	if err != nil || mayBeTopRow(level) || again.Encoding != model.UTF8 || !slices.EqualFunc(storedRows(level), storedRows(again), slices.Equal) {
		return nil, errors.New("fixing its spelling would change which lines are the map; fix its other errors first")
	}
	return portable, nil
}

// mayBeTopRow reports whether an unknown line lies on the map and could be a part of it,
// in bonus letters. Tidying it as a header line would lose the map's shape.
func mayBeTopRow(level *model.Level) bool {
	var above *model.Line
	for line := range level.FileLines() {
		if line.Row == nil {
			above = line.Line
			continue
		}
		if above == nil || level.Format != model.Cub {
			return false
		}
		id, _ := above.Split()
		return classify(*above) == asHeaderOrRow && !level.Rules.Knows(id) && !strings.ContainsFunc(above.Text, unicode.IsLower)
	}
	return false
}

func storedRows(level *model.Level) (rows [][]model.Tile) {
	for line := range level.FileLines() {
		if line.Row != nil {
			rows = append(rows, line.Row.Tiles)
		}
	}
	return rows
}
