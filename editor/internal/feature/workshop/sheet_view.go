package workshop

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/internal/sheet"
)

// sheetView shows the sheet in front, and turns the pointer and the arrow keys into changes of it.
type sheetView struct {
	widget.BaseWidget
	f                *Feature
	surface          *canvas.Raster
	advice, position *ui.Text

	button    desktop.MouseButton
	at        fyne.Position
	hovered   image.Point
	hovering  bool
	panning   bool
	spaceHeld bool
}

func newSheetView(f *Feature) *sheetView {
	v := &sheetView{f: f, advice: ui.NewText("").In(ui.Muted).Cut(), position: ui.NewText("").In(ui.Muted)}
	v.surface = frames.NewSurface(func(dst *image.RGBA) {
		if s := f.front(); s != nil {
			s.viewport.settle(s.size(), dst.Rect.Size())
			drawSheet(dst, s, v.underPointer(s), int(math.Round(v.scale())))
		}
	})
	v.surface.SetMinSize(fyne.NewSize(160, 160))
	v.ExtendBaseWidget(v)
	return v
}

func (v *sheetView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(v.surface) }

// scale returns how many pixels of the screen make one of Fyne's units.
func (v *sheetView) scale() float64 {
	const far = 1000
	x, _ := v.f.host.Canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float64(x) / far
}

func (v *sheetView) room() image.Point {
	return image.Pt(int(float64(v.Size().Width)*v.scale()), int(float64(v.Size().Height)*v.scale()))
}

// viewportOf returns a viewport that is right even before the sheet has been drawn.
func (v *sheetView) viewportOf(s *openSheet) *viewport {
	if s.viewport.zoom == 0 {
		s.viewport.settle(s.size(), v.room())
	}
	return &s.viewport
}

func (v *sheetView) pixelAt(s *openSheet, at fyne.Position) image.Point {
	return v.viewportOf(s).pixelAt(float64(at.X)*v.scale(), float64(at.Y)*v.scale())
}

// underPointer returns the tile or the pixel that a click would act on.
func (v *sheetView) underPointer(s *openSheet) image.Rectangle {
	switch {
	case !v.hovering || !v.hovered.In(s.picture().Bounds()):
		return image.Rectangle{}
	case s.tool == tilePicker:
		return s.grid.Box(s.tileAt(v.hovered))
	}
	return image.Rectangle{v.hovered, v.hovered.Add(image.Pt(1, 1))}
}

func (v *sheetView) render(s *openSheet) {
	v.advice.Set(toolAdvice[s.tool])
	if v.underPointer(s).Empty() {
		v.position.Set(fmt.Sprintf("%d×%d pixels", s.size().X, s.size().Y))
	} else {
		v.position.Set(fmt.Sprintf("Pixel %d, %d", v.hovered.X, v.hovered.Y))
	}
	v.surface.Refresh()
}

func (v *sheetView) zoomInMiddle(zoom float64) {
	v.viewportOf(v.f.front()).zoomAt(zoom, float64(v.room().X)/2, float64(v.room().Y)/2)
}

// MouseDown implements desktop.Mouseable. A second button cancels the drag of the first.
func (v *sheetView) MouseDown(event *desktop.MouseEvent) {
	s := v.f.front()
	if s == nil {
		return
	}
	v.f.host.FocusLevel()
	v.button, v.at, v.hovered = event.Button, event.Position, v.pixelAt(s, event.Position)
	switch {
	case s.drag != nil:
		s.cancel()
	case event.Button == desktop.MouseButtonTertiary || v.spaceHeld:
		v.panning = true
	default:
		v.press(s, event.Button == desktop.MouseButtonSecondary, event.Modifier)
	}
	v.f.host.Changed()
}

func (v *sheetView) press(s *openSheet, right bool, held fyne.KeyModifier) {
	switch pixel := v.hovered; {
	case s.tool == eraser, s.tool == pencil && right:
		s.beginStroke(pixel, color.NRGBA{})
	case s.tool == pencil:
		s.beginStroke(pixel, v.f.ink)
	case right || !pixel.In(s.picture().Bounds()):
	case s.tool == tilePicker:
		s.beginPicking(pixel, held&fyne.KeyModifierShift != 0 || ui.HasCtrl(held))
	case s.tool == bucket:
		v.f.fill(s, pixel)
	case s.tool == clearPicker:
		s.options.Clear, s.tool = s.picture().At(pixel.X, pixel.Y), tilePicker
	case s.picture().At(pixel.X, pixel.Y).A == 0:
		s.tool = eraser
	default:
		v.f.ink, s.tool = s.picture().At(pixel.X, pixel.Y), pencil
	}
}

func (v *sheetView) moveTo(at fyne.Position) {
	s, last := v.f.front(), v.at
	if s == nil {
		return
	}
	if v.panning {
		s.viewport.pan(float64(at.X-last.X)*v.scale(), float64(at.Y-last.Y)*v.scale())
	}
	before := v.hovered
	v.at, v.hovered = at, v.pixelAt(s, at)
	switch {
	case v.hovered != before && s.drag != nil:
		s.dragTo(v.hovered)
		v.f.host.Changed()
	case v.hovered != before || v.panning:
		v.render(s)
	}
}

// MouseUp implements desktop.Mouseable.
func (v *sheetView) MouseUp(*desktop.MouseEvent) { v.DragEnd() }

// Dragged implements fyne.Draggable, which follows the left and middle buttons, also outside the widget.
func (v *sheetView) Dragged(event *fyne.DragEvent) { v.moveTo(event.Position) }

// DragEnd implements fyne.Draggable.
func (v *sheetView) DragEnd() {
	v.panning, v.button = false, 0
	v.f.change((*openSheet).endDrag)()
}

// MouseIn implements desktop.Hoverable.
func (v *sheetView) MouseIn(event *desktop.MouseEvent) {
	v.hovering = true
	v.MouseMoved(event)
}

// MouseMoved implements desktop.Hoverable. A right drag arrives here.
func (v *sheetView) MouseMoved(event *desktop.MouseEvent) {
	if v.button != 0 && event.Button&v.button == 0 { // It was let go somewhere else.
		v.DragEnd()
	}
	v.moveTo(event.Position)
}

// MouseOut implements desktop.Hoverable.
func (v *sheetView) MouseOut() {
	v.hovering = false
	if v.button == desktop.MouseButtonSecondary { // Its release will not arrive.
		v.DragEnd()
	} else if s := v.f.front(); s != nil {
		v.render(s)
	}
}

// Scrolled implements fyne.Scrollable, as the level's grid does.
func (v *sheetView) Scrolled(event *fyne.ScrollEvent) {
	s := v.f.front()
	if s == nil {
		return
	}
	port, dx, dy := v.viewportOf(s), float64(event.Scrolled.DX), float64(event.Scrolled.DY)
	switch held := ui.HeldModifiers(); {
	case ui.HasCtrl(held):
		port.zoomAt(port.zoom*math.Exp2(max(-50, min(dy, 50))/100), float64(event.Position.X)*v.scale(), float64(event.Position.Y)*v.scale())
	case held&fyne.KeyModifierShift != 0 && dx == 0:
		port.pan(2*dy*v.scale(), 0)
	default:
		port.pan(2*dx*v.scale(), 2*dy*v.scale())
	}
	v.at = event.Position
	v.moveTo(event.Position)
	v.render(s)
}

// TypedKey implements fyne.Focusable. The arrows pick the next tile, and with Shift a range.
func (v *sheetView) TypedKey(event *fyne.KeyEvent) {
	s := v.f.front()
	step, isArrow := map[fyne.KeyName]image.Point{fyne.KeyUp: {0, -1}, fyne.KeyRight: {1, 0}, fyne.KeyDown: {0, 1}, fyne.KeyLeft: {-1, 0}}[event.Name]
	switch {
	case s == nil || !isArrow:
		ui.HandOn(v, event)
	case s.drag == nil:
		var first, last image.Point
		if len(s.picked) > 0 {
			last = s.tileAt(s.grid.Box(s.picked[len(s.picked)-1].Add(step)).Min)
			first = last
			if ui.HeldModifiers()&fyne.KeyModifierShift != 0 {
				first = s.picked[0]
			}
		}
		s.picked = sheet.Range(first, last)
		v.viewportOf(s).reveal(s.grid.Box(last), v.room())
		v.f.host.Changed()
	}
}

// KeyDown implements desktop.Keyable.
func (v *sheetView) KeyDown(event *fyne.KeyEvent) {
	v.spaceHeld = v.spaceHeld || event.Name == fyne.KeySpace
}

// KeyUp implements desktop.Keyable.
func (v *sheetView) KeyUp(event *fyne.KeyEvent) {
	v.spaceHeld = v.spaceHeld && event.Name != fyne.KeySpace
}

func (v *sheetView) FocusLost()     { v.spaceHeld = false }
func (v *sheetView) FocusGained()   {}
func (v *sheetView) TypedRune(rune) {}
