package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// HeldModifiers returns the modifier keys that are down, which drag and key events do not carry.
func HeldModifiers() fyne.KeyModifier {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	switch {
	case !ok:
		return 0
	case windowsKeyState != nil: // On Windows a held modifier repeats, and Fyne takes a repeat for a release.
		return windowsModifiers(windowsKeyState)
	}
	return driver.CurrentKeyModifiers()
}

// HasCtrl reports whether Ctrl is among the modifiers, or Cmd on macOS.
func HasCtrl(held fyne.KeyModifier) bool { return hasCtrl(held, fyne.KeyModifierShortcutDefault) }

// hasCtrl takes Control on every system, because on macOS Fyne turns Cmd into Control in mouse events.
func hasCtrl(held, shortcut fyne.KeyModifier) bool {
	return held&(fyne.KeyModifierControl|shortcut) != 0
}

// virtualKey is the number that Windows gives a key.
type virtualKey uintptr

const (
	vkShift    virtualKey = 0x10
	vkControl  virtualKey = 0x11
	vkAlt      virtualKey = 0x12
	vkLeftWin  virtualKey = 0x5B
	vkRightWin virtualKey = 0x5C
)

// windowsKeyState is GetKeyState. It is nil on other systems.
var windowsKeyState func(virtualKey) int16

func windowsModifiers(state func(virtualKey) int16) (held fyne.KeyModifier) {
	for key, modifier := range map[virtualKey]fyne.KeyModifier{
		vkShift: fyne.KeyModifierShift, vkControl: fyne.KeyModifierControl, vkAlt: fyne.KeyModifierAlt,
		vkLeftWin: fyne.KeyModifierSuper, vkRightWin: fyne.KeyModifierSuper,
	} {
		if state(key) < 0 { // The highest bit means that the key is down. The lowest flips with every press.
			held |= modifier
		}
	}
	return held
}
