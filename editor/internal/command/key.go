package command

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Key is a key with its modifiers.
type Key struct {
	Name     fyne.KeyName
	Modifier fyne.KeyModifier
}

// Bare returns keys without a modifier.
func Bare(names ...fyne.KeyName) []Key { return with(0, names) }

// Shift returns keys with Shift.
func Shift(names ...fyne.KeyName) []Key { return with(fyne.KeyModifierShift, names) }

// Ctrl returns keys with Ctrl, or Cmd on macOS.
func Ctrl(names ...fyne.KeyName) []Key { return with(fyne.KeyModifierShortcutDefault, names) }

// CtrlShift returns keys with Shift and Ctrl, or Cmd on macOS.
func CtrlShift(names ...fyne.KeyName) []Key {
	return with(fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift, names)
}

func with(modifier fyne.KeyModifier, names []fyne.KeyName) (keys []Key) {
	for _, name := range names {
		keys = append(keys, Key{name, modifier})
	}
	return keys
}

// IsShortcut reports whether Fyne delivers the key as a shortcut. The others arrive as typed keys.
func (k Key) IsShortcut() bool { return k.Modifier&^fyne.KeyModifierShift != 0 }

// Shortcut returns the key as Fyne delivers it, which for the usual editing keys is a type of their own.
func (k Key) Shortcut() fyne.Shortcut {
	if k.Modifier == fyne.KeyModifierShortcutDefault {
		switch k.Name {
		case fyne.KeyZ:
			return &fyne.ShortcutUndo{}
		case fyne.KeyY:
			return &fyne.ShortcutRedo{}
		case fyne.KeyX:
			return &fyne.ShortcutCut{Clipboard: fyne.CurrentApp().Clipboard()}
		case fyne.KeyC:
			return &fyne.ShortcutCopy{Clipboard: fyne.CurrentApp().Clipboard()}
		case fyne.KeyV:
			return &fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()}
		case fyne.KeyA:
			return &fyne.ShortcutSelectAll{}
		}
	}
	return &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.Modifier}
}

func (k Key) String() string {
	var parts []string
	if k.Modifier&fyne.KeyModifierShortcutDefault != 0 {
		parts = append(parts, ControlKey())
	}
	if k.Modifier&fyne.KeyModifierShift != 0 {
		parts = append(parts, "Shift")
	}
	name := map[fyne.KeyName]string{fyne.KeyPageUp: "PageUp", fyne.KeyPageDown: "PageDown", fyne.KeyEscape: "Esc"}[k.Name]
	if name == "" {
		name = string(k.Name)
	}
	return strings.Join(append(parts, name), "+")
}

// ControlKey names the key that shortcuts are made with on this system.
func ControlKey() string {
	if runtime.GOOS == "darwin" {
		return "Cmd"
	}
	return "Ctrl"
}
