package playtest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/heldkeys"
)

// catchStrayKeys takes the keys that come after a click has moved the focus off the stage.
func (r *run) catchStrayKeys() {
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
		r.togglePause()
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
		r.resume() // the next frame shows it
	}
}

// setAway stops time while the keyboard is elsewhere, so that nobody is caught while editing.
func (r *run) setAway(away bool) {
	if r.closed || away == r.away {
		return
	}
	r.away = away
	r.keys.ReleaseAll()
	r.show(r.game)
	r.loop.Wake()
}

func (s *stage) KeyDown(event *fyne.KeyEvent) { s.run.keyDown(event) }
func (s *stage) KeyUp(event *fyne.KeyEvent)   { s.run.keys.Release(event) }
func (s *stage) FocusLost()                   { s.run.setAway(true) }
func (s *stage) FocusGained()                 { s.run.setAway(false) }
func (s *stage) TypedRune(rune)               {}
func (s *stage) TypedKey(*fyne.KeyEvent)      {}
func (s *stage) AcceptsTab() bool             { return true }

func (s *stage) Tapped(*fyne.PointEvent)      { s.run.resume() }
func (s *stage) Dragged(drag *fyne.DragEvent) { s.run.look(drag) }
func (s *stage) DragEnd()                     {}
