package help

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
)

const keyDialogWidth = 760

// keyDialog is the dialog that changes keys. Each change holds at once.
type keyDialog struct {
	keyChanger
	host    *feature.Host
	dialog  *ui.Dialog
	lines   []keyLine
	changed map[command.ID]bool

	search                 *ui.Entry
	list                   *widget.List
	nothing, note          *ui.Text
	card                   *ui.Fill
	catcher                *keyCatcher
	accept, stop, resetter *ui.Button
}

// keyLine is an action, or the heading of its group.
type keyLine struct {
	command.Action
	isHeading bool
}

func newKeyDialog(host *feature.Host) *keyDialog {
	d := &keyDialog{keyChanger: keyChanger{keymap: &host.Commands.Keymap}, host: host,
		search: ui.NewEntry(""), nothing: ui.NewText("No command has these words.").In(ui.Muted).Centred(),
		note: ui.NewText("").Wrapped(keyDialogWidth / 2), card: ui.NewCard(ui.Well, ui.Rule)}
	d.search.PlaceHolder, d.search.OnTyped, d.search.OnKey = "Search for a command or a key", d.filter, d.searchKey
	d.list = widget.NewList(func() int { return len(d.lines) },
		func() fyne.CanvasObject { return newKeyRow(d) },
		func(i int, row fyne.CanvasObject) { row.(*keyRow).show(d.lines[i]) })
	d.list.HideSeparators, d.list.OnSelected = true, d.lineTapped
	d.catcher = newKeyCatcher(d.caught, func() { host.Runner.Post(d.keepWaiting) })
	d.accept = ui.NewButton(ui.ButtonProps{Weight: ui.Primary}, d.input(func() { d.offer.accept() }))
	d.stop = ui.NewButton(ui.ButtonProps{Label: "Cancel", Weight: ui.Plain}, d.input(d.cancel))

	bar := container.NewStack(d.card, d.catcher, ui.Pad(12, 6, ui.Sides(nil, d.note, container.NewCenter(ui.Row(8, d.accept, d.stop)))))
	d.dialog = &ui.Dialog{Title: "Change keys", Width: keyDialogWidth, Focus: d.search, Note: ui.AtLeast(0, 54, bar), Escape: d.escape,
		Content: ui.Ends(ui.Column(0, d.search, ui.Space(0, 8)), container.New(roomForList{}, d.list, d.nothing), nil)}
	d.resetter = d.dialog.Action("Reset all", ui.Plain, d.input(d.resetAll))
	d.dialog.Button("Close", ui.Primary, nil)
	d.filter("")
	return d
}

// roomForList asks for a height that fits a small screen, and gives it to all its objects.
type roomForList struct{}

func (roomForList) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, 400) }

func (roomForList) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		object.Resize(size)
	}
}

// input returns what a control calls: it makes a change, shows it, and puts the keyboard where the next step is.
func (d *keyDialog) input(change func()) func() {
	return func() {
		change()
		d.render()
		switch {
		case d.waiting:
			d.host.Canvas.Focus(d.catcher)
		case d.busy():
			d.host.Canvas.Focus(d.accept)
		default:
			d.host.Canvas.Focus(d.search)
		}
		d.host.Changed()
	}
}

func (d *keyDialog) caught(event *fyne.KeyEvent, held fyne.KeyModifier) {
	key := d.keymap.Pressed(event, held)
	if slices.Contains(modifierKeys, key.Name) && !d.action.InPlayTest() { // The user has thought again.
		return
	}
	d.input(func() { d.pressed(key) })()
}

// keepWaiting follows a click elsewhere. One on nothing must not leave the dialog deaf while it asks for a key.
func (d *keyDialog) keepWaiting() {
	switch focused := d.host.Canvas.Focused(); {
	case !d.waiting || d.host.Dialogs.Top() != d.dialog:
	case focused == d.search:
		d.input(d.cancel)()
	default:
		d.host.Canvas.Focus(d.catcher)
	}
}

func (d *keyDialog) escape() {
	if d.busy() {
		d.input(d.cancel)()
	} else {
		d.dialog.Close()
	}
}

func (d *keyDialog) filter(query string) {
	found := d.matching(query)
	d.cancel()
	d.lines, d.action = nil, command.Action{}
	for i, action := range found {
		if i == 0 || action.Group != found[i-1].Group {
			d.lines = append(d.lines, keyLine{command.Action{Label: action.Group}, true})
		}
		d.lines = append(d.lines, keyLine{Action: action})
	}
	if query != "" && len(found) > 0 {
		d.action = found[0]
	}
	d.render()
	d.list.ScrollToTop()
}

func (d *keyDialog) lineTapped(i int) {
	d.list.UnselectAll() // The row shows that it is chosen, and a second tap must count too.
	if line := d.lines[i]; !line.isHeading {
		d.input(func() { d.wait(line.Action, 0) })()
	}
}

// searchKey lets the arrows choose a line, and Enter change its key.
func (d *keyDialog) searchKey(event *fyne.KeyEvent) bool {
	at := slices.IndexFunc(d.lines, func(line keyLine) bool { return !line.isHeading && line.ID == d.action.ID })
	if ui.IsEnter(event) && at >= 0 {
		d.lineTapped(at)
		return true
	}
	step := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[event.Name]
	for next := at + step; step != 0 && next >= 0 && next < len(d.lines); next += step {
		if !d.lines[next].isHeading {
			d.cancel()
			d.action = d.lines[next].Action
			d.render()
			d.list.ScrollTo(next)
			break
		}
	}
	return step != 0
}

func (d *keyDialog) render() {
	d.changed = d.keymap.Changed()
	ink, edge := ui.Ink, ui.Rule
	switch {
	case d.problem:
		edge = ui.Warning
	case d.waiting:
		edge = ui.Accent
	case d.message == "":
		ink = ui.Muted
	}
	d.card.SetEdge(edge)
	d.note.In(ink).Set(cmp.Or(d.message, "Click a key to change it. A change works at once."))
	d.accept.Change(func(p *ui.ButtonProps) {
		p.Label, p.Weight = d.offer.label, ui.Primary
		if d.waiting {
			p.Weight = ui.Flat
		}
	})
	ui.SetVisible(d.accept, d.busy())
	ui.SetVisible(d.stop, d.busy())
	ui.SetVisible(d.catcher, d.waiting)
	ui.SetVisible(d.nothing, len(d.lines) == 0)
	d.resetter.SetEnabled(len(d.changed) > 0)
	d.dialog.Note.Refresh()
	d.list.Refresh()
}
