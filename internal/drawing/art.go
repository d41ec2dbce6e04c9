package drawing

import (
	"errors"
	"image"
	"regexp"
	"slices"
	"strings"

	"cubber/model"
)

// The signs that people draw maps with.
const (
	blockSigns = "█▓▒"
	wallSigns  = "#＃■◼⬛🧱" + blockSigns
	floorSigns = ".·_-░□◻⬜"
)

// FromArt reads a map that is drawn with # or block characters, and has no indent that all lines share.
// The map has the rules of like, whose letters keep their meaning. It has that level's format too, unless
// its letters suit the other one better. What lies outside its walls is spaces, also in a .ber.
func FromArt(text string, like *model.Level) (*model.Level, error) {
	if !IsArt(text) {
		return nil, errors.New("the text is not a drawing made of #")
	}
	rows := rowsOf(text)
	if err := model.CheckSize(widthOf(rows), len(rows)); err != nil {
		return nil, err
	}
	art := newArt(rows)
	level, unknown := art.read(like)
	other := &model.Level{Format: model.Ber, Rules: like.Rules}
	if like.Format == model.Ber {
		other.Format = model.Cub
	}
	if otherLevel, otherUnknown := art.read(other); otherUnknown < unknown {
		return otherLevel, nil
	}
	return level, nil
}

// IsArt reports whether a text is drawn with wall signs. A map with a stray # is not, nor are words with one, nor a whole .cub.
func IsArt(text string) bool {
	walls, others := 0, 0
	for _, sign := range text {
		switch {
		case strings.ContainsRune(wallSigns, sign):
			walls++
		case !strings.ContainsRune(floorSigns+"0 \t\r\n\uFE0F", sign):
			others++
		}
	}
	return walls > others && !textureLine.MatchString(text)
}

var textureLine = regexp.MustCompile(`(?m)^\s*(NO|SO|WE|EA)\s`)

func rowsOf(text string) (rows [][]rune) {
	const tabWidth = 4
	for line := range strings.Lines(text) {
		var row []rune
		for _, sign := range strings.TrimRight(line, " \t\r\n") {
			switch sign {
			case '\uFE0F': // It only asks for the sign before it to be drawn as an emoji.
			case '\t':
				row = append(row, []rune(strings.Repeat(" ", tabWidth-len(row)%tabWidth))...)
			default:
				row = append(row, sign)
			}
		}
		rows = append(rows, row)
	}
	for len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	return withSingleColumns(withFirstRowInLine(rows))
}

func widthOf(rows [][]rune) (width int) {
	for _, row := range rows {
		width = max(width, len(row))
	}
	return width
}

// withFirstRowInLine mends an indented rectangle that was selected from its first sign, and so without the indent of its first row.
func withFirstRowInLine(rows [][]rune) [][]rune {
	indent := widthOf(rows) - len(rows[0])
	mended := [][]rune{rows[0]}
	for _, row := range rows[1:] {
		if len(row) != indent+len(rows[0]) || slices.IndexFunc(row, func(sign rune) bool { return sign != ' ' }) != indent {
			return rows
		}
		mended = append(mended, row[indent:])
	}
	if len(mended) < 3 {
		return rows
	}
	return mended
}

// withSingleColumns halves art that takes two columns for a cell so as to look square: "██  ██", or "# . #".
func withSingleColumns(rows [][]rune) [][]rune {
	doubled, spaced, hasBlocks, varies := true, true, false, false
	halves := make([][]rune, len(rows))
	for y, row := range rows {
		for pair := range slices.Chunk(row, 2) {
			doubled = doubled && len(pair) == 2 && pair[0] == pair[1]
			spaced = spaced && (len(pair) == 1 || pair[1] == ' ')
			hasBlocks = hasBlocks || strings.ContainsRune(blockSigns, pair[0])
			halves[y] = append(halves[y], pair[0])
		}
		varies = varies || !slices.Equal(row, rows[0])
	}
	if doubled && hasBlocks || spaced && varies { // Spaced rows that are all alike are stripes.
		return halves
	}
	return rows
}

// art is a drawing. A row that is short goes on with spaces.
type art struct {
	rows    [][]rune
	size    image.Point
	outside *flood
}

func newArt(rows [][]rune) *art {
	a := &art{rows: rows, size: image.Pt(widthOf(rows), len(rows))}
	a.outside = newFlood(a.size, func(c model.Cell) bool { return a.at(c) == ' ' })
	open, outside := 0, 0
	for i := range a.size.X * a.size.Y {
		cell := cellAt(i, a.size)
		if isOnEdge(cell, a.size) {
			outside += a.outside.spread(cell)
		}
		if !strings.ContainsRune(wallSigns, a.at(cell)) {
			open++
		}
	}
	hasZeros := slices.ContainsFunc(rows, func(row []rune) bool { return slices.Contains(row, '0') })
	switch {
	case hasZeros: // It is written as a map file is, where a space is never floor.
		for i := range a.size.X * a.size.Y {
			a.outside.spread(cellAt(i, a.size))
		}
	case 4*outside > 3*open: // The walls enclose little, as in lettering or a maze with a way in, so all spaces are floor.
		clear(a.outside.reached)
	}
	return a
}

func (a *art) at(c model.Cell) rune {
	if row := a.rows[c.Y]; c.X < len(row) {
		return row[c.X]
	}
	return ' '
}

// read returns the art in the letters of a level, and the number of signs that mean nothing there.
func (a *art) read(like *model.Level) (level *model.Level, unknown int) {
	legend := like.Legend()
	level = model.Build(like.Format, a.size.X, a.size.Y, func(c model.Cell) model.Tile {
		switch sign := a.at(c); {
		case a.outside.has(c):
			return emptyTile
		case sign == ' ':
			return floorTile
		case legend.Role(model.Tile(sign)) != model.Unknown:
			return model.Tile(sign)
		case strings.ContainsRune(wallSigns, sign):
			return wallTile
		case strings.ContainsRune(floorSigns, sign):
			return floorTile
		case sign == '@':
			return legend.Tile(model.Spawn)
		}
		unknown++
		return model.Tile(a.at(c))
	})
	return like.WithMap(level), unknown
}

// WithoutSpaces returns a .ber with walls where art has left spaces, and a .cub as it is.
func WithoutSpaces(level *model.Level) *model.Level {
	if level.Format != model.Ber {
		return level
	}
	return level.WithMap(model.Build(model.Ber, level.Width, level.Height(), func(c model.Cell) model.Tile {
		if tile := level.At(c); tile != emptyTile && tile != model.NoTile {
			return tile
		}
		return wallTile
	}))
}
