package heldkeys

import (
	"time"

	"fyne.io/fyne/v2"

	"cubber/model/play"
)

// Player adds the keys that only a play-test needs: to jump, to crouch, and to look up and down.
type Player struct {
	Keys
	jump, crouch, up, down bool
}

// Press records a key going down, and reports whether it is the player's.
func (p *Player) Press(event *fyne.KeyEvent) bool {
	if event.Name == fyne.KeySpace {
		p.jump = true
		return true
	}
	return p.Keys.Press(event) || p.hold(event.Name, true)
}

// Release records a key going up.
func (p *Player) Release(event *fyne.KeyEvent) {
	p.Keys.Release(event)
	p.hold(event.Name, false)
}

func (p *Player) hold(name fyne.KeyName, held bool) bool {
	switch name {
	case fyne.KeyC:
		p.crouch = held
	case fyne.KeyPageUp:
		p.up = held
	case fyne.KeyPageDown:
		p.down = held
	default:
		return false
	}
	return true
}

// ReleaseAll is for when the keyboard goes elsewhere, and releases will not arrive.
func (p *Player) ReleaseAll() { *p = Player{} }

// Active reports whether the next frame may have input.
func (p *Player) Active() bool { return p.Keys.Active() || p.jump || p.crouch || p.up || p.down }

// Take returns the input for a frame of the given length.
func (p *Player) Take(elapsed time.Duration) play.Input {
	in := p.Keys.Take(elapsed)
	in.Jump, in.Crouch, p.jump = p.jump, p.crouch, false
	if p.up {
		in.Tilt++
	}
	if p.down {
		in.Tilt--
	}
	return in
}
