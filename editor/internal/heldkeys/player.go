package heldkeys

import (
	"time"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/model/play"
)

// Player adds the keys that only a play-test needs.
type Player struct {
	Keys
	other otherKeys
}

type otherKeys struct {
	jump, open, fire            bool // No frame has used the press yet.
	crouching, firing, up, down bool // The key is down.
}

// Press records a key going down, and reports whether it is the player's.
func (p *Player) Press(event *fyne.KeyEvent) bool {
	return p.Keys.Press(event) || p.set(p.identify(event).action, true)
}

// Release records a key going up.
func (p *Player) Release(event *fyne.KeyEvent) {
	p.Keys.Release(event)
	p.set(p.identify(event).action, false)
}

// SetFiring records that a key or a button to fire went down or up.
func (p *Player) SetFiring(down bool) { p.other.firing, p.other.fire = down, p.other.fire || down }

func (p *Player) set(action command.ID, down bool) (known bool) {
	switch keys := &p.other; action {
	case command.Jump:
		keys.jump = keys.jump || down
	case command.OpenDoor:
		keys.open = keys.open || down
	case command.Fire:
		p.SetFiring(down)
	case command.Crouch:
		keys.crouching = down
	case command.LookUp:
		keys.up = down
	case command.LookDown:
		keys.down = down
	default:
		return false
	}
	return true
}

// ReleaseAll is for when the keyboard goes elsewhere, and releases will not arrive.
func (p *Player) ReleaseAll() { *p = Player{Keys: Keys{Keymap: p.Keymap}} }

// Active reports whether the next frame may have input.
func (p *Player) Active() bool { return p.Keys.Active() || p.other != otherKeys{} }

// Take returns the input for a frame of the given length.
func (p *Player) Take(elapsed time.Duration) play.Input {
	in, keys := p.Keys.Take(elapsed), &p.other
	in.Jump, in.Use, in.Fire, in.Crouch = keys.jump, keys.open, keys.fire || keys.firing, keys.crouching
	keys.jump, keys.open, keys.fire = false, false, false
	if keys.up {
		in.Tilt++
	}
	if keys.down {
		in.Tilt--
	}
	return in
}
