package command

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"cubber/editor/native"
)

// Context is a set of situations in which a key works. Two actions may share a key if they have no situation in common.
type Context uint8

// The situations.
const (
	OnLevel    Context = 1 << iota // A level is in front in the editor.
	OnOtherTab                     // Another kind of tab is, such as the workshop.
	Playing                        // The user plays a play-test.
	Watching                       // The solution plays.
	InEffects                      // The play-test's effects panel shows.

	inEditor   = OnLevel | OnOtherTab
	inPlayTest = Playing | Watching | InEffects
	steering   = Playing | InEffects
)

// Action is whatever can have keys: a command, or something that the play-test does.
type Action struct {
	ID       ID
	Group    string
	Label    string
	Defaults []Key
	Context  Context
	ByPlace  bool // Its defaults name places on a US keyboard, so that WASD is ZQSD on AZERTY.
}

// InPlayTest reports whether the action is the play-test's. Its keys then have no modifiers.
func (a Action) InPlayTest() bool { return a.Context&inPlayTest != 0 }

// Keymap says which key does what. Its zero value has the play-test's default keys, on a US keyboard.
type Keymap struct {
	Keyboard native.Keyboard // It may be nil.
	Mac      bool
	OnChosen func(stored map[string][]string) // It gets what the preferences must keep, and may be nil.

	commands []Action
	chosen   map[string][]string // These are the user's keys by ID, as the preferences spell them.
	layout   layout
	inForce  map[ID][]Key // It is nil until it is needed again.
	revision int
}

// Actions lists the commands menu by menu, and then what the play-test does.
func (m *Keymap) Actions() []Action { return slices.Concat(m.commands, playActions) }

func (m *Keymap) changed() {
	m.inForce = nil
	m.revision++
}

// Revision changes whenever the keys in force may have.
func (m *Keymap) Revision() int { return m.revision }

// FollowLayout looks whether the user has switched to another keyboard layout.
func (m *Keymap) FollowLayout() {
	if now := readLayout(m.Keyboard); now != m.layout {
		m.layout = now
		m.changed()
	}
}

// Find returns the action with an ID, or the zero Action.
func (m *Keymap) Find(id ID) Action {
	for _, action := range m.Actions() {
		if action.ID == id {
			return action
		}
	}
	return Action{}
}

// Keys returns an action's keys in force. The first one is shown. The caller must not change them.
func (m *Keymap) Keys(id ID) []Key {
	if m.inForce == nil {
		m.FollowLayout()
		m.shareOutKeys()
	}
	return m.inForce[id]
}

// shareOutKeys gives each key to the first action that wants it. The user's choices come first, and then the walking keys.
func (m *Keymap) shareOutKeys() {
	m.inForce = map[ID][]Key{}
	taken := map[Key]Context{}
	give := func(action Action, keys []Key) {
		for _, key := range keys {
			if identity := m.layout.identity(key); taken[identity]&action.Context == 0 {
				taken[identity] |= action.Context
				m.inForce[action.ID] = append(m.inForce[action.ID], key)
			}
		}
	}
	var placed, others []Action
	for _, action := range m.Actions() {
		switch keys, _, isChosen := m.choice(action); {
		case isChosen:
			give(action, keys)
		case action.ByPlace:
			placed = append(placed, action)
		default:
			others = append(others, action)
		}
	}
	for _, action := range append(placed, others...) {
		give(action, m.defaults(action))
	}
}

// defaults returns an action's default keys for this keyboard and system.
func (m *Keymap) defaults(action Action) (keys []Key) {
	for i, key := range action.Defaults {
		switch {
		case action.ByPlace:
			key.Name = m.layout.at(key.Name)
		case i > 0 && key.isSign() && !m.layout.has(key.Name): // The first default is one that every layout has.
			continue
		case m.macOSTakes(key):
			key.Modifier ^= ctrl | super
		}
		keys = append(keys, key)
	}
	return keys
}

// Pressed returns the key of an event. held are the modifiers as Fyne reports them.
func (m *Keymap) Pressed(event *fyne.KeyEvent, held fyne.KeyModifier) Key {
	m.FollowLayout()
	key := Key{m.layout.nameOf(event), m.swapOnMac(held)}
	if key.Name == fyne.KeyEnter {
		key.Name = fyne.KeyReturn
	}
	return key
}

// swapOnMac turns Fyne's modifiers into those of a Key, and back.
func (m *Keymap) swapOnMac(held fyne.KeyModifier) fyne.KeyModifier {
	if one := held & (ctrl | super); m.Mac && (one == ctrl || one == super) {
		return held ^ (ctrl | super)
	}
	return held
}

func (m *Keymap) same(a, b Key) bool { return m.layout.identity(a) == m.layout.identity(b) }

// owners lists the actions that have a key in any situation of a context.
func (m *Keymap) owners(key Key, context Context) []Action {
	return slices.DeleteFunc(m.Actions(), func(action Action) bool {
		return action.Context&context == 0 || !slices.ContainsFunc(m.Keys(action.ID), func(own Key) bool { return m.same(own, key) })
	})
}

// ForKey returns the action that a key has in a situation, or "".
func (m *Keymap) ForKey(key Key, situation Context) ID {
	if owners := m.owners(key, situation); len(owners) > 0 {
		return owners[0].ID
	}
	// Shift is how AZERTY types a digit and QWERTY a plus. With Ctrl and a letter it makes another shortcut.
	symbol, _ := key.symbol()
	if key.Modifier&shift != 0 && (!key.IsShortcut() || key.isSign() || symbol >= '0' && symbol <= '9') {
		return m.ForKey(Key{key.Name, key.Modifier &^ shift}, situation)
	}
	return ""
}

// ForEvent is ForKey for the play-test, where modifiers do not count.
func (m *Keymap) ForEvent(event *fyne.KeyEvent, situation Context) ID {
	return m.ForKey(m.Pressed(event, 0), situation)
}

// Spell writes a key as this system does.
func (m *Keymap) Spell(key Key) string {
	if m.Mac {
		return key.spelt(macModifierNames)
	}
	return key.String()
}

// KeyText spells an action's first key, or returns "".
func (m *Keymap) KeyText(id ID) string {
	keys := m.Keys(id)
	if len(keys) == 0 {
		return ""
	}
	return m.Spell(keys[0])
}

// WithKey returns a label followed by an action's key, as in "Restart (R)".
func (m *Keymap) WithKey(label string, id ID) string {
	if key := m.KeyText(id); key != "" {
		return label + " (" + key + ")"
	}
	return label
}

// Sentence fills each %s with the key of an action. It returns "" if one of them has none.
func (m *Keymap) Sentence(format string, ids ...ID) string {
	parts := strings.Split(format, "%s")
	sentence := parts[0]
	for i, id := range ids {
		if m.KeyText(id) == "" {
			return ""
		}
		sentence += m.KeyText(id) + parts[i+1]
	}
	return sentence
}

// WalkingKeys spells the four keys that walk, as in "WASD", or returns "".
func (m *Keymap) WalkingKeys() string {
	keys := m.Sentence("%s %s %s %s", WalkForward, StepLeft, WalkBack, StepRight)
	if len([]rune(keys)) == len("1 2 3 4") {
		return strings.ReplaceAll(keys, " ", "")
	}
	return keys
}
