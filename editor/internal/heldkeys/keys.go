// Package heldkeys turns presses and releases of keys into the input of a game.
package heldkeys

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/play"
)

// shortestPress is how long any press moves in first person, also one that falls between two frames.
const shortestPress = 60 * time.Millisecond

// directions are what the walking actions do from above.
var directions = map[command.ID]model.Direction{
	command.WalkForward: model.North, command.WalkBack: model.South,
	command.StepLeft: model.West, command.TurnLeft: model.West,
	command.StepRight: model.East, command.TurnRight: model.East,
}

// Keys is the state of the walking keys. Its zero value has the default keys, and none down.
type Keys struct {
	Keymap *command.Keymap

	down      []key // They are in the order in which they were pressed.
	taps      []model.Direction
	held      []model.Direction            // Take reuses it.
	remaining map[command.ID]time.Duration // How much longer each action lasts, even if its key is released.
}

// key has a name, since an action may have two keys down.
type key struct {
	action command.ID
	name   fyne.KeyName
}

// Uses reports whether a key is for walking.
func (k *Keys) Uses(event *fyne.KeyEvent) bool { return command.Walks(k.identify(event).action) }

func (k *Keys) identify(event *fyne.KeyEvent) key {
	if k.Keymap == nil {
		k.Keymap = new(command.Keymap)
	}
	pressed := k.Keymap.Pressed(event, 0)
	return key{k.Keymap.ForKey(pressed, command.Playing), pressed.Name}
}

// Press records a key going down, and reports whether it is for walking.
func (k *Keys) Press(event *fyne.KeyEvent) bool {
	pressed := k.identify(event)
	direction, walks := directions[pressed.action]
	if !walks || inShortcut() {
		return false
	}
	if k.remaining == nil {
		k.remaining = map[command.ID]time.Duration{}
	}
	if !slices.Contains(k.down, pressed) {
		k.down = append(k.down, pressed)
		k.taps = append(k.taps, direction)
		k.remaining[pressed.action] += shortestPress
	}
	return true
}

// inShortcut tells Ctrl+S from S, which a key event does not.
func inShortcut() bool { return ui.HeldModifiers()&^fyne.KeyModifierShift != 0 }

// Release records a key going up.
func (k *Keys) Release(event *fyne.KeyEvent) {
	released := k.identify(event)
	k.down = slices.DeleteFunc(k.down, func(held key) bool { return held == released })
}

// ReleaseAll is for when the keyboard goes elsewhere, and releases will not arrive.
func (k *Keys) ReleaseAll() { k.down = nil }

// DropTaps forgets the presses that no frame has used up, and keeps the keys that are down.
func (k *Keys) DropTaps() { k.taps, k.remaining = nil, nil }

// Active reports whether the next frame may have input.
func (k *Keys) Active() bool { return len(k.down) > 0 || len(k.remaining) > 0 }

// Take returns the input for a frame of the given length. Its Held is good until the next call.
func (k *Keys) Take(elapsed time.Duration) play.Input {
	k.held = k.held[:0]
	for _, held := range k.down {
		k.held = append(k.held, directions[held.action])
	}
	axis := func(more, less command.ID) float64 { return k.use(more, elapsed) - k.use(less, elapsed) }
	in := play.Input{Taps: k.taps, Held: k.held, Motion: play.Motion{
		Forward: axis(command.WalkForward, command.WalkBack),
		Right:   axis(command.StepRight, command.StepLeft),
		Turn:    axis(command.TurnRight, command.TurnLeft),
	}}
	k.taps = nil
	return in
}

// use returns for what part of a frame an action lasts.
func (k *Keys) use(action command.ID, elapsed time.Duration) float64 {
	remaining := k.remaining[action]
	if remaining > elapsed {
		k.remaining[action] -= elapsed
		return 1
	}
	delete(k.remaining, action)
	switch {
	case slices.ContainsFunc(k.down, func(held key) bool { return held.action == action }):
		return 1
	case remaining == 0:
		return 0
	}
	return float64(remaining) / float64(elapsed)
}
