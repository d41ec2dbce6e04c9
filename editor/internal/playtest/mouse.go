package playtest

import (
	"time"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/heldkeys"
	"cubber/editor/native"
	"cubber/model/play"
)

// mouse turns the view and fires. It captures the pointer once the user has clicked in the first-person view.
type mouse struct {
	run     *run
	wanted  bool      // The user has asked for the capture. It comes back after a pause, a panel or a restart.
	failed  bool      // This system cannot capture the pointer.
	release func()    // It is nil unless the pointer is captured.
	freedAt time.Time // The end of a run released the pointer then.
}

// pointerState tells what a click in the game does.
type pointerState uint8

const (
	pointerFree       pointerState = iota // A click fires, and a drag turns the view.
	pointerCapturable                     // A click captures the pointer.
	pointerCaptured
)

// update captures or releases the pointer, as the run needs it now.
func (m *mouse) update() {
	r := m.run
	needed := m.wanted && m.capturable() && !r.closed && !r.unfocused && r.effects.layer.Hidden && r.soundPanel.layer.Hidden
	switch {
	case needed && m.release == nil:
		m.capture()
	case !needed && m.release != nil:
		m.release()
		m.release = nil
		r.keys.SetFiring(false) // The button's release will go elsewhere.
		if r.over {
			m.freedAt = time.Now()
		}
	}
	switch {
	case m.release != nil:
		r.pointer = pointerCaptured
	case m.capturable():
		r.pointer = pointerCapturable
	default:
		r.pointer = pointerFree
	}
}

// justFreed reports whether a click may still be meant as a shot, and not for the button that has appeared under it.
func (m *mouse) justFreed() bool { return time.Since(m.freedAt) < 700*time.Millisecond }

func (m *mouse) capturable() bool {
	r := m.run
	return r.options.Pointer != nil && !m.failed && !r.settings.NoCapture && r.inControl() && r.game.View == play.FirstPerson
}

func (m *mouse) capture() {
	m.failed = true
	if window, ok := m.run.window.(native.Window); ok {
		m.release, ok = m.run.options.Pointer.Capture(window, m)
		m.failed = !ok
	}
	m.run.hud.tooltips.Hide()
}

// clicked takes a click in the game while the pointer is not captured.
func (m *mouse) clicked() {
	r := m.run
	r.resume()
	switch {
	case r.pointer == pointerCapturable:
		m.wanted = true
		r.showEffects(false)
	case r.inControl():
		m.Pressed(true)
		m.Pressed(false)
	}
}

// dragged turns the view where the pointer is not captured.
func (m *mouse) dragged(drag *fyne.DragEvent) {
	if m.run.inControl() && !m.run.closed {
		m.look(heldkeys.DragTurn(drag), heldkeys.DragTilt(drag))
		m.run.resume()
	}
}

// Moved implements native.Mouse.
func (m *mouse) Moved(right, down float64) { m.look(heldkeys.MouseLook(right, down)) }

// Pressed implements native.Mouse.
func (m *mouse) Pressed(down bool) {
	m.run.keys.SetFiring(down)
	m.run.loop.Wake()
}

func (m *mouse) look(turn, tilt float64) {
	m.run.game = m.run.game.Turned(turn).Tilted(tilt)
	m.run.loop.Wake() // The next frame shows it.
}
