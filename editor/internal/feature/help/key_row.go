package help

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
)

// mostKeys is how many keys fit into a row.
const mostKeys = 3

// keyRow shows one line of the dialog that changes keys.
type keyRow struct {
	widget.BaseWidget
	dialog *keyDialog
	line   keyLine

	content, controls fyne.CanvasObject
	chosen            *ui.Fill
	heading, label    *ui.Text
	chips             [mostKeys]keyChip
	add, reset        *ui.Button
}

// keyChip is a key with the button that removes it.
type keyChip struct {
	object fyne.CanvasObject
	key    *ui.Button
}

func newKeyRow(d *keyDialog) *keyRow {
	r := &keyRow{dialog: d, chosen: ui.NewCard(theme.ColorNameHover, ""), heading: ui.NewHeading(""), label: ui.NewText("").Cut()}
	keys := ui.Row(6)
	for i := range r.chips {
		key := ui.NewButton(ui.ButtonProps{}, d.input(func() { d.wait(r.line.Action, i) }))
		remove := ui.NewButton(ui.ButtonProps{Icon: theme.CancelIcon(), IconColour: ui.Muted, Side: 14}, d.input(func() { d.remove(r.line.Action, i) }))
		r.chips[i] = keyChip{container.NewStack(ui.NewCard(ui.Raised, theme.ColorNameInputBorder), ui.Row(0, key, remove)), key}
		keys.Add(r.chips[i].object)
	}
	r.add = ui.NewButton(ui.ButtonProps{Icon: theme.ContentAddIcon(), IconColour: ui.Muted, Side: 16}, d.input(func() { d.wait(r.line.Action, newKey) }))
	r.reset = ui.NewButton(ui.ButtonProps{Label: "Reset", Weight: ui.Plain}, d.input(func() { d.reset(r.line.Action) }))
	keys.Add(r.add)
	r.controls = ui.Sides(ui.AtLeast(270, 0, r.label), keys, ui.Row(0, r.reset, ui.Space(8, 0)))
	r.content = container.NewStack(r.chosen, ui.Pad(8, 0, r.heading), ui.Pad(8, 1, r.controls))
	r.ExtendBaseWidget(r)
	return r
}

func (r *keyRow) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

func (r *keyRow) show(line keyLine) {
	d := r.dialog
	keys, isChosen := d.keymap.Keys(line.ID), !line.isHeading && line.ID == d.action.ID
	r.line = line
	r.heading.In(ui.Accent).Set(strings.ToUpper(line.Label))
	r.label.Set(line.Label)
	waitsFor := func(place int) bool { return isChosen && d.waiting && d.place == place }
	for i, chip := range r.chips {
		ui.SetVisible(chip.object, i < len(keys))
		if i < len(keys) {
			chip.key.Change(func(p *ui.ButtonProps) { p.Label, p.Selected = d.keymap.Spell(keys[i]), waitsFor(i) })
		}
	}
	r.add.SetSelected(waitsFor(newKey) || waitsFor(len(keys)))
	ui.SetVisible(r.add, len(keys) < mostKeys)
	ui.SetVisible(r.reset, d.changed[line.ID])
	ui.SetVisible(r.chosen, isChosen)
	ui.SetVisible(r.heading, line.isHeading)
	ui.SetVisible(r.controls, !line.isHeading)
	r.content.Refresh()
}
