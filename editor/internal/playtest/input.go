package playtest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/command"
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
	if r.effects.layer.Visible() && r.effects.take(r.keymap.ForEvent(event, command.InEffects)) {
		return
	}
	situation := command.Playing
	if r.watching {
		situation = command.Watching
	}
	r.do(r.keymap.ForEvent(event, situation))
}

// do carries out an action that does not steer the player.
func (r *run) do(action command.ID) {
	switch action {
	case command.SwitchView:
		r.switchView()
	case command.Pause:
		r.enter()
	case command.Restart:
		r.restart()
	case command.WatchSolution:
		r.watch()
	case command.Slower:
		r.changeSpeed(-1)
	case command.Faster:
		r.changeSpeed(+1)
	case command.NextLevel:
		r.next()
	case command.ToggleMap:
		r.toggleMap()
	case command.ToggleEffects:
		r.toggleEffects()
	case command.FullScreen:
		r.toggleFullScreen()
	case command.Mute, command.ToggleMusic, command.Quieter, command.Louder:
		r.changeSound(action)
	case command.ShowKeys:
		if r.options.ShowKeys != nil {
			r.options.ShowKeys()
		}
	case command.Leave:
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
	switch {
	case r.pointer == pointerCaptured:
		r.mouse.wanted = false
		r.show(r.game)
	case r.effects.layer.Visible():
		r.showEffects(false)
	case r.soundPanel.layer.Visible():
		r.showSoundPanel(false)
	default:
		r.close()
	}
}

// setUnfocused stops time while the keyboard is elsewhere, so that no enemy hurts the player while the user edits.
func (r *run) setUnfocused(unfocused bool) {
	if r.closed || unfocused == r.unfocused {
		return
	}
	r.unfocused, r.mouse.wanted = unfocused, false // Only a click captures the pointer again.
	r.keys.ReleaseAll()
	r.show(r.game)
	r.loop.Wake()
	if r.options.OnFocus != nil {
		r.options.OnFocus()
	}
}

func (v *gameView) KeyDown(event *fyne.KeyEvent) { v.run.keyDown(event) }
func (v *gameView) KeyUp(event *fyne.KeyEvent)   { v.run.keys.Release(event) }
func (v *gameView) FocusLost()                   { v.run.setUnfocused(true) }
func (v *gameView) FocusGained()                 { v.run.setUnfocused(false) }
func (v *gameView) TypedRune(rune)               {}
func (v *gameView) TypedKey(*fyne.KeyEvent)      {}
func (v *gameView) AcceptsTab() bool             { return true }

func (v *gameView) Tapped(*fyne.PointEvent)      { v.run.mouse.clicked() }
func (v *gameView) Dragged(drag *fyne.DragEvent) { v.run.mouse.dragged(drag) }
func (v *gameView) DragEnd()                     {}
