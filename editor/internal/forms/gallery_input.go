package forms

import (
	"time"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/internal/gallery"
)

// doubleClick is timed here, since Fyne's own delays every single click.
const doubleClick = 400 * time.Millisecond

func (d *galleryDialog) tap(index int) {
	held, again := ui.HeldModifiers(), index == d.grid.cursor && time.Since(d.lastTap) < doubleClick
	d.lastTap = time.Now()
	if again && held == 0 && !d.several.Checked {
		d.dialog.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		return
	}
	d.host.Canvas.Focus(d.grid)
	d.pick(index, held)
}

// pick chooses an entry. Among frames, Ctrl adds or removes it, and Shift adds all from the cursor to it.
func (d *galleryDialog) pick(index int, held fyne.KeyModifier) {
	from, path := d.grid.cursor, d.grid.entries[index].Path
	d.grid.moveTo(index)
	switch {
	case d.Frames && held&fyne.KeyModifierShift != 0:
		d.choose(gallery.Extend(d.chosen, d.grid.entries, from, index))
	case d.Frames && (d.several.Checked || ui.HasCtrl(held)):
		d.choose(gallery.Toggle(d.chosen, path))
	default:
		d.choose([]string{path})
	}
}

// filterKey lets the down key go on to the images.
func (d *galleryDialog) filterKey(event *fyne.KeyEvent) bool {
	if event.Name != fyne.KeyDown || len(d.grid.entries) == 0 {
		return false
	}
	d.host.Canvas.Focus(d.grid)
	d.step(d.grid.cursor)
	return true
}

func (d *galleryDialog) gridKey(event *fyne.KeyEvent) {
	switch index, moves := d.grid.target(event.Name); {
	case event.Name == fyne.KeyUp && index == d.grid.cursor, event.Name == fyne.KeyBackspace:
		d.host.Canvas.Focus(d.filter)
	case moves:
		d.step(index)
	case event.Name == fyne.KeySpace && len(d.grid.entries) > 0:
		d.markFrame()
	default:
		ui.HandOn(d.grid, event)
	}
}

// step moves the cursor. The choice follows it, except while frames are being collected.
func (d *galleryDialog) step(index int) {
	held := ui.HeldModifiers() & fyne.KeyModifierShift
	if held != 0 || !d.several.Checked {
		d.pick(index, held)
		return
	}
	d.grid.moveTo(index)
	d.update()
}

// markFrame makes the entry at the cursor the first frame, and after that adds or removes it.
func (d *galleryDialog) markFrame() {
	d.pick(d.grid.cursor, 0)
	d.several.SetChecked(d.Frames)
}

// gridRune starts a new filter.
func (d *galleryDialog) gridRune(r rune) {
	if r != ' ' {
		d.host.Canvas.Focus(d.filter)
		d.filter.SelectAll()
		d.filter.TypedRune(r)
	}
}
