package project

import (
	"maps"
	"slices"
	"strings"

	"cubber/internal/soundname"
)

// Sounds are the paths of a game's own WAV files, by their keys in the [sounds] table.
type Sounds map[string]string

func soundKey(name string) key { return key{"sounds", name} }

// or returns a copy with its gaps filled from found.
func (s Sounds) or(found Sounds) Sounds {
	if len(found) == 0 {
		return maps.Clone(s)
	}
	both := maps.Clone(found)
	maps.Copy(both, s)
	return both
}

func (s Sounds) withPaths(change func(string) string) Sounds {
	changed := maps.Clone(s)
	for name, path := range s {
		changed[name] = change(path)
	}
	return changed
}

func (e *entries) addSounds(sounds Sounds) {
	for _, name := range soundname.All() {
		e.addText(soundKey(string(name)), sounds[string(name)])
	}
}

func (m *mistakes) checkSounds(sounds Sounds) {
	var known []string
	for _, name := range soundname.All() {
		known = append(known, string(name))
	}
	for _, name := range slices.Sorted(maps.Keys(sounds)) {
		m.require(slices.Contains(known, name), soundKey(name), "%s is not a known key; choose from %s", strings.Join(known, ", "))
		m.checkLine(soundKey(name), sounds[name])
	}
}
