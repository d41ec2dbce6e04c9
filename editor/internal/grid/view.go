package grid

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"cubber/model"
	"cubber/preview"
)

// Sizes of a cell, in Fyne's units.
const (
	naturalCell   = 32 // This is 100 %.
	largestFitted = 64
	largestCell   = 192
)

// View is where one level lies in the grid. The zero value fits it, and keeps it fitted.
type View struct {
	manual   bool
	viewport preview.Viewport // It counts in device pixels.
	zoom     float64          // The cell size that was asked for, before it is rounded to whole pixels.
	size     image.Point
	cursor   model.Cell
}

// scaleOf returns the device pixels to one of Fyne's units.
func scaleOf(object fyne.CanvasObject) float64 {
	const sample = 1000
	if c := fyne.CurrentApp().Driver().CanvasForObject(object); c != nil {
		x, _ := c.PixelCoordinateForPosition(fyne.NewPos(sample, 0))
		return float64(x) / sample
	}
	return 1
}

func pixelsIn(object fyne.CanvasObject, at fyne.Position) (x, y float64) {
	scale := scaleOf(object)
	return float64(at.X) * scale, float64(at.Y) * scale
}

// place brings the viewport up to date with the sizes of the widget and the level.
func (w *Widget) place() {
	v, level := w.view(), w.level()
	width, height := pixelsIn(w, fyne.NewPos(w.Size().Components()))
	size := image.Pt(int(width), int(height))
	if v.manual { // The middle stays in the middle.
		v.viewport.X += float64(size.X/2 - v.size.X/2)
		v.viewport.Y += float64(size.Y/2 - v.size.Y/2)
	}
	v.size = size
	if !v.manual {
		v.zoom = v.fittedCell(w.level(), scaleOf(w))
		v.viewport.Cell = v.zoom
		v.centreOn(float64(level.Width)/2, float64(level.Height())/2)
	}
	// Some of the map always stays in sight.
	keep := func(at, room float64, cells int) float64 {
		length := float64(cells) * v.viewport.Cell
		margin := min(48*scaleOf(w), length)
		return math.Round(max(margin-length, min(at, room-margin)))
	}
	v.viewport.X, v.viewport.Y = keep(v.viewport.X, width, level.Width), keep(v.viewport.Y, height, level.Height())
}

// fittedCell returns the size of a cell at which all of a level shows.
func (v *View) fittedCell(level *model.Level, scale float64) float64 {
	margin := int(32 * scale)
	room := v.size.Sub(image.Pt(margin, margin))
	cell := min(preview.Fit(level, image.Pt(max(1, room.X), max(1, room.Y))).Cell, math.Round(largestFitted*scale))
	if crisp := cell - math.Mod(cell, 16); crisp >= 0.88*cell { // At this size the art's pixels come out even.
		return crisp
	}
	return cell
}

func (v *View) centreOn(x, y float64) {
	v.viewport.X, v.viewport.Y = float64(v.size.X)/2-x*v.viewport.Cell, float64(v.size.Y)/2-y*v.viewport.Cell
}

// Fit shows the whole level.
func (w *Widget) Fit() {
	w.view().manual = false
	w.viewChanged()
}

// Zoom returns the size of the cells, 1 being 100 %.
func (w *Widget) Zoom() float64 { return w.view().viewport.Cell / (naturalCell * scaleOf(w)) }

// SetZoom zooms about the middle of the view.
func (w *Widget) SetZoom(zoom float64) {
	size := w.view().size
	w.zoomAt(zoom*naturalCell*scaleOf(w), float64(size.X)/2, float64(size.Y)/2)
}

// ZoomBy goes some steps up or down a ladder of round sizes: 50 %, 75 %, 100 %, 150 %, 200 %.
func (w *Widget) ZoomBy(steps int) {
	rung := func(n int) float64 { return math.Ldexp(1+0.5*float64(n&1), n>>1) }
	for n := -40 * steps; ; n += steps {
		if cell := wholePixels(rung(n) * naturalCell * scaleOf(w)); float64(steps)*(cell-w.view().viewport.Cell) > 0 {
			w.SetZoom(rung(n))
			return
		}
	}
}

func wholePixels(cell float64) float64 {
	if cell >= 1 {
		return math.Round(cell)
	}
	return cell
}

// zoomAt keeps the point under x, y in its place.
func (w *Widget) zoomAt(cell, x, y float64) {
	v := w.view()
	v.manual, v.zoom = true, max(min(v.fittedCell(w.level(), scaleOf(w)), 4*scaleOf(w)), min(cell, largestCell*scaleOf(w)))
	ratio := wholePixels(v.zoom) / v.viewport.Cell
	v.viewport = preview.Viewport{X: x - (x-v.viewport.X)*ratio, Y: y - (y-v.viewport.Y)*ratio, Cell: wholePixels(v.zoom)}
	w.viewChanged()
}

func (w *Widget) pan(dx, dy float64) {
	v := w.view()
	v.manual = true
	v.viewport.X, v.viewport.Y = v.viewport.X+dx, v.viewport.Y+dy
	w.viewChanged()
}

// CentreOn pans to a point of the map, given in cells.
func (w *Widget) CentreOn(x, y float64) {
	w.view().manual = true
	w.view().centreOn(x, y)
	w.viewChanged()
}

// Reveal goes to a cell, zooms in far enough to paint it, and puts the cursor there.
func (w *Widget) Reveal(cell model.Cell) {
	v := w.view()
	v.cursor = cell
	small := w.Zoom() < 0.375
	if small {
		w.SetZoom(0.5)
	}
	if small || !v.viewport.Bounds(cell).In(image.Rectangle{Max: v.size}) {
		w.CentreOn(float64(cell.X)+0.5, float64(cell.Y)+0.5)
	}
	w.viewChanged()
}

// follow pans just enough to keep a cell in sight.
func (w *Widget) follow(cell model.Cell) {
	v := w.view()
	box := v.viewport.Bounds(cell)
	dx, dy := max(0, -box.Min.X)-max(0, box.Max.X-v.size.X), max(0, -box.Min.Y)-max(0, box.Max.Y-v.size.Y)
	if dx != 0 || dy != 0 {
		w.pan(float64(dx), float64(dy))
	}
}

// visibleCells returns the cells that the view covers, also outside the map.
func (v *View) visibleCells() image.Rectangle {
	from, to := v.viewport.CellAt(0, 0), v.viewport.CellAt(float64(v.size.X-1), float64(v.size.Y-1))
	return image.Rect(from.X, from.Y, to.X+1, to.Y+1)
}

// NeedsOverview reports whether part of the level is out of sight, or all of it is too small to paint.
func (w *Widget) NeedsOverview() bool {
	return w.inset == nil && (!extent(w.level()).In(w.view().visibleCells()) || w.Zoom() < 0.25)
}

func extent(l *model.Level) image.Rectangle { return image.Rect(0, 0, l.Width, l.Height()) }
