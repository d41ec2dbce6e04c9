package testpack

import (
	"slices"
	"strings"

	"cubber/model"
)

// edit offers ways to make one change, the best first.
type edit func(draft) []draft

// maxPlaces bounds the cells that an edit offers.
const maxPlaces = 6

func one(change func(draft) draft) edit {
	return func(d draft) []draft { return []draft{change(d)} }
}

// place picks out cells.
type place func(d draft, c model.Cell) bool

func floor(d draft, c model.Cell) bool { return d.at(c) == '0' }

// edge is the outer wall on one side, where floor lies behind it.
func edge(side model.Direction) place {
	return func(d draft, c model.Cell) bool {
		if d.at(c) != '1' || !floor(d, c.Step(side.Turn(2))) {
			return false
		}
		for range max(d.width(), len(d.rows)) {
			c = c.Step(side)
			if d.at(c) != ' ' {
				return false
			}
		}
		return true
	}
}

// corner is one end of the first or the last row.
func corner(row, end model.Direction) place {
	return func(d draft, c model.Cell) bool {
		text := d.rows[c.Y]
		first := len(text) - len(strings.TrimLeft(text, " "))
		return (row == model.North && c.Y == 0 || row == model.South && c.Y == lastRow(d)) &&
			(end == model.West && c.X == first || end == model.East && c.X == len(text)-1)
	}
}

// put offers each of the tiles in the first few cells of a place.
func put(where place, tiles ...string) edit {
	return func(d draft) (drafts []draft) {
		for y, row := range d.rows {
			for x := range len(row) {
				if c := (model.Cell{X: x, Y: y}); len(drafts) < maxPlaces*len(tiles) && where(d, c) {
					for _, tile := range tiles {
						drafts = append(drafts, d.withTile(c, tile))
					}
				}
			}
		}
		return drafts
	}
}

func replace(letters string, tile rune) edit {
	return one(func(d draft) draft { return d.replacing(letters, tile) })
}

// without turns the letters into floor before another edit, which can so move them.
func without(letters string, then edit) edit {
	return func(d draft) []draft { return then(d.replacing(letters, '0')) }
}

// withMap keeps the header, and gives it another map.
func withMap(rows ...string) edit { return one(func(d draft) draft { return d.withRows(rows) }) }

// room is an empty room within walls, whose first row of floor starts with the tiles given.
func room(width, height int, tiles string) []string {
	wall := strings.Repeat("1", width)
	row := func(start string) string { return "1" + start + strings.Repeat("0", width-2-len(start)) + "1" }
	return slices.Concat([]string{wall, row(tiles)}, slices.Repeat([]string{row("")}, height-3), []string{wall})
}

func wholeFile(lines ...string) edit {
	return one(func(d draft) draft { return d.withHeader().withRows(lines) })
}

// rowPicker picks out a row.
type rowPicker func(draft) int

func firstRow(draft) int     { return 0 }
func secondRow(draft) int    { return 1 }
func middleRow(d draft) int  { return len(d.rows) / 2 }
func lastRow(d draft) int    { return len(d.rows) - 1 }
func pastTheEnd(d draft) int { return len(d.rows) }

func insert(before rowPicker, lines ...string) edit {
	return one(func(d draft) draft { return d.withRows(slices.Insert(slices.Clone(d.rows), before(d), lines...)) })
}

func extend(row rowPicker, text string) edit {
	return one(func(d draft) draft { return d.withRow(row(d), d.rows[row(d)]+text) })
}
