package export

import (
	"errors"
	"slices"

	"cubber/model"
)

// Respell returns the level in the portable spelling. In a badly broken .cub,
// taking out blank lines could make stray text read as a row, or stray
// characters as another encoding; then it refuses.
func Respell(level *model.Level) (*model.Level, error) {
	portable := level.Portable()
	again, err := Decode(Encode(portable), level.Format)
	if err != nil || again.Encoding != model.UTF8 || !slices.EqualFunc(storedRows(level), storedRows(again), slices.Equal) {
		return nil, errors.New("tidying it would change what reads as the map; mend its other errors first")
	}
	return portable, nil
}

func storedRows(level *model.Level) (rows [][]model.Tile) {
	for line := range level.FileLines() {
		if line.Row != nil {
			rows = append(rows, line.Row.Tiles)
		}
	}
	return rows
}
