package command

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// fixedKeys have a job in the editor that is no command, with and without Shift.
var fixedKeys = map[fyne.KeyName]string{
	fyne.KeyLeft: movesCursor, fyne.KeyRight: movesCursor, fyne.KeyUp: movesCursor, fyne.KeyDown: movesCursor,
	fyne.KeyReturn: "%s always clicks at the cursor.",
	fyne.KeySpace:  "%s always moves the view while you drag.",
	fyne.KeyTab:    "%s always goes from one control to the next.",
}

const movesCursor = "%s always moves the cursor."

// clipboardKeys arrive from Fyne as if they were the usual keys to cut, copy and paste.
var clipboardKeys = []Key{{fyne.KeyDelete, shift}, {fyne.KeyInsert, ctrl}, {fyne.KeyInsert, shift}}

// macOSTakes reports whether a key belongs to the system, or to the menus that it gives every program.
func (m *Keymap) macOSTakes(key Key) bool {
	anyShift := Key{key.Name, key.Modifier &^ shift}
	return m.Mac && (slices.Contains(Ctrl(fyne.KeyM, fyne.KeyH, fyne.KeySpace), key) || slices.Contains(Ctrl(fyne.KeyTab, fyne.KeyBackTick), anyShift))
}

// Refusal says why an action cannot have a key, or returns "".
func (m *Keymap) Refusal(action Action, key Key) string {
	_, types := key.symbol()
	isShift := key.Name == desktop.KeyShiftLeft || key.Name == desktop.KeyShiftRight
	switch {
	case !types && !slices.Contains(namedKeys, key.Name), isShift && !action.InPlayTest():
		return "Cubber cannot use this key."
	case action.InPlayTest() && key.Modifier != 0:
		return fmt.Sprintf("The play-test takes only single keys, so it cannot use %s.", m.Spell(key))
	case action.InPlayTest():
		return ""
	case m.macOSTakes(key), m.Mac && key == (Key{fyne.KeyQ, ctrl}) && action.ID != Quit:
		return fmt.Sprintf("%s belongs to macOS.", m.Spell(key))
	case slices.Contains(clipboardKeys, key):
		return fmt.Sprintf("%s always works with the clipboard.", m.Spell(key))
	case key.IsShortcut() && types && !strings.Contains(fyneSymbols, string(key.Name)):
		return fmt.Sprintf("Cubber cannot use %s, but it can use %s alone.", m.Spell(key), key.Name)
	case !key.IsShortcut() && fixedKeys[key.Name] != "":
		return fmt.Sprintf(fixedKeys[key.Name], m.Spell(key))
	}
	return ""
}

// HiddenIn3D returns the command that a key does not run in the 3D view, because the key walks there.
func (m *Keymap) HiddenIn3D(key Key) (command Action, isHidden bool) {
	id := m.ForKey(key, OnLevel)
	return m.Find(id), id != "" && Walks(m.ForKey(key, Playing))
}
