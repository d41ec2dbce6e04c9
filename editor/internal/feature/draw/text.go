package draw

import (
	"context"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/internal/drawing"
)

func (f *Feature) showText() {
	form := f.newWallsForm()
	text := f.newLinesEntry(f.lastText)
	text.OnTyped = func(string) { form.update() }
	var scales []ui.Option[int]
	for scale := 1; scale <= drawing.MaxScale; scale++ {
		scales = append(scales, ui.Option[int]{Label: strconv.Itoa(scale), Value: scale})
	}
	scale := ui.NewChoice(f.lastScale, form.update, scales...)
	form.read = func() makeWalls {
		text, scale := text.Text, scale.Value()
		f.lastText, f.lastScale = text, scale
		return func(_ context.Context, forNewLevel bool) (*drawing.Walls, error) {
			walls, err := drawing.FromText(text, scale)
			if err != nil || !forNewLevel {
				return walls, err
			}
			return walls.WithMargin(scale + 1) // This is a path around the word, and the outer wall.
		}
	}
	form.show("Walls from text", text, text, ui.NewNote("Press Enter for a new line. All letters become capitals, without accents.", 400),
		ui.Field("Scale", ui.Row(8, scale.Object, ui.NewText("cells for each stroke").In(ui.Muted))))
}

// newLinesEntry returns a field in which Enter starts a new line, and Tab still goes to the next control.
func (f *Feature) newLinesEntry(text string) *ui.Entry {
	entry := ui.NewEntry(text)
	entry.MultiLine, entry.Scroll = true, container.ScrollBoth
	entry.SetMinRowsVisible(4)
	entry.OnKey = func(event *fyne.KeyEvent) bool {
		switch {
		case ui.IsEnter(event):
			entry.Entry.TypedKey(event)
		case event.Name == fyne.KeyTab && ui.HeldModifiers()&fyne.KeyModifierShift != 0:
			f.host.Canvas.FocusPrevious()
		case event.Name == fyne.KeyTab:
			f.host.Canvas.FocusNext()
		default:
			return false
		}
		return true
	}
	return entry
}
