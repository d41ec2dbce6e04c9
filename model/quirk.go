package model

import (
	"slices"
	"strings"
)

// Quirk is a departure from the portable spelling that the subject allows and
// games accept. It is not a Problem, not even a warning, but Portable removes it.
type Quirk string

// The quirks, which only a .cub can have.
const (
	HeaderOrder   Quirk = "header-order"   // the lines are not in the subject's order
	HeaderSpacing Quirk = "header-spacing" // more than one space between the parts
	LeadingZeros  Quirk = "leading-zeros"  // in a colour
	BlankLines    Quirk = "blank-lines"    // a blank line anywhere but the one between header and map, or that one missing
)

// Quirks lists the level's quirks in alphabetical order.
func (l *Level) Quirks() []Quirk {
	if l.Format != Cub {
		return nil
	}
	var quirks []Quirk
	note := func(quirk Quirk, present bool) {
		if present && !slices.Contains(quirks, quirk) {
			quirks = append(quirks, quirk)
		}
	}
	hasHeader, hasMap, rank, gap := false, false, 0, 0
	for line := range l.FileLines() {
		switch {
		case line.Row != nil:
			if hasHeader && !hasMap {
				note(BlankLines, gap != 1)
			} else {
				note(BlankLines, gap != 0)
			}
			hasMap, gap = true, 0
		case line.Line.isBlank():
			gap++
		default:
			e := line.Line.element()
			note(BlankLines, gap != 0)
			if e.id.Known() {
				note(HeaderOrder, !hasMap && e.id.rank() < rank)
				rank = e.id.rank()
			}
			note(HeaderSpacing, e.hasExtraSpace(l.Rules))
			note(LeadingZeros, e.hasLeadingZeros(l.Rules))
			hasHeader, gap = true, 0
		}
	}
	note(BlankLines, gap != 0)
	slices.Sort(quirks)
	return quirks
}

func (e entry) hasExtraSpace(rules Rules) bool {
	hasParts := e.id == Resolution || len(rules.paths(e)) > 1 || rules.Kind(e.id, e.value) == MixedValue
	return e.idAt > 0 || rules.Knows(e.id) && e.valueAt > len(e.id)+1 || hasParts && strings.Contains(e.value, "  ")
}

func (e entry) hasLeadingZeros(rules Rules) bool {
	colour, err := ParseColour(e.value)
	return rules.Kind(e.id, e.value) == ColourValue && err == nil && colour.String() != strings.Join(fields(e.value), "")
}
