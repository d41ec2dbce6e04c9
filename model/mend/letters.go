package mend

import (
	"slices"
	"unicode"

	"cubber/model"
	"cubber/model/internal/measure"
)

// tabStop is the width of a tab in the school's style guide.
const tabStop = 4

// replaceLetters fixes the characters that the rules do not know. Tabs and invisible
// characters go first, since they shift the columns, and what fits a cell depends on its neighbours.
func replaceLetters(t task, l *model.Level) (*model.Level, error) {
	s := columnFixer{scope: t.scope, level: l, legend: l.Legend(), width: usualWidth(l)}
	rows, changed := slices.Clone(l.Rows), false
	for y, row := range rows {
		if t.hasRow(y) && slices.ContainsFunc(row.Tiles, s.isUnknown) {
			rows[y].Tiles, changed = s.fixRow(y), true
		}
	}
	if !changed {
		return l, nil
	}
	b := newBoard(withRows(l, rows))
	taken := map[model.Role]bool{model.Spawn: b.has(model.Spawn), model.Exit: b.has(model.Exit)}
	for _, c := range s.letters {
		at, capital := b.spotOf(c), model.Tile(unicode.ToUpper(rune(b.level.At(c))))
		switch role := b.legend.Role(capital); {
		case !t.everywhere && b.touchesVoid(at): // Floor would open the map, and only All goes on to close it.
			b.set(at, wall)
		case capital == 'O':
			b.set(at, floor)
		case isObject(role) && !taken[role]:
			b.set(at, capital)
			taken[role] = role.Unique()
		default:
			b.set(at, b.plainTile(at))
		}
	}
	return b.result(), nil
}

// columnFixer removes or expands the unknown characters that are not one cell wide.
type columnFixer struct {
	scope
	level   *model.Level
	legend  *model.Legend
	width   int          // that the rows of a .ber should have
	letters []model.Cell // where the other unknown characters end up
}

func (s *columnFixer) isUnknown(t model.Tile) bool { return s.legend.Role(t) == model.Unknown }

func (s *columnFixer) fixRow(y int) []model.Tile {
	row, isCub := s.level.Rows[y], s.level.Format == model.Cub
	surplus := len(row.Tiles) - s.width // In a .ber row of the right length, a space stands for a tile.
	if isCub || measure.Visible(row.Tiles) == 0 {
		surplus = len(row.Tiles)
	}
	var tiles []model.Tile
	for x, t := range row.Tiles {
		c := model.Cell{X: x, Y: y}
		switch {
		case !s.isUnknown(t) || !s.hasCell(c):
			tiles = append(tiles, t)
		case isCub && t == '\t' && !s.isBetweenFloor(c):
			tiles = append(tiles, space)
			for len(tiles)%tabStop != 0 && s.mayWiden(len(tiles)+len(row.Tiles)-x) {
				tiles = append(tiles, space)
			}
		case isCub && unicode.Is(unicode.Zs, rune(t)):
			tiles = append(tiles, space)
		case measure.Invisible(t) && surplus > 0 && !(isCub && t == '\t'):
			surplus--
		default:
			s.letters = append(s.letters, model.Cell{X: len(tiles), Y: y})
			tiles = append(tiles, t)
		}
	}
	return s.trim(tiles, y)
}

// trim drops the white space that has come to the end of row y.
func (s *columnFixer) trim(tiles []model.Tile, y int) []model.Tile {
	for last := len(tiles) - 1; last >= 0 && (tiles[last] == ' ' || tiles[last] == '\t'); last-- {
		if n := len(s.letters); n > 0 && s.letters[n-1] == (model.Cell{X: last, Y: y}) {
			break // This one is about to become a tile.
		}
		tiles = tiles[:last]
	}
	return tiles
}

func (s *columnFixer) isBetweenFloor(c model.Cell) bool {
	return s.legend.Role(s.level.At(c.Step(model.West))).Walkable() &&
		s.legend.Role(s.level.At(c.Step(model.East))).Walkable()
}

func (s *columnFixer) mayWiden(width int) bool {
	return model.CheckSize(width, s.level.Height()) == nil
}
