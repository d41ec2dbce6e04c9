package camera

import (
	"image"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"cubber/editor/internal/heldkeys"
	"cubber/model"
	"cubber/model/play"
)

// pointer is what the camera knows of the mouse.
type pointer struct {
	at     fyne.Position
	inside bool

	hovered  model.Cell
	hovering bool

	pressedAt    fyne.Position
	rightDragged bool // Fyne reports the end of a right drag as a click.
}

// pixelAt returns the pixel at a place and the size of the picture, and whether the picture has that pixel.
func (w *Widget) pixelAt(at fyne.Position) (pixel, pixels image.Point, ok bool) {
	size, pixels := w.Size(), w.pixels
	if w.blank() || size.Width <= 0 || size.Height <= 0 {
		return pixel, pixels, false
	}
	if pixels == (image.Point{}) { // Nothing has been drawn yet.
		pixels = image.Pt(int(size.Width), int(size.Height))
	}
	pixel = image.Pt(int(at.X/size.Width*float32(pixels.X)), int(at.Y/size.Height*float32(pixels.Y)))
	return pixel, pixels, pixel.In(image.Rectangle{Max: pixels})
}

func (w *Widget) pick(at fyne.Position) (hit, before model.Cell, ok bool) {
	pixel, pixels, ok := w.pixelAt(at)
	if !ok {
		return hit, before, false
	}
	return w.raycaster.Pick(w.view(), pixels, pixel)
}

func (w *Widget) updateHover() {
	w.updateRay()
	p := &w.pointer
	if w.OnHover == nil {
		p.hovering = false
		return
	}
	var hit model.Cell
	var ok bool
	if p.inside {
		hit, _, ok = w.pick(p.at)
	}
	if ok != p.hovering || ok && hit != p.hovered {
		p.hovered, p.hovering = hit, ok
		w.surface.Refresh()
		w.OnHover(hit, ok)
	}
}

func (w *Widget) click(at fyne.Position, secondary bool) {
	w.takeFocus()
	if hit, before, ok := w.pick(at); ok && w.OnClick != nil {
		w.OnClick(hit, before, secondary)
	}
}

func (w *Widget) takeFocus() {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(w); canvas != nil && !w.focused {
		canvas.Focus(w)
	}
}

// Tapped implements fyne.Tappable.
func (w *Widget) Tapped(event *fyne.PointEvent) { w.click(event.Position, false) }

// TappedSecondary implements fyne.SecondaryTappable.
func (w *Widget) TappedSecondary(event *fyne.PointEvent) {
	if !w.pointer.rightDragged {
		w.click(event.Position, true)
	}
}

// MouseDown implements desktop.Mouseable.
func (w *Widget) MouseDown(event *desktop.MouseEvent) {
	w.pointer.pressedAt, w.pointer.rightDragged = event.Position, false
	w.takeFocus()
}

// MouseUp implements desktop.Mouseable.
func (w *Widget) MouseUp(event *desktop.MouseEvent) {
	const maxClickDistance = 4
	moved := event.Position.Subtract(w.pointer.pressedAt)
	w.pointer.rightDragged = math.Hypot(float64(moved.X), float64(moved.Y)) > maxClickDistance
}

// MouseIn implements desktop.Hoverable.
func (w *Widget) MouseIn(event *desktop.MouseEvent) { w.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (w *Widget) MouseMoved(event *desktop.MouseEvent) {
	w.pointer.at, w.pointer.inside = event.Position, true
	w.updateHover()
}

// MouseOut implements desktop.Hoverable.
func (w *Widget) MouseOut() {
	w.pointer.inside = false
	w.updateHover()
}

// Dragged implements fyne.Draggable: it turns.
func (w *Widget) Dragged(drag *fyne.DragEvent) {
	w.pointer.at = drag.Position
	w.moveTo(w.pose.Turned(heldkeys.DragTurn(drag)))
}

// DragEnd implements fyne.Draggable.
func (w *Widget) DragEnd() {}

// Scrolled implements fyne.Scrollable: it walks. The distance is capped, because the steps of devices differ a hundredfold.
func (w *Widget) Scrolled(event *fyne.ScrollEvent) {
	const perUnit, longest = 8 * time.Millisecond, 160 * time.Millisecond
	amount := float64(event.Scrolled.DY)
	w.walk(play.Motion{Forward: math.Copysign(1, amount)}, min(time.Duration(math.Abs(amount)*float64(perUnit)), longest))
}
