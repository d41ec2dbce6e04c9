package command

import (
	"runtime"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is a key with its modifiers. On macOS, Control stands for Cmd and Super for Control, so that one table serves all systems.
type Key struct {
	Name     fyne.KeyName
	Modifier fyne.KeyModifier
}

const (
	ctrl  = fyne.KeyModifierControl
	alt   = fyne.KeyModifierAlt
	shift = fyne.KeyModifierShift
	super = fyne.KeyModifierSuper
)

// Bare returns keys without a modifier.
func Bare(names ...fyne.KeyName) []Key { return with(0, names) }

// Shift returns keys with Shift.
func Shift(names ...fyne.KeyName) []Key { return with(shift, names) }

// Ctrl returns keys with Ctrl, or Cmd on macOS.
func Ctrl(names ...fyne.KeyName) []Key { return with(ctrl, names) }

// CtrlShift returns keys with Shift and Ctrl, or Cmd on macOS.
func CtrlShift(names ...fyne.KeyName) []Key { return with(ctrl|shift, names) }

func with(modifier fyne.KeyModifier, names []fyne.KeyName) (keys []Key) {
	for _, name := range names {
		keys = append(keys, Key{name, modifier})
	}
	return keys
}

// IsShortcut reports whether Fyne delivers the key as a shortcut. The others arrive as typed keys.
func (k Key) IsShortcut() bool { return k.Modifier&^shift != 0 }

// symbol returns what the key types, or false for a key such as Tab.
func (k Key) symbol() (rune, bool) {
	runes := []rune(k.Name)
	if len(runes) != 1 {
		return 0, false
	}
	return runes[0], true
}

// isSign is true of keys such as the comma, which some layouts have only with Shift or AltGr.
func (k Key) isSign() bool {
	symbol, types := k.symbol()
	return types && !unicode.IsLetter(symbol) && !unicode.IsDigit(symbol)
}

// namedKeys are the keys that type nothing.
var namedKeys = []fyne.KeyName{
	fyne.KeyEscape, fyne.KeyReturn, fyne.KeyTab, fyne.KeySpace, fyne.KeyBackspace, fyne.KeyInsert, fyne.KeyDelete,
	fyne.KeyLeft, fyne.KeyRight, fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyHome, fyne.KeyEnd,
	fyne.KeyF1, fyne.KeyF2, fyne.KeyF3, fyne.KeyF4, fyne.KeyF5, fyne.KeyF6, fyne.KeyF7, fyne.KeyF8, fyne.KeyF9, fyne.KeyF10, fyne.KeyF11, fyne.KeyF12,
	desktop.KeyShiftLeft, desktop.KeyShiftRight,
}

// fyneSymbols are the only symbols that Fyne has a name for.
const fyneSymbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789[]\\',-./*`;+="

// plainNames replace those of Fyne's names that are not printed on a key.
var plainNames = map[fyne.KeyName]string{
	fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown", fyne.KeyEscape: "Esc", fyne.KeyReturn: "Enter", fyne.KeyBackspace: "Backspace",
}

var (
	modifiers        = [...]fyne.KeyModifier{ctrl, super, alt, shift}
	modifierNames    = [len(modifiers)]string{"Ctrl", "Super", "Alt", "Shift"}
	macModifierNames = [len(modifiers)]string{"Cmd", "Control", "Option", "Shift"}
)

// String spells the key as the preferences do. Keymap.Spell does it for the user.
func (k Key) String() string { return k.spelt(modifierNames) }

func (k Key) spelt(names [len(modifiers)]string) (text string) {
	for i, modifier := range modifiers {
		if k.Modifier&modifier != 0 {
			text += names[i] + "+"
		}
	}
	if plain, ok := plainNames[k.Name]; ok {
		return text + plain
	}
	return text + string(k.Name)
}

// parseKey reads what String writes, in any case and order.
func parseKey(text string) (key Key, ok bool) {
	for {
		word, rest, found := strings.Cut(text, "+")
		i := slices.IndexFunc(modifierNames[:], func(name string) bool { return strings.EqualFold(name, word) })
		if !found || i < 0 {
			break
		}
		key.Modifier, text = key.Modifier|modifiers[i], rest
	}
	for _, name := range namedKeys {
		if strings.EqualFold(Key{Name: name}.String(), text) {
			return Key{name, key.Modifier}, true
		}
	}
	key.Name = fyne.KeyName(strings.ToUpper(text))
	symbol, types := key.symbol()
	return key, types && unicode.IsGraphic(symbol) && !unicode.IsSpace(symbol) && symbol != unicode.ReplacementChar
}

// ControlKey names the key that shortcuts are made with on this system.
func ControlKey() string {
	if runtime.GOOS == "darwin" {
		return macModifierNames[0]
	}
	return modifierNames[0]
}
