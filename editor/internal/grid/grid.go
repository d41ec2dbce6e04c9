// Package grid is the widget that a level is painted on, and its minimap.
package grid

import (
	"cmp"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/internal/rayinfo"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// Content is what the grid works on.
type Content struct {
	Doc         *edit.Document
	Art         *preview.Art
	Pen         edit.Pen
	View        *View
	MovesCamera bool // The picker moves the camera, and takes no tile.
}

// Marks are drawn over the level to explain its problems.
type Marks struct {
	Problems    []model.Problem
	Highlighted []model.Cell          // The cells that the user has asked about.
	Proposal    *model.Level          // It is shown as a ghost, in the place of the pen's.
	Reachable   func(model.Cell) bool // It is nil for no overlay.
	Leak        []model.Cell
	Screen      image.Point // How many cells fit the screen. It is zero for no overlay.
}

// Widget turns the pointer and the keys into gestures on a document.
type Widget struct {
	widget.BaseWidget

	OnEdit   func()                                          // The document has changed.
	OnPick   func(model.Tile)                                // A tile was picked from the map.
	OnCamera func(model.Pose)                                // The camera was moved or turned.
	OnLook   func()                                          // The cursor or the view has moved.
	OnPress  func(edit.Pen, model.Cell, edit.Modifiers) bool // It returns true if it has dealt with the press.
	OnKey    func(*fyne.KeyEvent)                            // It gets the keys that the grid does not use.

	// These show with the next Display.
	Marks       Marks
	Tracks      Tracks
	Walked      []model.Cell // The path of the last play-test, which is drawn where there is no route.
	GridLines   bool
	HidesCamera bool
	OnChoose    func(model.Cell) // While it is set, it gets the clicks instead of the tool.

	content Content
	inset   *View
	camera  model.Pose
	pointed *model.Cell // It is under the pointer in the 3D view.
	caret   *model.Cell // The Text panel's caret is here.
	ray     *rayinfo.Ray

	surface  *canvas.Raster
	ghostTop preview.TopView // Each keeps its last picture.
	top      preview.TopView
	scratch  *image.RGBA // The ghost is drawn here first.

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

// SetInset gives the grid a fitted view of its own while it is small, so that the level's view stays as it is.
func (w *Widget) SetInset(inset bool) {
	w.inset = nil
	if inset {
		w.inset = new(View)
	}
}

func (w *Widget) view() *View { return cmp.Or(w.inset, w.content.View) }

// pen returns the picker, which paints nothing, while a click chooses a cell.
func (w *Widget) pen() edit.Pen {
	pen := w.content.Pen
	if w.OnChoose != nil {
		pen.Tool = edit.Picker
	}
	return pen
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

// SetCaret marks the cell that is being typed at, or none, from the next Display on. A zoomed view follows it.
func (w *Widget) SetCaret(cell *model.Cell) {
	moved := cell != nil && (w.caret == nil || *cell != *w.caret)
	w.caret = cell
	if moved && w.view().manual {
		w.follow(*cell)
	}
}

// Target returns the cell under the pointer or the keyboard's cursor. With
// neither on the map, it returns the last one clicked, and false.
func (w *Widget) Target() (cell model.Cell, live bool) {
	level := w.level()
	cell = w.cellAt(w.at)
	if w.hovering && !w.keyboard && level.Contains(cell) {
		return cell, true
	}
	cell = w.view().cursor
	return model.Cell{X: max(0, min(cell.X, level.Width-1)), Y: max(0, min(cell.Y, level.Height()-1))}, w.keyboard
}

func (w *Widget) level() *model.Level { return w.content.Doc.QuickLevel() }

// Resize implements fyne.Widget.
func (w *Widget) Resize(size fyne.Size) {
	if size != w.Size() {
		w.BaseWidget.Resize(size)
		w.viewChanged()
	}
}

func (w *Widget) viewChanged() {
	w.place()
	w.surface.Refresh()
	w.OnLook()
}

// CreateRenderer implements fyne.Widget.
func (w *Widget) CreateRenderer() fyne.WidgetRenderer {
	w.surface.SetMinSize(fyne.NewSize(200, 140))
	return ui.NewRenderer(w.surface, func() {})
}
