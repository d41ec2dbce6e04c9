// Package heldkeys turns presses and releases of WASD and the arrows into the input of a game.
package heldkeys

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"cubber/model"
	"cubber/model/play"
)

// shortestPress is how long any press moves in first person, also one that falls between two frames.
const shortestPress = 60 * time.Millisecond

// Keys is the state of the walking keys. Its zero value has none down.
type Keys struct {
	down      []key // They are in the order in which they were pressed.
	taps      []model.Direction
	remaining map[key]time.Duration // How much longer each key counts as down, even if it is released.
}

// Press records a key going down, and reports whether it is for walking.
func (k *Keys) Press(event *fyne.KeyEvent) bool {
	pressed, ok := identify(event)
	if !ok || inShortcut() {
		return false
	}
	if k.remaining == nil {
		k.remaining = map[key]time.Duration{}
	}
	if !slices.Contains(k.down, pressed) {
		k.down = append(k.down, pressed)
		k.taps = append(k.taps, pressed.direction)
		k.remaining[pressed] += shortestPress
	}
	return true
}

// Release records a key going up.
func (k *Keys) Release(event *fyne.KeyEvent) {
	if released, ok := identify(event); ok {
		k.down = slices.DeleteFunc(k.down, func(held key) bool { return held == released })
	}
}

// ReleaseAll is for when the keyboard goes elsewhere, and releases will not arrive.
func (k *Keys) ReleaseAll() { k.down = nil }

// DropTaps forgets the presses that no frame has used up, and keeps the keys that are down.
func (k *Keys) DropTaps() { k.taps, k.remaining = nil, nil }

// Active reports whether the next frame may have input.
func (k *Keys) Active() bool { return len(k.down) > 0 || len(k.remaining) > 0 }

// Take returns the input for a frame of the given length.
func (k *Keys) Take(elapsed time.Duration) play.Input {
	in := play.Input{Taps: k.taps}
	k.taps = nil
	for _, held := range k.down {
		in.Held = append(in.Held, held.direction)
	}
	letter := func(d model.Direction) float64 { return k.use(key{d, false}, elapsed) }
	arrow := func(d model.Direction) float64 { return k.use(key{d, true}, elapsed) }
	in.Motion = play.Motion{
		Forward: max(letter(model.North), arrow(model.North)) - max(letter(model.South), arrow(model.South)),
		Right:   letter(model.East) - letter(model.West),
		Turn:    arrow(model.East) - arrow(model.West),
	}
	return in
}

// use returns for what part of a frame a key counts as down.
func (k *Keys) use(which key, elapsed time.Duration) float64 {
	remaining := k.remaining[which]
	if remaining > elapsed {
		k.remaining[which] -= elapsed
		return 1
	}
	delete(k.remaining, which)
	switch {
	case slices.Contains(k.down, which):
		return 1
	case remaining == 0:
		return 0
	}
	return float64(remaining) / float64(elapsed)
}
