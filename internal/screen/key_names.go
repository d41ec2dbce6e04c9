package screen

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

var keyNames = map[Key]string{
	Left: "Left", Right: "Right", Up: "Up", Down: "Down", Enter: "Enter", Tab: "Tab", Escape: "Esc", ' ': "Space",
	0xFF08: "Backspace", 0xFFFF: "Delete", 0xFF50: "Home", 0xFF57: "End", 0xFF55: "Page Up", 0xFF56: "Page Down",
	0xFFE1: "Shift", 0xFFE3: "Ctrl", 0xFFE9: "Alt", 0xFFBE: "F1", 0xFFC2: "F5", 0xFFAB: "Keypad +", 0xFFAD: "Keypad -",
}

// These would be lost among the commas of a list.
var markNames = map[Key]string{',': "Comma", '.': "Full stop", '\'': "Apostrophe", ';': "Semicolon"}

// NamedKeys lists the usual keys that show no character.
func NamedKeys() []Key { return slices.Sorted(maps.Keys(keyNames)) }

// Name returns what is written on a key.
func (k Key) Name() string {
	return cmp.Or(keyNames[k], markNames[k], strings.ToUpper(string(rune(k))))
}
