package heldkeys

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/model"
)

// key is one of the eight walking keys.
type key struct {
	direction model.Direction // It is the direction as seen from above.
	arrow     bool
}

// Uses reports whether a key is for walking.
func Uses(event *fyne.KeyEvent) bool {
	_, ok := identify(event)
	return ok
}

// identify prefers a key's position to its letter, so that WASD is ZQSD on AZERTY.
func identify(event *fyne.KeyEvent) (key, bool) {
	arrows := [4]fyne.KeyName{fyne.KeyUp, fyne.KeyRight, fyne.KeyDown, fyne.KeyLeft}
	letters := [4]fyne.KeyName{fyne.KeyW, fyne.KeyD, fyne.KeyS, fyne.KeyA}
	// An event without a scan code has zero. On macOS zero is also the place of A, which AZERTY names Q.
	code := event.Physical.ScanCode
	hasCode := code != 0 || event.Name == fyne.KeyQ
	for _, d := range model.Directions() {
		if hasCode && code == scanCodes()[d] {
			return key{direction: d}, true
		}
	}
	for _, d := range model.Directions() {
		if event.Name == arrows[d] || event.Name == letters[d] {
			return key{d, event.Name == arrows[d]}, true
		}
	}
	return key{}, false
}

// scanCodes returns the places of W, D, S and A on a QWERTY keyboard.
func scanCodes() [4]int {
	switch runtime.GOOS {
	case "windows":
		return [4]int{17, 32, 31, 30}
	case "darwin":
		return [4]int{13, 2, 1, 0}
	}
	return [4]int{25, 40, 39, 38}
}

// inShortcut tells Ctrl+S from S, which a key event does not.
func inShortcut() bool {
	driver, ok := fyne.CurrentApp().Driver().(desktop.Driver)
	return ok && driver.CurrentKeyModifiers()&^fyne.KeyModifierShift != 0
}
