package playtest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/heldkeys"
)

// catchUnfocusedKeys takes the keys that come after a click has moved the focus away from the game.
func (r *run) catchUnfocusedKeys() {
	canvas := r.window.Canvas()
	canvas.SetOnTypedKey(func(*fyne.KeyEvent) { r.resume() })
	if keyboard, ok := canvas.(desktop.Canvas); ok {
		keyboard.SetOnKeyDown(func(event *fyne.KeyEvent) {
			r.resume()
			r.keyDown(event)
		})
	}
}

func (r *run) keyDown(event *fyne.KeyEvent) {
	if r.inControl() && r.keys.Press(event) {
		r.loop.Wake()
		return
	}
	if r.effects.layer.Visible() && r.effects.takeKey(event.Name) {
		return
	}
	switch event.Name {
	case fyne.KeyTab, fyne.KeyV:
		r.switchView()
	case fyne.KeyReturn, fyne.KeyEnter:
		r.enter()
	case fyne.KeyR:
		r.restart()
	case fyne.KeyP:
		r.watch()
	case fyne.KeyN:
		r.next()
	case fyne.KeyM:
		r.toggleMinimap()
	case fyne.KeyO:
		r.toggleEffects()
	case fyne.KeyF, fyne.KeyF11:
		r.toggleFullScreen()
	case fyne.KeyEscape:
		r.escape()
	}
}

// enter pauses, and on the end screen does what its blue button does.
func (r *run) enter() {
	switch {
	case !r.over:
		r.togglePause()
	case r.hasNext && r.game.Won:
		r.next()
	default:
		r.restart()
	}
}

func (r *run) escape() {
	if r.effects.layer.Visible() {
		r.toggleEffects()
	} else {
		r.close()
	}
}

func (r *run) look(drag *fyne.DragEvent) {
	if r.inControl() {
		r.game = r.game.Turned(heldkeys.DragTurn(drag)).Tilted(heldkeys.DragTilt(drag))
		r.resume() // The next frame shows it.
	}
}

// setUnfocused stops time while the keyboard is elsewhere, so that no enemy hurts the player while the user edits.
func (r *run) setUnfocused(unfocused bool) {
	if r.closed || unfocused == r.unfocused {
		return
	}
	r.unfocused = unfocused
	r.keys.ReleaseAll()
	r.show(r.game)
	r.loop.Wake()
}

func (v *gameView) KeyDown(event *fyne.KeyEvent) { v.run.keyDown(event) }
func (v *gameView) KeyUp(event *fyne.KeyEvent)   { v.run.keys.Release(event) }
func (v *gameView) FocusLost()                   { v.run.setUnfocused(true) }
func (v *gameView) FocusGained()                 { v.run.setUnfocused(false) }
func (v *gameView) TypedRune(rune)               {}
func (v *gameView) TypedKey(*fyne.KeyEvent)      {}
func (v *gameView) AcceptsTab() bool             { return true }

func (v *gameView) Tapped(*fyne.PointEvent)      { v.run.resume() }
func (v *gameView) Dragged(drag *fyne.DragEvent) { v.run.look(drag) }
func (v *gameView) DragEnd()                     {}
