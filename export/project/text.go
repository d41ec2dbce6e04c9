package project

import (
	"bytes"
	"fmt"
	"slices"
)

// Parse reads the text of a cubber.toml. Its errors start with a line number and a colon.
func Parse(text []byte) (Settings, error) { return parse(bytes.TrimPrefix(text, []byte(bom))) }

// Format returns the text of a new cubber.toml with the settings.
func Format(s Settings) ([]byte, error) {
	text, err := patched(fmt.Appendf(nil, "version = %d\n", version), Settings{}, s)
	if err != nil {
		return nil, err
	}
	return withDefaults(text, s.statedDefaults), nil
}

// withDefaults adds the keys that a text lacks, although their values are the defaults.
func withDefaults(content []byte, stated entries) []byte {
	text, _ := bytes.CutPrefix(content, []byte(bom))
	l := layoutOf(text)
	for _, e := range stated {
		if tableIsGone := e.key.declares() && l.lacks(e.key.parent()); !tableIsGone && l.lacks(e.key) {
			l = l.set(e.key, e.value)
		}
	}
	return slices.Concat(content[:len(content)-len(text)], l.text)
}

// Complete returns the text of a cubber.toml with the keys that it lacks added from found.
// Its other keys and its comments stay.
func Complete(text []byte, found Settings) ([]byte, error) {
	stored, err := Parse(text)
	if err != nil {
		return nil, err
	}
	if text, err = patched(text, stored, stored.Or(found)); err != nil {
		return nil, err
	}
	return withDefaults(text, found.statedDefaults), nil
}

// patched is patch for a whole file, which may start with a byte-order mark.
func patched(content []byte, old, next Settings) ([]byte, error) {
	if err := next.Check(); err != nil {
		return nil, err
	}
	text, hasMark := bytes.CutPrefix(content, []byte(bom))
	text, err := patch(text, old, next)
	if hasMark && err == nil {
		text = append([]byte(bom), text...)
	}
	return text, err
}
