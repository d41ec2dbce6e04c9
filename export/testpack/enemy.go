package testpack

import (
	"slices"
	"strings"

	"cubber/model"
)

// neededEnemy returns 0 unless the game refuses a map that has no enemy. It prefers a kind that the level has.
func neededEnemy(level *model.Level) (enemy model.Tile) {
	declared := level.Rules.Declared()
	if level.Format != model.Ber || !declared.NeedsEnemy || level.Rules.Severity(model.NoEnemy) == model.Off {
		return 0
	}
	own := draftOf(level)
	for _, tile := range declared.Tiles {
		if tile.Role.Hurts() && (enemy == 0 || own.lacks(enemy) && !own.lacks(tile.Letter)) {
			enemy = tile.Letter
		}
	}
	return enemy
}

// lacks is false of a file that has no map to put the enemy in, and if none is needed.
func (d draft) lacks(enemy model.Tile) bool {
	return enemy != 0 && d.width() > 0 && !strings.ContainsRune(strings.Join(d.rows, ""), rune(enemy))
}

// withEnemy walls an enemy in below a map that lacks it, where it is in the way of nothing. It can take a step there,
// since some search until they find one. The map is square afterwards only if it was before.
func (d draft) withEnemy(enemy model.Tile) draft {
	if !d.lacks(enemy) {
		return d
	}
	width, letter := d.width(), string(rune(enemy))
	wall := strings.Repeat("1", width)
	added := []string{"1" + letter + "1", "101", wall}
	if width > 3 {
		added = []string{"1" + letter + "0" + wall[3:], wall}
	}
	if len(d.rows)+len(added) == width {
		added = slices.Insert(added, 0, wall)
	}
	if len(d.rows) == width {
		return d.withRows(slices.Concat(d.rows, added)).withEachRow(func(row string) string { return row + strings.Repeat("1", len(added)) })
	}
	return d.withRows(slices.Concat(d.rows, added))
}
