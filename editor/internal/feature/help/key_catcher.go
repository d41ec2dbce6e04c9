package help

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
)

var modifierKeys = []fyne.KeyName{
	desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
	desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight,
}

// keyCatcher is an unseen widget that takes every key while it has the keyboard.
// It reports a key when that goes up, so that no other control gets the rest of the press.
type keyCatcher struct {
	widget.BaseWidget
	onKey       func(event *fyne.KeyEvent, held fyne.KeyModifier)
	onFocusLost func()

	down *fyne.KeyEvent
	held fyne.KeyModifier
}

func newKeyCatcher(onKey func(*fyne.KeyEvent, fyne.KeyModifier), onFocusLost func()) *keyCatcher {
	c := &keyCatcher{onKey: onKey, onFocusLost: onFocusLost}
	c.ExtendBaseWidget(c)
	return c
}

func (c *keyCatcher) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(ui.Space(0, 0))
}

func (c *keyCatcher) KeyDown(event *fyne.KeyEvent) {
	if !slices.Contains(modifierKeys, event.Name) {
		c.down, c.held = event, ui.HeldModifiers()
	} else if c.down == nil { // It counts as a key itself if no other one follows.
		c.down, c.held = event, 0
	}
}

func (c *keyCatcher) KeyUp(event *fyne.KeyEvent) {
	if c.down != nil && *c.down == *event {
		c.down = nil
		c.onKey(event, c.held)
	}
}

func (c *keyCatcher) FocusLost() {
	c.down = nil
	c.onFocusLost()
}

func (c *keyCatcher) FocusGained()            {}
func (c *keyCatcher) TypedRune(rune)          {}
func (c *keyCatcher) TypedKey(*fyne.KeyEvent) {}
func (c *keyCatcher) AcceptsTab() bool        { return true }
