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

// fixUnknownLines renames the lines that misspell a missing element, and
// deletes other lines with an unknown identifier.
func fixUnknownLines(t task, l *model.Level) (*model.Level, error) {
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
			meant, missing = takeMisspelt(id, missing)
			if t.hasLine(at.Number) || id == t.undeclared {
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

// takeMisspelt takes from missing the element that id starts with, in any case.
func takeMisspelt(id model.Element, missing []model.Element) (meant model.Element, rest []model.Element) {
	for i, known := range missing {
		if len(id) >= len(known) && strings.EqualFold(string(id[:len(known)]), string(known)) {
			return known, slices.Delete(missing, i, i+1)
		}
	}
	return "", missing
}

// renamed turns "north: a.xpm" and "NOa.xpm" alike into "NO a.xpm".
func (t task) renamed(line model.Line, meant model.Element) string {
	const separators = ":=\u00A0" + blanks // On a Mac, Option+Space types the no-break space.
	text := strings.Trim(line.Text, blanks)
	value := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '_' })
	if value != "" && strings.IndexAny(value, separators) != 0 { // Nothing separates the identifier from the value.
		value = text[len(meant):]
	}
	value = strings.TrimLeft(value, separators)
	if meant.IsTexture() && !strings.ContainsAny(value, "./") { // "WE 101" would read as a row.
		value = t.defaults[meant]
	}
	return strings.TrimSpace(string(meant) + " " + value)
}

// deleteDuplicates keeps an element's first valid line, or its first if none is valid.
func deleteDuplicates(t task, l *model.Level) (*model.Level, error) {
	kept := map[model.Element]int{}
	for i, line := range l.Lines {
		id, _ := line.Split()
		if !l.Rules.Knows(id) || l.Rules.Repeats(id) || !t.hasElement(id) {
			continue
		}
		if earlier, seen := kept[id]; !seen || isValidLine(l.Rules, line) && !isValidLine(l.Rules, l.Lines[earlier]) {
			kept[id] = i
		}
	}
	var lines []model.Line
	for i, line := range l.Lines {
		id, _ := line.Split()
		if at, affected := kept[id]; !affected || at == i {
			lines = append(lines, line)
		}
	}
	return withLines(l, lines), nil
}

func addMissing(t task, l *model.Level) (*model.Level, error) {
	var steps []step
	for _, id := range l.MissingElements() {
		steps = append(steps, useDefault(id))
	}
	if _, has := l.Value(model.SpriteTexture); !has && l.Is2020() && isError(l, model.MissingSprite) {
		steps = append(steps, useDefault(model.SpriteTexture))
	}
	return t.run(l, steps...)
}

func useDefault(id model.Element) step {
	return func(t task, l *model.Level) (*model.Level, error) {
		value := l.DefaultValue(id, t.defaults)
		if value == "" || !isValidValue(l.Rules, id, value) {
			return nil, fmt.Errorf("there is no default value for the %s", l.Rules.Meaning(id, ""))
		}
		for at := range l.FileLines() { // If the element repeats, only the problem's line is wrong.
			if at.Line == nil || at.Number != t.line {
				continue
			}
			if lineID, _ := at.Line.Split(); lineID == id {
				return withValueOn(l, at.Line, value), nil
			}
		}
		return l.WithValue(id, value), nil
	}
}
