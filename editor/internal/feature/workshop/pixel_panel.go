package workshop

import (
	"fmt"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/model"
)

// basicColours fill the palette of a sheet that has few of its own.
var basicColours = [paletteSize]uint32{
	0x000000, 0x222034, 0x5a5f73, 0x9aa0b4, 0xffffff, 0x4a2c20, 0x8a5434, 0xd49a62,
	0xf5d2a8, 0x8c1f2f, 0xe0413c, 0xf58b32, 0xfad64a, 0x1f5435, 0x3f9b47, 0x9ad957,
	0x1f2f6b, 0x3468d1, 0x62b8f0, 0xb8ecf2, 0x4d2673, 0x9447b8, 0xe86aa6, 0xf7b8cf,
}

// pixelPanel has the tools and the colour that they draw with.
type pixelPanel struct {
	f        *Feature
	object   fyne.CanvasObject
	picker   *forms.ColourPicker
	sample   *canvas.Rectangle
	code     *ui.Entry
	swatches [paletteSize]*canvas.Rectangle
	palette  []color.NRGBA
	shownInk color.NRGBA
}

func newPixelPanel(f *Feature) *pixelPanel {
	p := &pixelPanel{f: f, sample: canvas.NewRectangle(color.Transparent), code: ui.NewEntry("")}
	tools := container.NewGridWithColumns(5)
	for _, id := range []command.ID{feature.SelectTool, feature.BrushTool, feature.EraserTool, feature.FillTool, feature.PickerTool} {
		tools.Add(f.host.Buttons.New(id, ui.ButtonProps{Side: 20, Weight: ui.Plain}))
	}
	p.picker = forms.NewColourPicker(64, 14, func(c model.Colour) { p.choose(color.NRGBA{c.R, c.G, c.B, 0xff}) })
	p.code.OnTyped = func(text string) {
		if c, ok := model.ColourKey(text).Colour(); ok {
			p.choose(color.NRGBA{c.R, c.G, c.B, 0xff})
		}
	}
	p.code.OnFocus = func(bool) { p.code.Put(p.inkCode()) } // A half-typed colour does not stay.
	swatches := container.New(layout.NewGridLayoutWithColumns(8))
	for i := range p.swatches {
		p.swatches[i] = canvas.NewRectangle(color.Transparent)
		p.swatches[i].CornerRadius, p.swatches[i].StrokeWidth = 3, 1
		p.swatches[i].SetMinSize(fyne.NewSize(0, 18))
		swatches.Add(container.NewStack(p.swatches[i], ui.NewTapArea(func() { p.choose(p.palette[i]) })))
	}
	p.sample.CornerRadius, p.sample.StrokeWidth = 5, 1
	p.object = ui.Column(6, ui.NewHeading("Tools"), tools, swatches, p.picker.Object, ui.Sides(ui.AtLeast(58, 0, p.sample), p.code, nil))
	return p
}

// choose also takes up the pencil, unless the tool in hand fills.
func (p *pixelPanel) choose(ink color.NRGBA) {
	p.f.change(func(s *openSheet) {
		p.f.ink = ink
		if s.tool != bucket {
			s.tool = pencil
		}
	})()
}

func (p *pixelPanel) colour() model.Colour {
	return model.Colour{R: p.f.ink.R, G: p.f.ink.G, B: p.f.ink.B}
}

func (p *pixelPanel) inkCode() string {
	return fmt.Sprintf("#%02X%02X%02X", p.f.ink.R, p.f.ink.G, p.f.ink.B)
}

func (p *pixelPanel) render(s *openSheet) {
	p.palette = slices.Clone(s.colours)
	for _, rgb := range basicColours {
		if c := (color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}); !slices.Contains(p.palette, c) {
			p.palette = append(p.palette, c)
		}
	}
	for i, swatch := range p.swatches {
		showSwatch(swatch, p.palette[i])
	}
	showSwatch(p.sample, p.f.ink)
	if p.shownInk != p.f.ink {
		p.shownInk = p.f.ink
		p.picker.Show(p.colour())
		p.code.Put(p.inkCode())
	}
}

func showSwatch(swatch *canvas.Rectangle, c color.NRGBA) {
	if edge := ui.RGBA(ui.Rule); swatch.FillColor != c || swatch.StrokeColor != edge {
		swatch.FillColor, swatch.StrokeColor = c, edge
		swatch.Refresh()
	}
}
