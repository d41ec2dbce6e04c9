package panel

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/maplist"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
)

// fewMaps is how many are taken in at a glance, and need no filter.
const fewMaps = 6

// Maps lists the maps of a game's folder.
type Maps struct {
	Object *fyne.Container
	OnOpen func(path string)

	title, remark, none *ui.Text
	head                *fyne.Container
	list                *widget.List
	filter              *ui.Entry
	all, maps           []maplist.Map // maps are those that pass the filter
	active              string
}

// NewMaps returns an empty list, under the buttons for its folder.
func NewMaps(hints *ui.Hints, buttons ...fyne.CanvasObject) *Maps {
	m := &Maps{title: ui.NewText("").Bold().Cut(), remark: ui.NewNote("", 148)}
	m.list = widget.NewList(func() int { return len(m.maps) }, func() fyne.CanvasObject { return newMapRow(hints) }, func(i widget.ListItemID, row fyne.CanvasObject) {
		row.(*mapRow).display(m.maps[i], m.maps[i].Path == m.active)
	})
	m.list.HideSeparators = true
	m.list.OnSelected = func(i widget.ListItemID) {
		m.list.Unselect(i)
		hints.Hide()
		m.OnOpen(m.maps[i].Path)
	}
	m.filter = ui.NewEntry("")
	m.filter.PlaceHolder = "Filter: name, valid…"
	m.filter.OnTyped = func(string) {
		m.sift()
		m.list.ScrollToTop()
	}
	m.filter.OnKey = func(event *fyne.KeyEvent) bool {
		opens := ui.IsEnter(event) && len(m.maps) > 0
		if opens {
			m.OnOpen(m.maps[0].Path)
		}
		return opens
	}
	m.none = ui.NewNote("No map matches.", 148)
	m.none.Hide()
	m.head = ui.Pad(8, 6, ui.Column(4, slices.Concat([]fyne.CanvasObject{m.title, m.remark}, buttons, []fyne.CanvasObject{m.filter})...))
	m.Object = ui.Ends(m.head, container.NewStack(m.list, ui.Pad(8, 2, ui.Column(0, m.none))), nil)
	return m
}

// Display shows what a browser has, with one map marked as the one being edited.
func (m *Maps) Display(b *maplist.Browser, active string) {
	m.title.Set(filepath.Base(b.Project.Root))
	ui.SetVisible(m.title, b.Project.Root != "")
	valid, judged := 0, 0
	for _, entry := range b.Maps {
		if entry.Judged() {
			judged++
		}
		if entry.Valid() {
			valid++
		}
	}
	switch m.remark.In(ui.Muted); {
	case b.Folder() == "":
		m.remark.Set("Open your game's folder to see all its maps here.")
	case b.Err != nil:
		m.remark.In(ui.Bad).Set(words.Sentence(b.Err.Error()))
	case b.Project.Root == "" || judged < len(b.Maps):
		m.remark.Set(fmt.Sprintf("Checking: %d of %d…", judged, len(b.Maps)))
	case len(b.Maps) == 0:
		m.remark.Set("It has no maps yet.")
	default:
		m.remark.Set(fmt.Sprintf("%d valid, %d not.", valid, len(b.Maps)-valid))
	}
	ui.SetVisible(m.filter, len(b.Maps) > fewMaps || m.filter.Text != "")
	if m.head.MinSize().Height != m.head.Size().Height { // Fyne misses this when the list changes in the same frame
		m.Object.Refresh()
	}
	same := func(a, b maplist.Map) bool { return a.Path == b.Path && a.Thumbnail == b.Thumbnail && a.Err == b.Err }
	if active != m.active || !slices.EqualFunc(b.Maps, m.all, same) {
		m.all, m.active = b.Maps, active
		m.sift()
	}
}

func (m *Maps) sift() {
	m.maps = slices.DeleteFunc(slices.Clone(m.all), func(entry maplist.Map) bool { return !entry.Matches(m.filter.Text) })
	ui.SetVisible(m.none, len(m.maps) == 0 && len(m.all) > 0)
	m.list.Refresh()
}
