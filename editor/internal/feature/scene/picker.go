package scene

import (
	"fmt"
	"image"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/model"
)

// pickColour shows a picker whose changes apply while it is open, which Fyne's own cannot do.
func (f *Feature) pickColour(s spec) {
	id := s.id
	f.Cancel()
	colour := toHSV(export.ColourOf(f.host.Doc().Scene(), id))
	entry, problem, sample := ui.NewEntry(colour.rgb().String()), ui.NewNote("", 320).In(ui.Bad), canvas.NewRectangle(nil)
	hex := ui.NewText("").In(ui.Muted).Monospace()
	sample.CornerRadius = 5

	var shades, hues *colourField
	show := func(rgb model.Colour) {
		sample.FillColor = rgb
		hex.Set(fmt.Sprintf("#%02X%02X%02X", rgb.R, rgb.G, rgb.B))
		problem.Say("")
		shades.mark(colour.saturation, 1-colour.value)
		hues.mark(colour.hue, 0.5)
		sample.Refresh()
	}
	picked := func() {
		show(colour.rgb())
		entry.Put(colour.rgb().String())
		f.set(id, colour.rgb().String())
	}
	shades = newColourField(170, func(x, y float64) hsv { return hsv{colour.hue, x, 1 - y} }, func(x, y float64) {
		colour.saturation, colour.value = x, 1-y
		picked()
	})
	hues = newColourField(22, func(x, _ float64) hsv { return hsv{x, 1, 1} }, func(x, _ float64) {
		colour.hue = x
		picked()
	})
	entry.OnTyped = func(text string) {
		rgb, err := parseColour(text)
		if err != nil {
			problem.Say(words.Sentence(err.Error()))
			return
		}
		colour = toHSV(rgb)
		show(rgb)
		f.set(id, rgb.String())
	}
	show(colour.rgb())

	d := &ui.Dialog{Title: fmt.Sprintf("Choose a colour for %s", s.label()), Width: 320, Focus: entry,
		Content: ui.Column(10, shades, hues, ui.Sides(ui.AtLeast(56, 0, sample), entry, hex), problem)}
	d.OnClose = func() { f.run++ }
	d.Escape = func() {
		f.abandon()
		d.Close()
	}
	d.Action("Cancel", ui.Plain, d.Escape)
	d.Action("OK", ui.Primary, func() {
		if !problem.Visible() {
			d.Close()
		}
	})
	f.host.Dialogs.Show(d)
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
