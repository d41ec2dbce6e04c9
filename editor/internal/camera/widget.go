// Package camera is the first-person preview that sits beside the editor's grid.
package camera

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/heldkeys"
	"cubber/editor/internal/ui"
	"cubber/internal/rayinfo"
	"cubber/model"
	"cubber/preview"
)

// Widget shows a level from a pose that the user can walk and turn.
type Widget struct {
	widget.BaseWidget

	OnMoved func(model.Pose)                             // SetPose does not call it.
	OnHover func(hit model.Cell, ok bool)                // While set, the hovered cell is highlighted.
	OnClick func(hit, before model.Cell, secondary bool) // preview.Pick explains the cells.
	OnRay   func(*rayinfo.Ray)                           // It gets nil when no column is pointed at. ShowRay needs it.
	OnKey   func(*fyne.KeyEvent)                         // It gets the typed keys that are not for walking.

	level *model.Level
	art   *preview.Art
	pose  model.Pose

	surface   *canvas.Raster
	raycaster preview.Raycaster
	pixels    image.Point // This is the size of the last picture.

	showsRay   bool
	columnMark *canvas.Rectangle

	keys        heldkeys.Keys
	walkingKeys string
	loop        frames.Loop
	focused     bool
	pointer     pointer
}

// New returns a camera that is blank until Display.
func New() *Widget {
	w := new(Widget)
	w.surface = frames.NewSurface(w.draw)
	w.columnMark = canvas.NewRectangle(ui.RayColour())
	w.columnMark.Hide()
	w.loop.Step = w.step
	w.ExtendBaseWidget(w)
	return w
}

// Display sets what the camera looks at, and keeps its pose.
func (w *Widget) Display(level *model.Level, art *preview.Art) {
	if level != w.level || art != w.art {
		w.level, w.art = level, art
		w.surface.Refresh()
		w.updateHover()
	}
}

// Pose returns where the camera stands and looks.
func (w *Widget) Pose() model.Pose { return w.pose }

// SetPose puts the camera anywhere, without calling OnMoved.
func (w *Widget) SetPose(pose model.Pose) {
	if pose != w.pose {
		w.pose = pose
		w.surface.Refresh()
		w.updateHover()
	}
}

// moveTo is SetPose for a move that the user made.
func (w *Widget) moveTo(pose model.Pose) {
	if pose == w.pose {
		return
	}
	w.SetPose(pose)
	if w.OnMoved != nil {
		w.OnMoved(pose)
	}
}

func (w *Widget) blank() bool { return w.level == nil || w.art == nil }

// Seen returns what the camera shows, without the editor's marks. Any goroutine may draw it.
func (w *Widget) Seen() preview.View {
	pose := w.pose
	open := func(c model.Cell) float64 { return opening(pose, c) }
	return preview.View{Level: w.level, Art: w.art, Eye: pose, Shaded: true, Motion: preview.Motion{Open: open}, Effects: preview.Effects{OwnSurfaces: true}}
}

func (w *Widget) view() preview.View {
	view := w.Seen()
	view.Reveal = true
	if w.OnHover != nil && w.pointer.hovering {
		view.Highlight = &w.pointer.hovered
	}
	return view
}

// opening slides a door or secret wall aside as the camera comes within a cell of its middle.
// It goes by distance and not by time, so that a camera at rest draws nothing.
func opening(eye model.Pose, c model.Cell) float64 {
	const shutAt, openAt = 1.0, 0.6
	middle := model.PoseAt(c, model.North)
	distance := max(math.Abs(eye.X-middle.X), math.Abs(eye.Y-middle.Y))
	return max(0, min((shutAt-distance)/(shutAt-openAt), 1))
}

func (w *Widget) draw(dst *image.RGBA) {
	w.pixels = dst.Rect.Size()
	if w.blank() {
		clear(dst.Pix)
		return
	}
	w.raycaster.Draw(dst, w.view())
}
