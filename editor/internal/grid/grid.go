// Package grid is the widget that a level is painted on, and its minimap.
package grid

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// Content is what the grid shows and works on.
type Content struct {
	Doc  *edit.Document
	Art  *preview.Art
	Pen  edit.Pen
	View *View

	Problems  []model.Problem // whose cells are marked
	Spotlight []model.Cell    // those that the user has asked about
	Proposal  *model.Level    // shown as a ghost, in place of the pen's

	GridLines, ScreenEdge bool
	Reachable             func(model.Cell) bool // nil for no overlay
	Leak                  []model.Cell
	Tracks                Tracks
}

// Widget turns the pointer and the keys into gestures on a document.
type Widget struct {
	widget.BaseWidget

	OnEdit   func()                                          // the document has changed
	OnPick   func(model.Tile)                                // a tile was picked from the map
	OnCamera func(model.Pose)                                // the cone was dragged
	OnLook   func()                                          // the cursor, the zoom or the pan has changed
	OnPress  func(edit.Pen, model.Cell, edit.Modifiers) bool // true if the owner takes this press for itself
	OnKey    func(*fyne.KeyEvent)                            // a key that the grid does not use

	content Content
	camera  model.Pose
	pointed *model.Cell // under the pointer in the 3D view

	surface *canvas.Raster
	top     preview.TopView
	scratch *image.RGBA // for the ghost

	pointer
	spaceHeld bool
	shiftDrag bool // Shift and the arrows are dragging
	menuGuard frames.Loop
}

// New returns a grid. Display and every callback must be set before it is shown.
func New() *Widget {
	w := new(Widget)
	w.surface = frames.NewSurface(w.Draw)
	w.menuGuard.Step = w.guardMenu
	w.ExtendBaseWidget(w)
	return w
}

// Display sets what the grid shows.
func (w *Widget) Display(content Content) {
	if content.Doc != w.content.Doc {
		w.drag, w.keyboard = noDrag, false
	}
	w.content = content
	w.place()
	w.surface.Refresh()
}

// SetCamera moves the cone.
func (w *Widget) SetCamera(pose model.Pose) {
	w.camera = pose
	w.surface.Refresh()
}

// SetPointed highlights a cell, or none.
func (w *Widget) SetPointed(cell *model.Cell) {
	w.pointed = cell
	w.surface.Refresh()
}

// Target returns the cell under the pointer or the keyboard's cursor. With
// neither on the map, it returns the last one clicked, and false.
func (w *Widget) Target() (cell model.Cell, live bool) {
	level := w.level()
	if cell = w.cellAt(w.at); w.hovering && !w.keyboard && level.Contains(cell) {
		return cell, true
	}
	cell = w.content.View.cursor
	return model.Cell{X: max(0, min(cell.X, level.Width-1)), Y: max(0, min(cell.Y, level.Height()-1))}, w.keyboard
}

func (w *Widget) level() *model.Level { return w.content.Doc.Level() }

// Resize implements fyne.Widget.
func (w *Widget) Resize(size fyne.Size) {
	if size != w.Size() {
		w.BaseWidget.Resize(size)
		w.looked()
	}
}

func (w *Widget) looked() {
	w.place()
	w.surface.Refresh()
	w.OnLook()
}

// CreateRenderer implements fyne.Widget.
func (w *Widget) CreateRenderer() fyne.WidgetRenderer {
	w.surface.SetMinSize(fyne.NewSize(200, 140))
	return ui.NewRenderer(w.surface, func() {})
}
