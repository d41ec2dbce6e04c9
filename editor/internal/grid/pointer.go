package grid

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
)

// drag is what the held mouse button does.
type drag uint8

const (
	noDrag drag = iota
	painting
	panning
	movingCamera
	turningCamera
)

// pointer is the state of the mouse.
type pointer struct {
	drag       drag
	button     desktop.MouseButton
	at         fyne.Position
	hovered    model.Cell
	hovering   bool
	justErased bool // A ghost would hide what the last click did.
	keyboard   bool // The arrow keys have moved the cursor since the mouse last did.
}

func (w *Widget) cellAt(at fyne.Position) model.Cell {
	return w.view().viewport.CellAt(pixelsIn(w, at))
}

func modifiers(held fyne.KeyModifier) edit.Modifiers {
	return edit.Modifiers{Extend: held&fyne.KeyModifierShift != 0, Subtract: ui.HasCtrl(held)}
}

// MouseDown implements desktop.Mouseable.
func (w *Widget) MouseDown(event *desktop.MouseEvent) {
	if c := fyne.CurrentApp().Driver().CanvasForObject(w); c != nil {
		c.Focus(w)
	}
	if w.drag != noDrag && w.button != event.Button {
		w.cancel() // The other button cancels a drag.
		return
	}
	w.button, w.at, w.keyboard = event.Button, event.Position, false
	w.hovered = w.cellAt(event.Position)
	pen := w.pen()
	switch {
	case event.Button == desktop.MouseButtonTertiary || w.spaceHeld:
		w.drag = panning
	case event.Button == desktop.MouseButtonSecondary && w.content.Doc.Pasting():
		w.cancel()
	case event.Button == desktop.MouseButtonSecondary:
		pen.Tool, w.drag = edit.Eraser, painting
		w.press(pen, w.hovered, modifiers(event.Modifier))
	case event.Modifier&fyne.KeyModifierAlt != 0:
		w.pick(w.hovered)
		w.menuGuard.Wake()
	case w.movesCamera():
		w.grabCamera(event.Position)
	default:
		w.drag = painting
		w.press(pen, w.hovered, modifiers(event.Modifier))
	}
}

// press starts a gesture, for the mouse and the keyboard alike.
func (w *Widget) press(pen edit.Pen, cell model.Cell, m edit.Modifiers) {
	if w.level().Contains(cell) {
		w.view().cursor = cell
	}
	switch pasting := w.content.Doc.Pasting(); {
	case !pasting && pen.Tool == edit.Picker:
		w.point(cell)
	case !pasting && w.OnPress(pen, cell, m):
	default:
		w.content.Doc.Press(pen, cell, m)
		w.OnEdit()
	}
}

// point takes a press that paints nothing.
func (w *Widget) point(cell model.Cell) {
	switch {
	case w.OnChoose != nil:
		w.OnChoose(cell)
	case w.content.MovesCamera:
		w.OnCamera(model.PoseAt(cell, w.camera.Facing()))
	default:
		w.pick(cell)
	}
}

func (w *Widget) pick(cell model.Cell) {
	if tile := w.level().At(cell); tile != model.NoTile {
		w.OnPick(tile)
	}
}

func (w *Widget) release() {
	w.content.Doc.Release()
	w.OnEdit()
}

func (w *Widget) cancel() {
	w.drag = noDrag
	w.content.Doc.Cancel()
	w.OnEdit()
}

// guardMenu closes the menu that Fyne opens when Alt is let go after an Alt+click, before it is drawn.
func (w *Widget) guardMenu(time.Duration) (again bool) {
	if ui.HeldModifiers()&fyne.KeyModifierAlt != 0 {
		return true
	}
	if c, ok := fyne.CurrentApp().Driver().CanvasForObject(w).(interface{ DismissMenu() bool }); ok {
		c.DismissMenu()
	}
	return false
}

func (w *Widget) moveTo(at fyne.Position) {
	last, scale := w.at, scaleOf(w)
	w.at = at
	switch w.drag {
	case panning:
		w.pan(float64(at.X-last.X)*scale, float64(at.Y-last.Y)*scale)
	case movingCamera, turningCamera:
		w.dragCamera(at)
	}
	if cell := w.cellAt(at); cell != w.hovered || w.keyboard && at != last {
		w.hovered, w.keyboard, w.justErased = cell, false, false
		if w.drag == painting {
			w.content.Doc.Drag(cell)
			w.OnEdit()
		}
		w.viewChanged()
	}
}

func (w *Widget) endDrag() {
	ended := w.drag
	w.drag = noDrag
	if ended == painting {
		w.justErased = w.button == desktop.MouseButtonSecondary
		w.release()
	}
}

// MouseUp implements desktop.Mouseable.
func (w *Widget) MouseUp(event *desktop.MouseEvent) {
	if event.Button == w.button {
		w.endDrag()
	}
}

// Dragged implements fyne.Draggable, which follows the left and middle buttons, also outside the widget.
func (w *Widget) Dragged(event *fyne.DragEvent) { w.moveTo(event.Position) }

// DragEnd implements fyne.Draggable.
func (w *Widget) DragEnd() { w.endDrag() }

// MouseIn implements desktop.Hoverable.
func (w *Widget) MouseIn(event *desktop.MouseEvent) {
	w.hovering = true
	w.MouseMoved(event)
	w.viewChanged()
}

// MouseMoved implements desktop.Hoverable. A right drag arrives here.
func (w *Widget) MouseMoved(event *desktop.MouseEvent) {
	if w.drag != noDrag && event.Button&w.button == 0 { // It was let go somewhere else.
		w.endDrag()
	}
	w.moveTo(event.Position)
}

// MouseOut implements desktop.Hoverable.
func (w *Widget) MouseOut() {
	w.hovering = false
	if w.button == desktop.MouseButtonSecondary {
		w.endDrag() // Its release will not arrive.
	}
	w.viewChanged()
}

// Scrolled implements fyne.Scrollable. Devices differ a hundredfold in their steps, hence the cap.
func (w *Widget) Scrolled(event *fyne.ScrollEvent) {
	dx, dy := float64(event.Scrolled.DX), float64(event.Scrolled.DY)
	switch held := ui.HeldModifiers(); {
	case ui.HasCtrl(held):
		x, y := pixelsIn(w, event.Position)
		w.zoomAt(w.view().zoom*math.Exp2(max(-50, min(dy, 50))/100), x, y)
	case held&fyne.KeyModifierShift != 0 && dx == 0:
		w.pan(2*dy*scaleOf(w), 0)
	default:
		w.pan(2*dx*scaleOf(w), 2*dy*scaleOf(w))
	}
	w.at = event.Position
	w.moveTo(event.Position)
}

// Cursor implements desktop.Cursorable.
func (w *Widget) Cursor() desktop.Cursor {
	if w.spaceHeld || w.drag == panning || w.movesCamera() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
