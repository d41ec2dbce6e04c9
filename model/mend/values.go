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

func isSoundLine(rules model.Rules, line model.Line) bool {
	id, value := line.Split()
	return isSound(rules, id, value)
}

func isSound(rules model.Rules, id model.Element, value string) bool {
	var err error
	switch kind := rules.Kind(id, value); {
	case kind == model.ColourValue:
		_, err = model.ParseColour(value)
	case id == model.Resolution:
		_, _, err = model.ParseResolution(value)
	case kind == model.TextValue:
		return true
	}
	return err == nil && !isBlank(value) && !strings.ContainsFunc(value, isControl)
}

func isControl(r rune) bool { return unicode.IsControl(r) && r != '\t' }

// repairValues rewrites each faulty value as what it seems to mean, or else as the default.
func repairValues(t task, l *model.Level) (*model.Level, error) {
	l = t.repairOptionalLines(l)
	for _, id := range model.Elements() {
		value, has := l.Value(id)
		if !has || !t.hasElement(id) || isSound(l.Rules, id, value) {
			continue
		}
		hasDefault := isSound(l.Rules, id, t.defaults[id])
		switch meant := salvage(l.Rules, id, value); {
		case isSound(l.Rules, id, meant):
			l = l.WithValue(id, meant)
		case id == model.Resolution && !hasDefault:
			l = l.WithValue(id, usualResolution)
		case id == model.SpriteTexture && !hasDefault:
			l = l.Without(id) // it may be absent, but not empty
		default:
			var err error
			if l, err = useDefault(id)(t, l); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
}

// repairOptionalLines mends the game's own lines and its repeats of the subject's, or else deletes them.
func (t task) repairOptionalLines(l *model.Level) *model.Level {
	var lines []model.Line
	seen := map[model.Element]bool{}
	for _, line := range l.Lines {
		id, value := line.Split()
		_, declared := l.Rules.Header(id)
		optional := declared && (!id.Known() || seen[id])
		if seen[id] = true; optional && t.hasElement(id) && !isSound(l.Rules, id, value) {
			if line.Text = string(id) + " " + salvage(l.Rules, id, value); !isSoundLine(l.Rules, line) {
				continue
			}
		}
		lines = append(lines, line)
	}
	return withLines(l, lines)
}

// salvage returns what a faulty value seems to mean, or nothing.
func salvage(rules model.Rules, id model.Element, value string) string {
	if rules.Kind(id, value) == model.TextureValue {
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
	if n := firstNumbers(value, 3); n != nil && !model.LooksLikePath(value) { // some games take a texture in place of a colour
		return fmt.Sprintf("%d,%d,%d", min(n[0], 255), min(n[1], 255), min(n[2], 255))
	}
	return ""
}

// A minus is a sign unless it joins two numbers, and a dot starts a fraction unless too few are left.
var numberReadings = []*regexp.Regexp{
	regexp.MustCompile(`((?:\B-)?\d+)(?:\.\d+)?`),
	regexp.MustCompile(`(\d+)`),
}

// firstNumbers reads count numbers out of any text, negative ones as 0. It returns nil if there are fewer.
func firstNumbers(text string, count int) []int64 {
	for _, reading := range numberReadings {
		var numbers []int64
		for _, match := range reading.FindAllStringSubmatch(text, count) {
			n, _ := strconv.ParseInt(match[1], 10, 32) // out of range, it gives the nearest
			numbers = append(numbers, max(n, 0))
		}
		if len(numbers) == count {
			return numbers
		}
	}
	return nil
}
