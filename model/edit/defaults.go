package edit

import (
	"maps"
	"slices"

	"cubber/model"
)

// Defaults returns the default header values, with which a .ber is shown in 3D. The caller must not change them.
func (d *Document) Defaults() model.Scene { return d.defaults }

// SetDefaults replaces the default scene outside the history, as when it was changed elsewhere.
func (d *Document) SetDefaults(scene model.Scene) { d.defaults = scene }

// ForgetDefaults takes the changes to the default scene out of the history, for when another scene takes its place.
func (d *Document) ForgetDefaults() {
	ofDefaults := func(s step) bool { return s.patch == nil }
	d.undo, d.redo = slices.DeleteFunc(d.undo, ofDefaults), slices.DeleteFunc(d.redo, ofDefaults)
}

// ApplyDefault sets one value of the default scene as an undo step. The level is not modified by it.
func (d *Document) ApplyDefault(label string, id model.Element, value string, run Run) {
	d.Cancel()
	if d.defaults[id] == value {
		return
	}
	old := d.swapDefaults(model.Scene{id: value})
	if d.continues(run) && d.undo[len(d.undo)-1].changesDefault(id) {
		d.redo = nil
		return
	}
	d.push(step{label: label, defaults: old, run: run})
}

// ApplyDefaults is ApplyDefault for several values, as one undo step of its own.
func (d *Document) ApplyDefaults(label string, values model.Scene) {
	d.Cancel()
	changes := maps.Clone(values)
	maps.DeleteFunc(changes, func(id model.Element, value string) bool { return d.defaults[id] == value })
	if len(changes) > 0 {
		d.push(step{label: label, defaults: d.swapDefaults(changes)})
	}
}

func (d *Document) swapDefaults(values model.Scene) (old model.Scene) {
	if len(values) == 0 {
		return nil
	}
	old, next := model.Scene{}, model.Scene{}
	maps.Copy(next, d.defaults)
	for id, value := range values {
		old[id], next[id] = next[id], value
		if value == "" {
			delete(next, id)
		}
	}
	d.defaults = next
	return old
}
