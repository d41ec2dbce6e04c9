package command

import (
	"maps"
	"slices"
)

// Load takes the user's keys from the preferences. What this release cannot use is ignored, but kept.
func (m *Keymap) Load(stored map[string][]string) {
	m.chosen = maps.Clone(stored)
	m.changed()
}

func (m *Keymap) userChose() {
	m.changed()
	if m.OnChosen != nil {
		m.OnChosen(maps.Clone(m.chosen))
	}
}

// choice returns the user's keys for an action, and the stored ones that are of no use. If there are only those, the defaults hold.
func (m *Keymap) choice(action Action) (keys []Key, unusable []string, isChosen bool) {
	texts, isStored := m.chosen[string(action.ID)]
	for _, text := range texts {
		if key, ok := parseKey(text); ok && m.Refusal(action, key) == "" {
			keys = append(keys, key)
		} else {
			unusable = append(unusable, text)
		}
	}
	return keys, unusable, isStored && (len(keys) > 0 || len(unusable) == 0)
}

func (m *Keymap) choose(action Action, keys []Key) {
	_, unusable, _ := m.choice(action)
	texts := []string{}
	for _, key := range keys {
		texts = append(texts, key.String())
	}
	if len(keys) > 0 { // Alone, they would bring the defaults back.
		texts = append(texts, unusable...)
	}
	if m.chosen == nil {
		m.chosen = map[string][]string{}
	}
	m.chosen[string(action.ID)] = texts
	if len(unusable) == 0 && slices.Equal(keys, m.defaults(action)) {
		delete(m.chosen, string(action.ID))
	}
}

// Bind gives an action new keys, and takes them from the actions that they clash with.
// A default key goes back to its action once no other one has it.
func (m *Keymap) Bind(id ID, keys ...Key) {
	m.FollowLayout()
	m.free(id, keys)
	m.choose(m.Find(id), keys)
	m.userChose()
}

// free takes keys from the user's other choices. Defaults give way by themselves.
func (m *Keymap) free(id ID, keys []Key) {
	for _, key := range keys {
		for _, other := range m.Clashes(id, key) {
			if own, _, isChosen := m.choice(other); isChosen {
				m.choose(other, slices.DeleteFunc(own, func(k Key) bool { return m.same(k, key) }))
			}
		}
	}
}

// Clashes lists the other actions that have a key at a time when this one would need it.
func (m *Keymap) Clashes(id ID, key Key) []Action {
	return slices.DeleteFunc(m.owners(key, m.Find(id).Context), func(other Action) bool { return other.ID == id })
}

// Has reports whether a key is one of an action's.
func (m *Keymap) Has(id ID, key Key) bool {
	return slices.ContainsFunc(m.Keys(id), func(own Key) bool { return m.same(own, key) })
}

// untouched returns the keymap without the user's choices.
func (m *Keymap) untouched() *Keymap {
	return &Keymap{Keyboard: m.Keyboard, Mac: m.Mac, commands: m.commands}
}

// Defaults returns the keys that Reset gives an action.
func (m *Keymap) Defaults(id ID) []Key { return m.untouched().Keys(id) }

// Changed returns the actions whose keys in force are not their defaults.
func (m *Keymap) Changed() map[ID]bool {
	plain, changed := m.untouched(), map[ID]bool{}
	for _, action := range m.Actions() {
		if !slices.Equal(m.Keys(action.ID), plain.Keys(action.ID)) {
			changed[action.ID] = true
		}
	}
	return changed
}

// Reset gives an action its default keys, and takes them from the actions that they clash with.
func (m *Keymap) Reset(id ID) {
	m.free(id, m.Defaults(id))
	delete(m.chosen, string(id))
	m.userChose()
}

// ResetAll gives every action its default keys.
func (m *Keymap) ResetAll() {
	for _, action := range m.Actions() {
		delete(m.chosen, string(action.ID))
	}
	m.userChose()
}
