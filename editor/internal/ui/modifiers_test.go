package ui

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestCmdCountsAsCtrlOnMacOSOnly(t *testing.T) {
	const control, super = fyne.KeyModifierControl, fyne.KeyModifierSuper
	for name, c := range map[string]struct {
		held, shortcut fyne.KeyModifier
		want           bool
	}{
		"macOS, Cmd in a mouse event": {control, super, true},
		"macOS, Cmd held":             {super | fyne.KeyModifierShift, super, true},
		"macOS, Option":               {fyne.KeyModifierAlt, super, false},
		"Linux, Ctrl":                 {control, control, true},
		"Linux, the logo key":         {super, control, false},
	} {
		if got := hasCtrl(c.held, c.shortcut); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestWindowsTellsWhichModifiersAreDown(t *testing.T) {
	const down, toggled = -0x80, 1
	for want, states := range map[fyne.KeyModifier]map[virtualKey]int16{
		0:                       {vkControl: toggled},
		fyne.KeyModifierControl: {vkControl: down | toggled, vkShift: toggled},
		fyne.KeyModifierSuper:   {vkRightWin: down},
		fyne.KeyModifierShift | fyne.KeyModifierAlt: {vkShift: down, vkAlt: down},
	} {
		if got := windowsModifiers(func(key virtualKey) int16 { return states[key] }); got != want {
			t.Errorf("%v: got %b, want %b", states, got, want)
		}
	}
}
