package model

import (
	"cmp"
	"slices"
	"strings"
)

// MissingElements lists the lines that a .cub lacks: the subject's, those that
// its game requires, and those that a letter in its map needs.
func (l *Level) MissingElements() (missing []Element) {
	if l.Format != Cub {
		return nil
	}
	for _, id := range l.Rules.Elements() {
		if l.lineOf(id) >= 0 {
			continue
		}
		if _, needed := l.cellThatNeeds(id); needed || l.Rules.requires(id) {
			missing = append(missing, id)
		}
	}
	return missing
}

func (r Rules) requires(id Element) bool {
	h, _ := r.Header(id)
	return h.Required || slices.Contains(requiredElements(), id)
}

// cellThatNeeds returns a cell whose letter needs a header line.
func (l *Level) cellThatNeeds(id Element) (Cell, bool) {
	if !l.Rules.Allows(id, l.Is2020()) {
		return Cell{}, false
	}
	for _, tile := range l.Legend().custom {
		if !tile.NeedsHeader || tile.Header != id {
			continue
		}
		for y, row := range l.Rows {
			if x := slices.Index(row.Tiles, tile.Letter); x >= 0 {
				return Cell{x, y}, true
			}
		}
	}
	return Cell{}, false
}

const exampleColour = "90,60,30"

// DefaultValue returns a value for a line that is missing or wrong, or "" if none is known. It is the
// one in defaults, if that fits. A line that only this game wants as a texture otherwise gets the
// image of its bonus tile, or else the north wall's, which the game is sure to load.
func (l *Level) DefaultValue(id Element, defaults Scene) string {
	value, kind := defaults[id], l.Rules.Kind(id, "")
	_, declared := l.Rules.Header(id)
	isBonus := declared && !slices.Contains(requiredElements(), id)
	switch {
	case kind == ColourValue && isBonus:
		return cmp.Or(value, exampleColour)
	case kind != TextureValue || !isBonus && !id.IsColour() || len(l.Rules.paths(entry{id: id, value: value})) > 0:
		return value
	}
	var choices []string
	for _, tile := range l.Rules.Declared().Tiles {
		if tile.Header == id {
			choices = append(choices, tile.Frames...)
		}
	}
	north, _ := l.Value(NorthTexture)
	for _, path := range append(choices, north, defaults[NorthTexture]) {
		if LooksLikePath(path) && !strings.ContainsAny(path, blanks) {
			return path
		}
	}
	return ""
}

// WithNeededLines returns a .cub with its MissingElements added, and with paths for F and C
// if its game takes no colours. A line that has no DefaultValue stays as it is.
func (l *Level) WithNeededLines(defaults Scene) *Level {
	ids := l.MissingElements()
	for _, id := range []Element{FloorColour, CeilingColour} {
		if value, has := l.Value(id); has && l.Rules.Declared().SurfaceTexturesOnly && numbers.MatchString(value) {
			ids = append(ids, id)
		}
	}
	for _, id := range ids {
		if value := l.DefaultValue(id, defaults); value != "" {
			l = l.WithValue(id, value)
		}
	}
	return l
}
