package testpack

import (
	"slices"
	"strings"

	"cubber/model"
)

// draft is a map file as lines of text, which can be broken in ways that a level cannot.
// It starts from a valid level, so a byte of a row is a cell. Its slices are never written to.
type draft struct {
	header, rows   []string // the header includes the blank line below it
	bom, lineEnd   string
	noFinalNewline bool
	texture        *textureFile
}

func draftOf(level *model.Level) draft {
	d := draft{lineEnd: "\n", noFinalNewline: level.NoFinalNewline}
	if level.Rules.Spelling.CRLF {
		d.lineEnd = "\r\n"
	}
	for line := range level.FileLines() {
		if text := string(line.AppendText(nil)); line.Row != nil {
			d.rows = append(d.rows, text)
		} else {
			d.header = append(d.header, text)
		}
	}
	return d
}

func (d draft) bytes() []byte {
	lines := slices.Concat(d.header, d.rows)
	// A blank last line needs its newline, or it would vanish.
	if len(lines) > 0 && (!d.noFinalNewline || lines[len(lines)-1] == "") {
		lines = append(lines, "")
	}
	return []byte(d.bom + strings.Join(lines, d.lineEnd))
}

func (d draft) withRows(rows []string) draft {
	d.rows = rows
	return d
}

func (d draft) withHeader(lines ...string) draft {
	d.header = lines
	return d
}

func (d draft) width() (width int) {
	for _, row := range d.rows {
		width = max(width, len(row))
	}
	return width
}

// at gives a space for what is outside.
func (d draft) at(c model.Cell) byte {
	if c.Y < 0 || c.Y >= len(d.rows) || c.X < 0 || c.X >= len(d.rows[c.Y]) {
		return ' '
	}
	return d.rows[c.Y][c.X]
}

func (d draft) withRow(y int, row string) draft {
	return d.withRows(slices.Replace(slices.Clone(d.rows), y, y+1, row))
}

func (d draft) withTile(c model.Cell, tile string) draft {
	row := d.rows[c.Y]
	return d.withRow(c.Y, strings.TrimRight(row[:c.X]+tile+row[c.X+1:], " "))
}

func (d draft) withEachRow(change func(row string) string) draft {
	rows := make([]string, len(d.rows))
	for y, row := range d.rows {
		rows[y] = change(row)
	}
	return d.withRows(rows)
}

// replacing puts tile in the place of each of the letters.
func (d draft) replacing(letters string, tile rune) draft {
	return d.withEachRow(func(row string) string {
		for _, letter := range letters {
			row = strings.ReplaceAll(row, string(letter), string(tile))
		}
		return row
	})
}

func (d draft) mirrored() draft {
	width := d.width()
	return d.withEachRow(func(row string) string {
		tiles := []byte(row + strings.Repeat(" ", width-len(row)))
		slices.Reverse(tiles)
		return strings.TrimRight(string(tiles), " ")
	})
}

func (d draft) upsideDown() draft {
	d.rows = slices.Clone(d.rows)
	slices.Reverse(d.rows)
	return d
}

// lineOf returns the index of an element's line, which the header must have.
func (d draft) lineOf(id model.Element) int {
	return slices.IndexFunc(d.header, func(line string) bool {
		lineID, _ := model.Line{Text: line}.Split()
		return lineID == id
	})
}

// withLines puts any number of lines in the place of an element's.
func (d draft) withLines(id model.Element, lines ...string) draft {
	i := d.lineOf(id)
	return d.withHeader(slices.Concat(d.header[:i], lines, d.header[i+1:])...)
}

func (d draft) withValue(value string, ids ...model.Element) draft {
	for _, id := range ids {
		d = d.withLines(id, strings.TrimSpace(string(id)+" "+value))
	}
	return d
}

// withoutPlacedSprites drops lines such as "SP a.xpm 2.5 1.5", whose place may be a wall in another map.
func (d draft) withoutPlacedSprites(rules model.Rules) draft {
	return d.withHeader(slices.DeleteFunc(slices.Clone(d.header), func(line string) bool {
		id, value := model.Line{Text: line}.Split()
		return rules.Kind(id, value) == model.MixedValue && len(strings.Fields(value)) > 2
	})...)
}
