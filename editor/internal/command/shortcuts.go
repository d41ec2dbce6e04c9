package command

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Shortcut returns a key as Fyne delivers it, which for the usual editing keys is a type of their own.
func (m *Keymap) Shortcut(key Key) fyne.Shortcut {
	if key.Modifier == ctrl {
		switch key.Name {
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
	return &desktop.CustomShortcut{KeyName: key.Name, Modifier: m.swapOnMac(key.Modifier)}
}

// EditingShortcut returns what a command means to a text field, or nil. There Ctrl+C copies
// even if the user has given it to another command, and Copy copies with whatever key it has.
func (s *Set) EditingShortcut(c *Command) fyne.Shortcut {
	for _, keys := range [][]Key{s.Keymap.Keys(c.ID), c.Keys} {
		if len(keys) > 0 {
			shortcut := s.Keymap.Shortcut(keys[0])
			if _, isCustom := shortcut.(*desktop.CustomShortcut); !isCustom {
				return shortcut
			}
		}
	}
	return nil
}

// OnShortcut calls a function for every shortcut that reaches a canvas. Fyne has no call for that, so this binds them all.
func (m *Keymap) OnShortcut(canvas fyne.Canvas, pressed func(Key)) {
	names := append(slices.Clone(namedKeys), fyne.KeyEnter)
	for _, symbol := range fyneSymbols {
		names = append(names, fyne.KeyName(symbol))
	}
	for modifier := range (ctrl | alt | shift | super) + 1 {
		for _, key := range with(modifier, names) {
			if key.IsShortcut() {
				canvas.AddShortcut(m.Shortcut(key), func(fyne.Shortcut) {
					m.FollowLayout()
					pressed(key)
				})
			}
		}
	}
}
