package edit

import (
	"errors"
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// Delete clears the selected cells as one undo step.
func (d *Document) Delete(label string) {
	d.Cancel()
	d.commit(label, draft{level: cutOut(d.level, d.selection)}, 0)
}

// StartPaste makes the next click put down the clip, in this level's letters.
func (d *Document) StartPaste(clip *Clip) {
	d.Cancel()
	d.clip = clip.translated(d.level.Legend())
}

// preparedLevel is a level made ready for a clip.
type preparedLevel struct {
	clip          *Clip
	before, after *model.Level
}

// preparedForPaste keeps its result, which the ghost needs on every move of the pointer.
func (d *Document) preparedForPaste() *model.Level {
	if d.prepared.clip != d.clip || d.prepared.before != d.level {
		d.prepared = preparedLevel{d.clip, d.level, d.clip.prepare(d.level)}
	}
	return d.prepared.after
}

// Pasting reports whether a clip waits for a click.
func (d *Document) Pasting() bool { return d.clip != nil }

// Turn flips or rotates the clip that waits to be pasted, else the selection in place.
func (d *Document) Turn(t Turn) error {
	if d.clip != nil {
		d.clip = d.clip.turned(t)
		return nil
	}
	d.Cancel()
	if d.selection == nil {
		return errors.New("select some cells first")
	}
	old := d.selection.bounds
	if old == rect.Of(d.level) && d.selection.isRectangle() {
		level := TurnMap(d.level, t)
		d.commit(t.String(), draft{level: level, selection: SelectAll(level)}, 0)
		return nil
	}
	clip := Copy(d.level, d.selection).turned(t)
	if !clip.bounds.In(rect.Of(d.level)) {
		return errors.New("the rotated selection would not fit in the map; make the map larger first")
	}
	// Halving towards zero brings it back to the same place after four turns.
	corner := old.Min.Add(old.Size().Sub(clip.bounds.Size()).Div(2))
	d.commit(t.String(), clip.stamp(cutOut(d.level, d.selection), corner).withDoorsFitted(d.level).finished(), 0)
	return nil
}

// centred returns the corner that puts the clip's middle on a cell.
func (c *Clip) centred(on model.Cell) image.Point {
	return image.Point(on).Sub(c.bounds.Size().Div(2))
}
