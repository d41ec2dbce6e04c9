// Package export reads and writes .ber and .cub files, checks them together
// with their textures, and converts between the two formats.
//
// Decode and Encode keep a file's bytes. Prepare and WriteFiles export a level
// for a game, and AppearanceOf gathers the images that it is drawn with.
package export

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"cubber/model"
)

// MaxFileSize is the largest map file that is read, in bytes.
const MaxFileSize = 32 << 20

// maxTextLines bounds the lines outside the map, which would otherwise take
// far more memory than the file does.
const maxTextLines = 65_535

// Decode reads any text, however broken, as a level of the format; with no
// format, as the one that it looks like. Encode gives the same bytes back.
// It fails only for what is not text or is over a limit.
func Decode(data []byte, format model.Format) (*model.Level, error) {
	if len(data) > MaxFileSize {
		return nil, errTooLarge
	}
	text, encoding, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	var lines []model.Line
	for line := range splitLines(text) {
		lines = append(lines, line)
		if len(lines) > model.MaxSide+maxTextLines {
			return nil, fmt.Errorf("it has too many lines: the limit is 65,535 rows of map and 65,535 other lines")
		}
	}
	if format == "" {
		format = guessFormat(lines)
	}
	findRows := berRows
	if format == model.Cub {
		findRows = cubRows
	}
	level := &model.Level{Format: format, Encoding: encoding}
	level.NoFinalNewline = len(lines) > 0 && lines[len(lines)-1].End == model.UsualEnd
	if err := fill(level, lines, findRows(lines)); err != nil {
		return nil, err
	}
	return level, nil
}

// fill gives the level its rows and other lines. It measures them first, so that a map that is too large takes no memory.
func fill(level *model.Level, lines []model.Line, isRow []bool) error {
	height := 0
	for i, line := range lines {
		if isRow[i] {
			height++
			level.Width = max(level.Width, utf8.RuneCountInString(strings.TrimRight(line.Text, blanks)))
		}
	}
	if err := model.CheckSize(level.Width, height); err != nil {
		return fmt.Errorf("the map is too large: %w", err)
	}
	if len(lines)-height > maxTextLines {
		return fmt.Errorf("it has %d lines outside the map, and the limit is 65,535", len(lines)-height)
	}
	level.Rows = make([]model.Row, 0, height)
	for i, line := range lines {
		if isRow[i] {
			tiles := strings.TrimRight(line.Text, blanks)
			level.Rows = append(level.Rows, model.Row{Tiles: model.ParseTiles(tiles), Tail: strings.Clone(line.Text[len(tiles):]), End: line.End})
			continue
		}
		line.Text = strings.Clone(line.Text) // The copy lets the file's text be freed.
		line.Before = len(level.Rows)
		if line.Before == height && height > 0 {
			line.Before = model.AfterMap
		}
		level.Lines = append(level.Lines, line)
	}
	return nil
}

// splitLines yields each line with its end. An unfinished last line has none.
func splitLines(text string) iter.Seq[model.Line] {
	return func(yield func(model.Line) bool) {
		for text != "" {
			line, next := model.Line{Text: text}, len(text)
			if i := strings.IndexAny(text, "\r\n"); i >= 0 {
				switch {
				case text[i] == '\n':
					line.End = model.LF
				case strings.HasPrefix(text[i:], "\r\n"):
					line.End = model.CRLF
				default:
					line.End = model.CR
				}
				line.Text, next = text[:i], i+len(endText(line.End))
			}
			text = text[next:]
			if !yield(line) {
				return
			}
		}
	}
}
