package command

import (
	"cubber/editor/internal/ui"
)

// Buttons makes buttons that run commands, and keeps them true to those.
type Buttons struct {
	set   *Set
	hints *ui.Hints
	run   func(*Command)
	made  map[*ui.Button]*Command
}

// NewButtons returns a maker of buttons for the commands that a set has by then.
func NewButtons(set *Set, hints *ui.Hints, run func(*Command)) *Buttons {
	return &Buttons{set, hints, run, map[*ui.Button]*Command{}}
}

// New returns a button with the command's hint and, unless props has one, its icon.
func (b *Buttons) New(id ID, props ui.ButtonProps) *ui.Button {
	c := b.set.Find(id)
	props.Hint = b.set.Tip(c)
	if props.Icon == nil && c.Icon != "" {
		props.Icon = ui.Icon(c.Icon)
	}
	button := b.hints.Button(props, func() { b.run(c) })
	b.made[button] = c
	return button
}

// Labelled returns a plain button with a label.
func (b *Buttons) Labelled(id ID, label string) *ui.Button {
	return b.New(id, ui.ButtonProps{Label: label, Weight: ui.Plain})
}

// Render greys out and selects the buttons as their commands say.
func (b *Buttons) Render() {
	for button, c := range b.made {
		now := b.set.Now(c)
		button.Change(func(p *ui.ButtonProps) {
			p.Disabled, p.Selected, p.Hint = !b.set.Available(c), now.On(), b.set.Tip(now)
		})
	}
}
