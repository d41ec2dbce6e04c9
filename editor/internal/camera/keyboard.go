package camera

import (
	"time"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/model/play"
)

// UseKeys sets the keys that walk, and names them in the hint.
func (w *Widget) UseKeys(keymap *command.Keymap) {
	w.keys.Keymap = keymap
	if keys := keymap.WalkingKeys(); keys != w.walkingKeys {
		w.walkingKeys = keys
		w.Refresh()
	}
}

// Press starts walking if the key is for that. The camera need not have the focus.
func (w *Widget) Press(event *fyne.KeyEvent) {
	if w.keys.Press(event) {
		w.loop.Wake()
	}
}

// Release ends what Press started.
func (w *Widget) Release(event *fyne.KeyEvent) { w.keys.Release(event) }

// ReleaseAll stops the camera, for when releases will not arrive.
func (w *Widget) ReleaseAll() {
	w.keys.ReleaseAll()
	w.keys.DropTaps()
	w.loop.Stop()
}

func (w *Widget) step(elapsed time.Duration) (again bool) {
	w.walk(w.keys.Take(elapsed).Motion, elapsed)
	return w.keys.Active()
}

func (w *Widget) walk(motion play.Motion, elapsed time.Duration) {
	if !w.blank() && motion != (play.Motion{}) {
		w.moveTo(play.Walk(w.level, w.pose, motion, elapsed))
	}
}

// KeyDown implements desktop.Keyable.
func (w *Widget) KeyDown(event *fyne.KeyEvent) { w.Press(event) }

// KeyUp implements desktop.Keyable.
func (w *Widget) KeyUp(event *fyne.KeyEvent) { w.Release(event) }

// TypedKey implements fyne.Focusable.
func (w *Widget) TypedKey(event *fyne.KeyEvent) {
	if w.OnKey != nil && !w.keys.Uses(event) {
		w.OnKey(event)
	}
}

// TypedRune implements fyne.Focusable.
func (w *Widget) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (w *Widget) FocusGained() {
	w.focused = true
	w.Refresh()
}

// FocusLost implements fyne.Focusable.
func (w *Widget) FocusLost() {
	w.focused = false
	w.ReleaseAll()
	w.Refresh()
}
