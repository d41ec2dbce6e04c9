package camera

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// renderer lays the hint and the focus outline over the picture.
type renderer struct {
	camera           *Widget
	hint             *canvas.Text
	hintBox, outline *canvas.Rectangle
}

// CreateRenderer implements fyne.Widget.
func (w *Widget) CreateRenderer() fyne.WidgetRenderer {
	// The hint lies on the level's colours, not the theme's, so it brings its own.
	r := &renderer{
		camera:  w,
		hint:    canvas.NewText("", color.NRGBA{0xFF, 0xFF, 0xFF, 0xD8}),
		hintBox: canvas.NewRectangle(color.NRGBA{A: 0x80}),
		outline: &canvas.Rectangle{StrokeWidth: 2},
	}
	r.Refresh()
	return r
}

func (r *renderer) Refresh() {
	r.hint.Text, r.hint.TextSize = "Click here to walk · drag to turn", theme.CaptionTextSize()
	if keys := r.camera.walkingKeys; r.camera.focused && keys != "" {
		r.hint.Text = fmt.Sprintf("%s to walk · drag to turn", keys)
	} else if r.camera.focused {
		r.hint.Text = "Drag to turn"
	}
	r.outline.StrokeColor, r.outline.Hidden = theme.Color(theme.ColorNamePrimary), !r.camera.focused
	r.Layout(r.camera.Size())
	for _, object := range r.Objects() {
		object.Refresh()
	}
}

func (r *renderer) Layout(size fyne.Size) {
	const margin, padX, padY = 6, 8, 2
	r.camera.surface.Resize(size)
	r.outline.Resize(size)

	text := r.hint.MinSize()
	box := text.AddWidthHeight(2*padX, 2*padY)
	corner := fyne.NewPos((size.Width-box.Width)/2, size.Height-box.Height-margin)
	r.hintBox.CornerRadius = box.Height / 2
	r.hintBox.Resize(box)
	r.hintBox.Move(corner)
	r.hint.Resize(text)
	r.hint.Move(corner.AddXY(padX, padY))
}

func (r *renderer) MinSize() fyne.Size { return fyne.NewSize(240, 150) }

func (r *renderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.camera.surface, r.camera.columnMark, r.hintBox, r.hint, r.outline}
}

func (r *renderer) Destroy() { r.camera.ReleaseAll() }
