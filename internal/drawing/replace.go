package drawing

import (
	"fmt"
	"iter"
	"slices"

	"cubber/model"
)

// TilesIn lists the tiles that a level has, first those of its palette in that order.
func TilesIn(level *model.Level) []model.Tile {
	var found []model.Tile
	seen := map[model.Tile]bool{}
	for y := range level.Height() {
		last := model.NoTile
		for x := range level.Width {
			tile := level.At(model.Cell{X: x, Y: y})
			if tile != last && tile != model.NoTile && !seen[tile] {
				seen[tile], found = true, append(found, tile)
			}
			last = tile
		}
	}
	legend := level.Legend()
	known := slices.DeleteFunc(slices.Clone(legend.Letters()), func(tile model.Tile) bool { return !seen[tile] })
	return append(known, slices.DeleteFunc(found, func(tile model.Tile) bool { return legend.Role(tile) != model.Unknown })...)
}

// Replace puts one tile in those of the cells that have another, and counts them. A new door takes
// the letter of its direction. It refuses to give the level a second player or exit, unless its game allows that.
func Replace(level *model.Level, cells iter.Seq[model.Cell], from, to model.Tile) (next *model.Level, changed int, err error) {
	if from == to {
		return level, 0, nil
	}
	const batchSize = 1 << 16 // The changes to the largest level would not fit in memory at once.
	legend := level.Legend()
	role := legend.Role(to)
	isNewRole := role != legend.Role(from)
	var batch []model.Change
	next = level
	for cell := range cells {
		if level.At(cell) != from {
			continue
		}
		tile := to
		if isNewRole {
			tile, _ = legend.FitDoor(to, func(d model.Direction) bool { return legend.Role(level.At(cell.Step(d))) == model.Wall })
		}
		batch = append(batch, model.Change{Cell: cell, Tile: tile})
		changed++
		if len(batch) == batchSize {
			next, batch = next.Paint(batch...), batch[:0]
		}
	}
	next = next.Paint(batch...)
	if changed > 0 && isNewRole && role.Unique() && !level.Rules.AllowsSeveral(role) {
		if n := count(next.Find(role)); n > 1 {
			return nil, 0, fmt.Errorf("a level can have only one %s, and this would give it %d", role.Name(), n)
		}
	}
	return next, changed, nil
}

func count(cells iter.Seq[model.Cell]) (n int) {
	for range cells {
		n++
	}
	return n
}
