package mend

import (
	"encoding/hex"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"cubber/model"
)

// usualResolution stands in where the defaults have none, as only the 2020 dialect needs one.
const usualResolution = "1280 720"

func isValidLine(rules model.Rules, line model.Line) bool {
	id, value := line.Split()
	return isValidValue(rules, id, value)
}

func isValidValue(rules model.Rules, id model.Element, value string) bool {
	var err error
	switch kind := rules.Kind(id, value); {
	case kind == model.ColourValue:
		_, err = model.ParseColour(value)
	case id == model.Resolution:
		_, _, err = model.ParseResolution(value)
	case kind == model.TextValue:
		return true
	case kind.HasPaths():
		alone := model.Level{Rules: rules, Lines: []model.Line{{Text: string(id) + " " + value}}}
		return len(alone.Paths()) > 0 && !strings.ContainsFunc(value, isControl)
	}
	return err == nil && !isBlank(value) && !strings.ContainsFunc(value, isControl)
}

func isControl(r rune) bool { return unicode.IsControl(r) && r != '\t' }

// fixValues rewrites each wrong value as what it seems to mean, or else as the default.
func fixValues(t task, l *model.Level) (*model.Level, error) {
	l = t.fixOptionalLines(l)
	for _, id := range model.Elements() {
		value, has := l.Value(id)
		if !has || !t.hasElement(id) || isValidValue(l.Rules, id, value) {
			continue
		}
		hasDefault := isValidValue(l.Rules, id, t.defaults[id])
		switch meant := guessValue(l.Rules, id, value); {
		case isValidValue(l.Rules, id, meant):
			l = l.WithValue(id, meant)
		case id == model.Resolution && !hasDefault:
			l = l.WithValue(id, usualResolution)
		case id == model.SpriteTexture && !hasDefault:
			l = l.Without(id) // The line may be absent, but not empty.
		default:
			var err error
			if l, err = useDefault(id)(t, l); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
}

// fixOptionalLines fixes bonus header lines and the allowed repeats of the subject's lines, or else deletes them.
func (t task) fixOptionalLines(l *model.Level) *model.Level {
	var lines []model.Line
	seen := map[model.Element]bool{}
	for _, line := range l.Lines {
		id, value := line.Split()
		_, declared := l.Rules.Header(id)
		optional := declared && (!id.Known() || seen[id])
		seen[id] = true
		if optional && t.hasElement(id) && !isValidValue(l.Rules, id, value) {
			line.Text = string(id) + " " + guessValue(l.Rules, id, value)
			if !isValidLine(l.Rules, line) {
				continue
			}
		}
		lines = append(lines, line)
	}
	return withLines(l, lines)
}

// guessValue returns what a wrong value seems to mean, or nothing.
func guessValue(rules model.Rules, id model.Element, value string) string {
	if rules.Kind(id, value).HasPaths() {
		return strings.Join(strings.FieldsFunc(value, isControl), "")
	}
	if id == model.Resolution {
		if n := firstNumbers(value, 2); n != nil {
			return fmt.Sprintf("%d %d", n[0], n[1])
		}
		return ""
	}
	if digits, isHex := strings.CutPrefix(value, "#"); isHex {
		if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
			return model.Colour{R: rgb[0], G: rgb[1], B: rgb[2]}.String()
		}
	}
	if n := firstNumbers(value, 3); n != nil && !model.LooksLikePath(value) { // The digits in a path are no colour.
		return fmt.Sprintf("%d,%d,%d", min(n[0], 255), min(n[1], 255), min(n[2], 255))
	}
	return ""
}

// The first reading knows signs and fractions. If it finds too few numbers, as in
// "220.100.30", the second takes every run of digits.
var numberReadings = []*regexp.Regexp{
	regexp.MustCompile(`((?:\B-)?\d+)(?:\.\d+)?`),
	regexp.MustCompile(`(\d+)`),
}

// firstNumbers reads count numbers out of any text, negative ones as 0. It returns nil if there are fewer.
func firstNumbers(text string, count int) []int64 {
	for _, reading := range numberReadings {
		var numbers []int64
		for _, match := range reading.FindAllStringSubmatch(text, count) {
			n, _ := strconv.ParseInt(match[1], 10, 32) // A number out of range gives the nearest one.
			numbers = append(numbers, max(n, 0))
		}
		if len(numbers) == count {
			return numbers
		}
	}
	return nil
}
