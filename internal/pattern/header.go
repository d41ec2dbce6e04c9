// Package pattern makes a level take after the levels that a game has already, in its header and its spelling.
package pattern

import (
	"slices"
	"strconv"
	"strings"

	"cubber/model"
)

// WithHeader returns the level under the pattern's header. It leaves out the
// lines that give a place, which means nothing on another map.
func WithHeader(level, pattern *model.Level) *model.Level {
	next := *level
	next.Lines = nil
	for _, line := range pattern.Portable().Lines {
		if id, value := line.Split(); line.Before == 0 && id != "" && !givesPlace(id, value) {
			next.Lines = append(next.Lines, line)
		}
	}
	if next.Lines != nil {
		next.Lines = append(next.Lines, model.Line{})
	}
	return &next
}

// givesPlace is true of "SP barrel.xpm 2.5 1.5", and not of "SP 0 barrel.xpm" or "FOG 10 20 30".
func givesPlace(id model.Element, value string) bool {
	numbers := 0
	for word := range strings.FieldsSeq(value) {
		if _, err := strconv.ParseFloat(word, 64); err == nil {
			numbers++
		}
	}
	return !id.Known() && numbers >= 2 && model.LooksLikePath(value)
}

// Complete gives a .cub the pattern's lines that its rules demand and it lacks: required
// lines, the lines of its bonus letters, and paths for F and C. It also lists those lines.
func Complete(level, pattern *model.Level) (*model.Level, []model.Element) {
	var added []model.Element
	for _, id := range Lacking(level) {
		if value, has := pattern.Value(id); has && (!id.IsColour() || model.LooksLikePath(value)) {
			level, added = level.WithValue(id, value), append(added, id)
		}
	}
	return level, added
}

// Lacking lists the lines that a .cub's game demands beyond the subject, and that the level does not have in that form.
func Lacking(level *model.Level) (ids []model.Element) {
	if level.Format != model.Cub {
		return nil
	}
	declared := level.Rules.Declared()
	for _, id := range level.Rules.Elements() {
		value, has := level.Value(id)
		header, _ := level.Rules.Header(id)
		needsLine := func(tile model.CustomTile) bool {
			return tile.NeedsHeader && tile.Header == id && uses(level, tile.Letter)
		}
		if id.IsColour() && declared.SurfaceTexturesOnly && !model.LooksLikePath(value) ||
			!has && (header.Required || slices.ContainsFunc(declared.Tiles, needsLine)) {
			ids = append(ids, id)
		}
	}
	return ids
}

func uses(level *model.Level, letter model.Tile) bool {
	return slices.ContainsFunc(level.Rows, func(row model.Row) bool { return slices.Contains(row.Tiles, letter) })
}
