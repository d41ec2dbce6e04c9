package help

import (
	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
)

// searchDialog returns the dialog that finds a command by name and runs it.
func searchDialog(set *command.Set, run func(*command.Command)) *ui.Dialog {
	const rows, width = 10, 460
	entry, list := ui.NewEntry(""), ui.Column(1)
	nothing := ui.NewNote("No command has these words.", width)
	entry.PlaceHolder = "Type what you want to do"
	d := &ui.Dialog{Title: "Search commands", Width: width, Focus: entry,
		Content: ui.Column(8, entry, ui.AtLeast(0, rows*29, ui.Column(0, nothing, list)))}

	var found []*command.Command
	first, chosen := 0, 0
	pick := func(i int) {
		if i < len(found) {
			d.Close()
			run(found[i])
		}
	}
	show := func() {
		first = max(min(first, chosen), chosen-rows+1)
		ui.SetVisible(nothing, len(found) == 0)
		for row, object := range list.Objects {
			i := first + row
			ui.SetVisible(object, i < len(found))
			if i < len(found) {
				object.(*ui.Button).Change(func(f *ui.ButtonProps) {
					f.Label, f.Detail, f.Selected = found[i].Label, set.Keymap.KeyText(found[i].ID)+" ", i == chosen
				})
			}
		}
		list.Refresh()
	}
	for row := range rows {
		list.Add(ui.NewButton(ui.ButtonProps{Detail: " "}, func() { pick(first + row) }))
	}
	entry.OnTyped = func(query string) {
		found, first, chosen = set.Search(query), 0, 0
		show()
	}
	entry.OnKey = func(event *fyne.KeyEvent) bool {
		switch {
		case ui.IsEnter(event):
			pick(chosen)
		case event.Name == fyne.KeyDown:
			chosen = max(0, min(chosen+1, len(found)-1))
		case event.Name == fyne.KeyUp:
			chosen = max(0, chosen-1)
		default:
			return false
		}
		show()
		return true
	}
	entry.OnTyped("")
	return d
}
