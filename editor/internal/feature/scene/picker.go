package scene

import (
	"fmt"

	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/model"
)

// pickColour shows a picker whose changes apply while it is open, which Fyne's own cannot do.
func (f *Feature) pickColour(s spec) {
	id := s.id
	f.Cancel()
	colour := export.ColourOf(f.host.Doc().Scene(), id)
	entry, problem, sample := ui.NewEntry(colour.String()), ui.NewNote("", 320).In(ui.Bad), canvas.NewRectangle(nil)
	hex := ui.NewText("").In(ui.Muted).Monospace()
	sample.CornerRadius = 5

	show := func(rgb model.Colour) {
		sample.FillColor = rgb
		hex.Set(fmt.Sprintf("#%02X%02X%02X", rgb.R, rgb.G, rgb.B))
		problem.Say("")
		sample.Refresh()
	}
	picker := forms.NewColourPicker(170, 22, func(rgb model.Colour) {
		show(rgb)
		entry.Put(rgb.String())
		f.set(id, rgb.String())
	})
	entry.OnTyped = func(text string) {
		rgb, err := parseColour(text)
		if err != nil {
			problem.Say(words.Sentence(err.Error()))
			return
		}
		picker.Show(rgb)
		show(rgb)
		f.set(id, rgb.String())
	}
	picker.Show(colour)
	show(colour)

	d := &ui.Dialog{Title: fmt.Sprintf("Choose a colour for %s", s.label()), Width: 320, Focus: entry,
		Content: ui.Column(10, picker.Object, ui.Sides(ui.AtLeast(56, 0, sample), entry, hex), problem)}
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
