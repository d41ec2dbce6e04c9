package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Row lays objects side by side, with a gap between them.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap), objects...)
}

// Column lays objects one below the other, with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Pad puts space around an object.
func Pad(across, down float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(down, down, across, across), object)
}

// AtLeast gives an object a smallest size.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(Space(width, height), object)
}

// Space returns an empty object of a size.
func Space(width, height float32) fyne.CanvasObject {
	space := canvas.NewRectangle(color.Transparent)
	space.SetMinSize(fyne.NewSize(width, height))
	return space
}

// Sides puts objects left and right of one that takes the rest. Either may be nil.
func Sides(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.New(edges{across: true, gap: 6}, present(left), middle, present(right))
}

// Ends puts objects above and below one that takes the rest, with no gaps. Either may be nil.
func Ends(top, middle, bottom fyne.CanvasObject) *fyne.Container {
	return container.New(edges{}, present(top), middle, present(bottom))
}

// Flush is Sides with no gaps.
func Flush(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.New(edges{across: true}, present(left), middle, present(right))
}

func present(object fyne.CanvasObject) fyne.CanvasObject {
	if object == nil {
		object = Space(0, 0)
		object.Hide()
	}
	return object
}

// edges is Fyne's border layout with a gap of its own, and in reading order, which Tab follows.
type edges struct {
	across bool
	gap    float32
}

// turned swaps the axes of a column, so that one calculation serves both ways.
func (e edges) turned(a, b float32) (float32, float32) {
	if e.across {
		return a, b
	}
	return b, a
}

// extent returns an object's length with its gap, and its breadth.
func (e edges) extent(object fyne.CanvasObject) (length, breadth float32) {
	if !object.Visible() {
		return 0, 0
	}
	length, breadth = e.turned(object.MinSize().Components())
	return length + e.gap, breadth
}

func (e edges) MinSize(objects []fyne.CanvasObject) fyne.Size {
	total, widest := -e.gap, float32(0)
	for _, object := range objects {
		length, breadth := e.extent(object)
		total, widest = total+length, max(widest, breadth)
	}
	return fyne.NewSize(e.turned(total, widest))
}

func (e edges) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	total, breadth := e.turned(size.Components())
	first, _ := e.extent(objects[0])
	last, _ := e.extent(objects[2])
	for i, span := range [3][2]float32{{0, first - e.gap}, {first, total - first - last}, {total - last + e.gap, last - e.gap}} {
		objects[i].Move(fyne.NewPos(e.turned(span[0], 0)))
		objects[i].Resize(fyne.NewSize(e.turned(max(0, span[1]), breadth)))
	}
}

// Fill is a rectangle in colours of the theme, which it follows.
type Fill struct {
	widget.BaseWidget
	colour, edge fyne.ThemeColorName
	shape        *canvas.Rectangle
}

// NewFill returns a square fill.
func NewFill(colour fyne.ThemeColorName) *Fill {
	f := &Fill{colour: colour, shape: canvas.NewRectangle(color.Transparent)}
	f.ExtendBaseWidget(f)
	return f
}

// NewCard returns a rounded fill with an edge.
func NewCard(colour, edge fyne.ThemeColorName) *Fill {
	f := NewFill(colour)
	f.edge, f.shape.CornerRadius, f.shape.StrokeWidth = edge, radius+2, 1
	return f
}

// SetEdge changes the colour of a card's edge.
func (f *Fill) SetEdge(edge fyne.ThemeColorName) {
	if f.edge != edge {
		f.edge = edge
		f.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (f *Fill) CreateRenderer() fyne.WidgetRenderer {
	return NewRenderer(f.shape, func() { f.shape.FillColor, f.shape.StrokeColor = colourOf(f.colour), colourOf(f.edge) })
}

func colourOf(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	return theme.Color(name)
}

// Divider returns a thin line for a row or a column.
func Divider() fyne.CanvasObject { return AtLeast(1, 1, NewFill(Rule)) }

// NewRenderer returns a renderer of content that calls update before each refresh, theme changes included.
func NewRenderer(content fyne.CanvasObject, update func()) fyne.WidgetRenderer {
	update()
	return &updating{widget.NewSimpleRenderer(content), update}
}

type updating struct {
	fyne.WidgetRenderer
	update func()
}

func (r *updating) Refresh() {
	r.update()
	r.WidgetRenderer.Refresh()
}

// SetVisible shows or hides an object, and does nothing if it is so already.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case object.Visible() == visible:
	case visible:
		object.Show()
		object.Refresh()
		// Fyne does not know the window of an object that it has never drawn, and would not repaint.
		for _, window := range fyne.CurrentApp().Driver().AllWindows() {
			window.Canvas().Refresh(object)
		}
	default:
		object.Hide()
	}
}
