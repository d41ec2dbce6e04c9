package panel

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/folder"
	"cubber/editor/internal/kit"
	"cubber/editor/internal/sheet"
)

// Maps lists the maps of a game's folder.
type Maps struct {
	Object *fyne.Container
	OnOpen func(path string)

	title, remark *kit.Text
	head          *fyne.Container
	list          *widget.List
	maps          []folder.Map
	active        string
}

// NewMaps returns an empty list, under the buttons for its folder.
func NewMaps(buttons ...fyne.CanvasObject) *Maps {
	m := &Maps{title: kit.NewText("").Bold().Cut(), remark: kit.NewNote("", 148)}
	m.list = widget.NewList(func() int { return len(m.maps) }, newMapRow, func(i widget.ListItemID, row fyne.CanvasObject) {
		row.(*mapRow).display(m.maps[i], m.maps[i].Path == m.active)
	})
	m.list.HideSeparators = true
	m.list.OnSelected = func(i widget.ListItemID) {
		m.list.Unselect(i)
		m.OnOpen(m.maps[i].Path)
	}
	m.head = kit.Pad(8, 6, kit.Column(4, append([]fyne.CanvasObject{m.title, m.remark}, buttons...)...))
	m.Object = kit.Ends(m.head, m.list, nil)
	return m
}

// Display shows what a browser has, with one map marked as the one being edited.
func (m *Maps) Display(b *folder.Browser, active string) {
	m.title.Set(filepath.Base(b.Project.Root))
	kit.SetVisible(m.title, b.Project.Root != "")
	valid, judged := 0, 0
	for _, entry := range b.Maps {
		if entry.Judged() {
			judged++
		}
		if entry.Judged() && entry.Err == nil && entry.Errors == 0 {
			valid++
		}
	}
	switch m.remark.In(kit.Muted); {
	case b.Folder() == "":
		m.remark.Set("Open your game's folder to see all its maps here.")
	case b.Err != nil:
		m.remark.In(kit.Bad).Set(kit.Sentence(b.Err.Error()))
	case b.Project.Root == "" || judged < len(b.Maps):
		m.remark.Set(fmt.Sprintf("Checking: %d of %d…", judged, len(b.Maps)))
	case len(b.Maps) == 0:
		m.remark.Set("It has no maps yet.")
	default:
		m.remark.Set(fmt.Sprintf("%d valid, %d not.", valid, len(b.Maps)-valid))
	}
	if m.head.MinSize().Height != m.head.Size().Height { // Fyne misses this when the list changes in the same frame
		m.Object.Refresh()
	}
	same := func(a, b folder.Map) bool { return a.Path == b.Path && a.Thumbnail == b.Thumbnail && a.Err == b.Err }
	if active != m.active || !slices.EqualFunc(b.Maps, m.maps, same) {
		m.maps, m.active = b.Maps, active
		m.list.Refresh()
	}
}

type mapRow struct {
	widget.BaseWidget
	picture, mark        *canvas.Image
	name, place, verdict *kit.Text
	looks                stateLooks
}

func newMapRow() fyne.CanvasObject {
	r := &mapRow{picture: new(canvas.Image), mark: new(canvas.Image), looks: newStateLooks(),
		name: kit.NewText("").Larger(-1).Cut(), place: kit.NewText("").Larger(-3).In(kit.Muted).Cut(), verdict: kit.NewText("").Larger(-2).Cut()}
	r.picture.SetMinSize(fyne.NewSize(48, 36))
	r.mark.SetMinSize(fyne.NewSquareSize(12))
	r.ExtendBaseWidget(r)
	return r
}

func (r *mapRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(kit.Pad(8, 1, kit.Sides(container.NewCenter(r.picture),
		kit.Column(-2, r.name, r.place, kit.Sides(container.NewCenter(r.mark), r.verdict, nil)), nil)))
}

func (r *mapRow) display(m folder.Map, active bool) {
	state, verdict := sheet.Passes, "valid"
	switch {
	case !m.Judged():
		state, verdict = sheet.Waits, "checking"
	case m.Err != nil:
		state, verdict = sheet.Fails, "unreadable"
	case m.Errors > 0:
		state, verdict = sheet.Fails, kit.Counted(m.Errors, "error")
	case m.Warnings > 0:
		state, verdict = sheet.Warns, kit.Counted(m.Warnings, "warning")
	}
	look := r.looks[state]
	if r.name.In(kit.Ink).Set(path.Base(m.Name)); active {
		r.name.In(kit.Accent)
	}
	r.place.Set(path.Base(path.Dir(m.Name)) + "/")
	r.verdict.In(look.colour).Set(verdict)
	r.picture.Image, r.mark.Resource = m.Thumbnail, theme.NewColoredResource(look.icon, look.colour)
	r.Refresh()
}
