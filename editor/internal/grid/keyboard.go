package grid

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
)

// TypedKey implements fyne.Focusable. The arrows move the cursor and Enter acts there.
func (w *Widget) TypedKey(event *fyne.KeyEvent) {
	arrows := map[fyne.KeyName]model.Direction{
		fyne.KeyUp: model.North, fyne.KeyRight: model.East, fyne.KeyDown: model.South, fyne.KeyLeft: model.West}
	direction, isArrow := arrows[event.Name]
	switch {
	case !isArrow && !ui.IsEnter(event):
		w.OnKey(event)
	case w.drag != noDrag: // The mouse has the gesture.
	case isArrow:
		w.stepCursor(direction)
	default:
		w.actAtCursor()
	}
}

func (w *Widget) moveCursor(cell model.Cell) {
	w.view().cursor, w.keyboard = cell, true
	w.follow(cell)
	w.viewChanged()
}

// stepCursor moves the cursor. With Shift held, it drags.
func (w *Widget) stepCursor(direction model.Direction) {
	doc := w.content.Doc
	cell, _ := w.Target()
	if ui.HeldModifiers()&fyne.KeyModifierShift != 0 && !doc.Dragging() {
		w.press(w.pen(), cell, edit.Modifiers{})
		w.shiftDrag = true
	}
	if w.level().Contains(cell.Step(direction)) {
		cell = cell.Step(direction)
	}
	w.moveCursor(cell)
	if doc.Dragging() {
		doc.Drag(cell)
		w.OnEdit()
	}
}

// actAtCursor clicks. A tool that needs two corners takes one Enter for each.
func (w *Widget) actAtCursor() {
	doc, pen := w.content.Doc, w.pen()
	cell, _ := w.Target()
	w.moveCursor(cell)
	if doc.Dragging() {
		w.release()
		return
	}
	twoCorners := pen.Tool == edit.Select || pen.Solid(w.level()) &&
		(pen.Tool == edit.Line || pen.Tool == edit.Rectangle || pen.Tool == edit.Ellipse || pen.Tool == edit.Room)
	pasting := doc.Pasting()
	w.press(pen, cell, modifiers(ui.HeldModifiers()))
	if pasting || !twoCorners {
		w.release()
	}
}

// KeyDown implements desktop.Keyable.
func (w *Widget) KeyDown(event *fyne.KeyEvent) { w.hold(event.Name, true) }

// KeyUp implements desktop.Keyable.
func (w *Widget) KeyUp(event *fyne.KeyEvent) { w.hold(event.Name, false) }

func (w *Widget) hold(key fyne.KeyName, down bool) {
	switch key {
	case fyne.KeySpace:
		w.spaceHeld = down
		w.surface.Refresh()
	case desktop.KeyShiftLeft, desktop.KeyShiftRight:
		if !down && w.shiftDrag {
			w.shiftDrag = false
			w.release()
		}
		w.surface.Refresh() // The ghost becomes a line, or stops being one.
	}
}

// TypedRune implements fyne.Focusable.
func (w *Widget) TypedRune(rune) {}

// FocusGained implements fyne.Focusable.
func (w *Widget) FocusGained() {}

// FocusLost implements fyne.Focusable. No release will arrive for what is held, so a drag ends as it is.
func (w *Widget) FocusLost() {
	w.spaceHeld, w.shiftDrag, w.drag = false, false, noDrag
	if w.content.Doc.Dragging() {
		w.release()
	}
}
