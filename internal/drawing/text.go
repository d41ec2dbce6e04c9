package drawing

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"cubber/model"
)

// MaxScale is the most cells that a stroke of a letter can be wide.
const MaxScale = 5

// FromText returns a text in capitals whose strokes are scale cells wide. Its lines are centred.
// It refuses a text with characters that the font lacks, and names them.
func FromText(text string, scale int) (*Walls, error) {
	if scale < 1 || scale > MaxScale {
		return nil, fmt.Errorf("the scale must be from 1 to %d", MaxScale)
	}
	var rows []string
	var lacking []rune
	width := 0
	for line := range strings.Lines(strings.TrimSpace(text)) {
		var glyphs []glyph
		for _, character := range strings.TrimSpace(line) {
			drawn, known := glyphsOf(character)
			if !known && !slices.Contains(lacking, character) && len(lacking) < mostNamed {
				lacking = append(lacking, character)
			}
			glyphs = append(glyphs, drawn...)
		}
		rows = append(append(rows, joined(glyphs)...), "")
		width = max(width, len(rows[len(rows)-2]))
	}
	switch {
	case len(lacking) > 0:
		return nil, fmt.Errorf("the font does not have these characters: %s", named(lacking))
	case width == 0:
		return nil, errors.New("type a word first")
	}
	size := image.Pt(width, len(rows)-1).Mul(scale)
	if err := model.CheckSize(size.X, size.Y); err != nil {
		return nil, err
	}
	return newWalls(size, func(c model.Cell) bool {
		row := rows[c.Y/scale]
		x := c.X/scale - (width-len(row))/2
		return x >= 0 && x < len(row) && row[x] == '#'
	}), nil
}

// joined returns the rows of glyphs that stand side by side, with a gap between them.
func joined(glyphs []glyph) []string {
	rows, parts := make([]string, glyphHeight), make([]string, len(glyphs))
	for y := range rows {
		for i, g := range glyphs {
			parts[i] = g[y]
		}
		rows[y] = strings.Join(parts, ".")
	}
	return rows
}

// mostNamed keeps the message about lacking characters to a line or two.
const mostNamed = 8

func named(characters []rune) string {
	var names []string
	for _, character := range characters {
		names = append(names, fmt.Sprintf("%q", character))
	}
	return strings.Join(names, ", ")
}
