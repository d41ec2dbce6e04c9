package edit

import (
	"image"

	"cubber/model"
	"cubber/model/internal/rect"
)

// gesture is a drag in progress. It is told each cell that the pointer reaches, the first included.
type gesture func(to model.Cell) draft

// ghostRange limits the fill tool's Ghost, which is worked out on every move of the pointer.
const ghostRange = 100

// liveCells is the size of level up to which every move of a drag is worked out in full.
const liveCells = 256 * 256

// Press starts a drag at a cell, which may lie outside the map.
func (d *Document) Press(p Pen, at model.Cell, m Modifiers) {
	g := d.start(p, limited(at), m, rect.Of(d.level))
	d.Cancel()
	d.gesture = g
	if g != nil {
		d.Drag(at)
	}
}

// Drag continues the drag, if there is one.
func (d *Document) Drag(to model.Cell) {
	if d.gesture != nil {
		to = limited(to)
		d.draft = d.gesture(to).withDoorsFitted(d.level)
		d.draft.end = to
		if d.level.Width*d.level.Height() <= liveCells {
			d.draft = d.draft.painted()
		}
	}
}

// Release ends the drag, which becomes one undo step.
func (d *Document) Release() {
	if d.gesture == nil {
		return
	}
	result := d.draft.finished()
	d.Cancel()
	d.commit(result.label, result, 0)
	if result.label != "" { // selecting paints nothing
		d.lastPaint = &result.end
	}
}

// Cancel drops the drag or the paste in progress, and reports whether there was one.
func (d *Document) Cancel() bool {
	busy := d.gesture != nil || d.clip != nil
	d.gesture, d.draft, d.clip, d.prepared = nil, draft{}, nil, preparedLevel{}
	return busy
}

// Dragging reports whether a drag is in progress.
func (d *Document) Dragging() bool { return d.gesture != nil }

// Ghost returns what a click would leave of the level and the selection, and changes nothing.
func (d *Document) Ghost(p Pen, at model.Cell, m Modifiers) (*model.Level, *Selection) {
	return d.GhostWithin(image.Rect(0, 0, model.MaxSide, model.MaxSide), p, at, m)
}

// GhostWithin is Ghost for one who looks only at a window of cells. See LevelWithin.
func (d *Document) GhostWithin(window image.Rectangle, p Pen, at model.Cell, m Modifiers) (*model.Level, *Selection) {
	if d.gesture != nil || p.Tool == Select && d.clip == nil {
		return d.LevelWithin(window), d.Selection()
	}
	at = limited(at)
	g := d.start(p, at, m, between(at, at).Inset(-ghostRange))
	if g == nil {
		return d.level, d.selection
	}
	result := g(at).withDoorsFitted(d.level)
	return result.within(window), result.selection
}

// start returns the gesture that a press begins, or nil. Fills spread no further than limit.
func (d *Document) start(p Pen, at model.Cell, m Modifiers, limit image.Rectangle) gesture {
	level, selection := d.level, d.selection
	switch {
	case d.clip != nil:
		clip, prepared := d.clip, d.preparedForPaste()
		return func(to model.Cell) draft { return clip.stamp(prepared, clip.centred(to)).named("Paste") }
	case p.Tool == Picker:
		return nil
	case p.Tool == Select || p.Tool == Wand:
		return selecting(level, selection, p.Tool, at, m, limit)
	case p.Tool == Stamp:
		return stamping(level, p, at)
	case !p.Solid(level):
		return placing(level, p.Tile, at)
	case p.Tool == Fill:
		filled := floodFill(level, p, at, selection, limit)
		return func(model.Cell) draft { return draft{level: filled, selection: selection, label: "Fill"} }
	case p.Tool == Brush || p.Tool == Eraser:
		if m.Extend && d.lastPaint != nil {
			at = *d.lastPaint
		}
		return func(to model.Cell) draft {
			level, at = p.stroke(level, at, to), to
			return draft{level: level, label: p.Tool.String()}
		}
	}
	return func(to model.Cell) draft {
		shape := func(rows image.Rectangle) *model.Level { return p.shape(level, at, to, rows) }
		return draft{level: level, pending: shape, label: p.Tool.String()}
	}
}

// placing moves a player or an exit along with the pointer.
func placing(level *model.Level, tile model.Tile, at model.Cell) gesture {
	if !level.Contains(at) {
		return nil
	}
	cleared := makeWayFor(level, level.Legend().Role(tile))
	return func(to model.Cell) draft {
		return draft{level: cleared.Paint(model.Change{Cell: clamped(to, level), Tile: tile}), label: "Place"}
	}
}

// selecting picks cells, or moves the selected ones when the drag starts on them.
func selecting(level *model.Level, old *Selection, tool Tool, at model.Cell, m Modifiers, limit image.Rectangle) gesture {
	plain := m == Modifiers{}
	switch {
	case plain && old.Contains(at):
		return moving(level, old, at)
	case tool == Wand:
		picked := draft{level: level, selection: old.combine(region(level, at, nil, limit), m)}
		return func(model.Cell) draft { return picked }
	}
	// A plain click beside a selection drops it. With none, it selects that cell.
	dropping := plain && old != nil
	return func(to model.Cell) draft {
		dropping = dropping && to == at
		if dropping {
			return draft{level: level}
		}
		return draft{level: level, selection: old.combine(rectangular(between(at, to).Intersect(rect.Of(level))), m)}
	}
}

func moving(level *model.Level, selection *Selection, from model.Cell) gesture {
	var clip *Clip
	var rest *model.Level
	return func(to model.Cell) draft {
		if to == from {
			return draft{level: level, selection: selection}
		}
		if clip == nil { // copying waits for the first move, because Ghost starts a gesture on every cell
			clip, rest = Copy(level, selection), cutOut(level, selection)
		}
		return clip.stamp(rest, selection.bounds.Min.Add(image.Point(to).Sub(image.Point(from)))).named("Move")
	}
}
