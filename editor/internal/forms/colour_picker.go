package forms

import (
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/model"
)

// ColourPicker is a field of shades above a bar of hues.
type ColourPicker struct {
	Object fyne.CanvasObject

	colour       hsv
	shades, hues *colourField
}

// NewColourPicker returns a picker whose two parts have these heights. It calls picked all through a drag.
func NewColourPicker(shadesHeight, huesHeight float32, picked func(model.Colour)) *ColourPicker {
	p := new(ColourPicker)
	pick := func(colour hsv) {
		p.mark(colour)
		picked(colour.rgb())
	}
	p.shades = newColourField(shadesHeight, func(x, y float64) hsv { return hsv{p.colour.hue, x, 1 - y} },
		func(x, y float64) { pick(hsv{p.colour.hue, x, 1 - y}) })
	p.hues = newColourField(huesHeight, func(x, _ float64) hsv { return hsv{x, 1, 1} },
		func(x, _ float64) { pick(hsv{x, p.colour.saturation, p.colour.value}) })
	p.Object = ui.Column(huesHeight/2, p.shades, p.hues)
	return p
}

// Show marks a colour. If it is marked already, the hue stays, which a grey would lose.
func (p *ColourPicker) Show(colour model.Colour) {
	if colour == p.colour.rgb() {
		p.mark(p.colour)
	} else {
		p.mark(toHSV(colour))
	}
}

func (p *ColourPicker) mark(colour hsv) {
	p.colour = colour
	p.shades.mark(colour.saturation, 1-colour.value)
	p.hues.mark(colour.hue, 0.5)
}

// hsv is a colour as the picker lays it out. Each part goes from 0 to 1.
type hsv struct{ hue, saturation, value float64 }

func (c hsv) rgb() model.Colour {
	channel := func(n float64) uint8 {
		k := math.Mod(n+c.hue*6, 6)
		return uint8(math.Round(255 * c.value * (1 - c.saturation*max(0, min(k, 4-k, 1)))))
	}
	return model.Colour{R: channel(5), G: channel(3), B: channel(1)}
}

func toHSV(c model.Colour) hsv {
	r, g, b := float64(c.R), float64(c.G), float64(c.B)
	top := max(r, g, b)
	spread := top - min(r, g, b)
	sixths := 0.0
	switch {
	case spread == 0:
		return hsv{value: top / 255}
	case top == r:
		sixths = math.Mod((g-b)/spread+6, 6)
	case top == g:
		sixths = (b-r)/spread + 2
	default:
		sixths = (r-g)/spread + 4
	}
	return hsv{sixths / 6, spread / top, top / 255}
}

// colourField is a gradient with a ring that can be dragged. Places on it go from 0 to 1.
type colourField struct {
	widget.BaseWidget
	surface *canvas.Raster
	x, y    float64
	pick    func(x, y float64)
}

func newColourField(height float32, colourAt func(x, y float64) hsv, pick func(x, y float64)) *colourField {
	c := &colourField{pick: pick}
	c.surface = frames.NewSurface(func(dst *image.RGBA) {
		width, depth := float64(dst.Rect.Dx()), float64(dst.Rect.Dy())
		scale := depth / float64(height)
		for y := range dst.Rect.Dy() {
			for x := range dst.Rect.Dx() {
				colour := colourAt(float64(x)/width, float64(y)/depth)
				switch ring := math.Abs(math.Hypot(float64(x)-c.x*width, float64(y)-c.y*depth)/scale - 6); {
				case ring < 1:
					colour = hsv{value: 1}
				case ring < 2:
					colour = hsv{}
				}
				dst.Set(x, y, colour.rgb())
			}
		}
	})
	c.surface.SetMinSize(fyne.NewSize(0, height))
	c.ExtendBaseWidget(c)
	return c
}

func (c *colourField) mark(x, y float64) {
	c.x, c.y = x, y
	c.surface.Refresh()
}

func (c *colourField) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(c.surface)
}
func (c *colourField) Dragged(event *fyne.DragEvent) { c.Tapped(&event.PointEvent) }
func (c *colourField) DragEnd()                      {}

func (c *colourField) Tapped(event *fyne.PointEvent) {
	share := func(at, length float32) float64 { return float64(max(0, min(at/length, 1))) }
	c.pick(share(event.Position.X, c.Size().Width), share(event.Position.Y, c.Size().Height))
}
