package mend

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"cubber/model"
)

// required lists the elements that every .cub must have.
func required() []model.Element {
	return slices.DeleteFunc(model.Elements(), func(id model.Element) bool {
		return id == model.Resolution || id == model.SpriteTexture
	})
}

// settleStrangers renames the lines that misspell a missing element, and
// deletes other lines with an unknown identifier.
func settleStrangers(t task, l *model.Level) (*model.Level, error) {
	scene, is2020 := l.Scene(), l.Is2020()
	missing := slices.DeleteFunc(required(), func(id model.Element) bool { _, has := scene[id]; return has })
	var lines []model.Line
	for at := range l.FileLines() {
		if at.Line == nil {
			continue
		}
		line := *at.Line
		if id, _ := line.Split(); id != "" && !l.Rules.Allows(id, is2020) {
			var meant model.Element
			meant, missing = claim(id, missing)
			if t.hasLine(at.Number) {
				if meant == "" {
					continue
				}
				line.Text = t.renamed(line, meant)
			}
		}
		lines = append(lines, line)
	}
	return withLines(l, lines), nil
}

// claim takes from missing the element that id starts with, in any case.
func claim(id model.Element, missing []model.Element) (meant model.Element, rest []model.Element) {
	for i, known := range missing {
		if len(id) >= len(known) && strings.EqualFold(string(id[:len(known)]), string(known)) {
			return known, slices.Delete(missing, i, i+1)
		}
	}
	return "", missing
}

// renamed turns "north: a.xpm" and "NOa.xpm" alike into "NO a.xpm".
func (t task) renamed(line model.Line, meant model.Element) string {
	const separators = ":=\u00A0" + blanks // a Mac types the no-break space for Option+Space
	text := strings.Trim(line.Text, blanks)
	value := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '_' })
	if value != "" && strings.IndexAny(value, separators) != 0 { // the letters run on into the value
		value = text[len(meant):]
	}
	value = strings.TrimLeft(value, separators)
	if meant.IsTexture() && !strings.ContainsAny(value, "./") { // "WE 101" would read as a row
		value = t.defaults[meant]
	}
	return strings.TrimSpace(string(meant) + " " + value)
}

// dropDuplicates keeps an element's first sound line, or its first if none is sound.
func dropDuplicates(t task, l *model.Level) (*model.Level, error) {
	kept := map[model.Element]int{}
	for i, line := range l.Lines {
		id, _ := line.Split()
		if !l.Rules.Knows(id) || l.Rules.Repeats(id) || !t.hasElement(id) {
			continue
		}
		if earlier, seen := kept[id]; !seen || isSoundLine(l.Rules, line) && !isSoundLine(l.Rules, l.Lines[earlier]) {
			kept[id] = i
		}
	}
	var lines []model.Line
	for i, line := range l.Lines {
		id, _ := line.Split()
		if at, judged := kept[id]; !judged || at == i {
			lines = append(lines, line)
		}
	}
	return withLines(l, lines), nil
}

func addMissing(t task, l *model.Level) (*model.Level, error) {
	var steps []step
	for _, id := range required() {
		if _, has := l.Value(id); !has {
			steps = append(steps, useDefault(id))
		}
	}
	return t.run(l, steps...)
}

func useDefault(id model.Element) step {
	return func(t task, l *model.Level) (*model.Level, error) {
		if !isSound(l.Rules, id, t.defaults[id]) {
			return nil, fmt.Errorf("there is no default for the %s", id.Meaning())
		}
		for at := range l.FileLines() { // of a repeated element, only the problem's line is at fault
			if at.Line == nil || at.Number != t.line {
				continue
			}
			if own, _ := at.Line.Split(); own == id {
				return withValueOn(l, at.Line, t.defaults[id]), nil
			}
		}
		return l.WithValue(id, t.defaults[id]), nil
	}
}
