package playtest

import (
	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
)

// labelKeys calls a function that writes keys on a control, now and whenever the user changes them.
func (r *run) labelKeys(write func()) {
	write()
	r.keyLabels = append(r.keyLabels, write)
}

// withKey labels a button with a text and an action's key.
func (r *run) withKey(button *ui.Button, label string, action command.ID) *ui.Button {
	r.labelKeys(func() { button.SetLabel(r.keymap.WithKey(label, action)) })
	return button
}

func (r *run) renderKeys() {
	if r.keysShown == r.keymap.Revision() {
		return
	}
	r.keysShown = r.keymap.Revision()
	for _, write := range r.keyLabels {
		write()
	}
	r.show(r.game)
}
