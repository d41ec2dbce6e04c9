// Package maplist is the Maps panel, which lists and checks the levels of a game folder.
package maplist

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
)

// fewMaps is how many can be seen at a glance, and need no filter.
const fewMaps = 6

// Feature is the Maps panel.
type Feature struct {
	feature.Base
	host    *feature.Host
	page    *ui.Page
	browser *browser

	object, head         *fyne.Container
	title, summary, none *ui.Text
	list                 *widget.List
	filter               *ui.Entry
	all, matching        []entry // As they are shown.
	active               string
}

// New fills the page. Its two buttons run the commands that open a folder and its settings.
func New(host *feature.Host, page *ui.Page, openFolder, settings command.ID) *Feature {
	const width = 148
	f := &Feature{host: host, page: page, browser: newBrowser(host.Runner), filter: ui.NewEntry(""),
		title: ui.NewText("").Bold().Cut(), summary: ui.NewNote("", width), none: ui.NewNote("No map matches.", width)}
	host.Workspace.On(workspace.FolderOpened, func(*document.Document) { page.Show() })
	host.Workspace.On(workspace.DiskChecked, func(*document.Document) { f.browser.rescan() })

	f.list = widget.NewList(func() int { return len(f.matching) }, func() fyne.CanvasObject { return newMapRow(host.Hints) },
		func(i widget.ListItemID, row fyne.CanvasObject) {
			row.(*mapRow).render(f.matching[i], f.matching[i].path == f.active)
		})
	f.list.HideSeparators = true
	f.list.OnSelected = func(i widget.ListItemID) {
		f.list.Unselect(i)
		host.Hints.Hide()
		host.Workspace.Open(f.matching[i].path)
	}
	f.filter.PlaceHolder = "Filter: name, valid…"
	f.filter.OnTyped = func(string) {
		f.applyFilter()
		f.list.ScrollToTop()
	}
	f.filter.OnKey = func(event *fyne.KeyEvent) bool {
		opens := ui.IsEnter(event) && len(f.matching) > 0
		if opens {
			host.Workspace.Open(f.matching[0].path)
		}
		return opens
	}
	f.none.Hide()
	buttons := container.NewGridWithColumns(2, host.Buttons.Labelled(openFolder, "Folder"), host.Buttons.Labelled(settings, "Settings"))
	f.head = ui.Pad(8, 6, ui.Column(4, f.title, f.summary, buttons, f.filter))
	f.object = ui.Ends(f.head, container.NewStack(f.list, ui.Pad(8, 2, ui.Column(0, f.none))), nil)
	page.SetContent(f.object)
	return f
}

// Update lists the game of the level in front, so that the list, the settings and F6 are all of one game.
func (f *Feature) Update() {
	if !f.page.Shown() {
		return
	}
	projects := f.host.Workspace.Projects
	f.browser.show(projects.FolderOf(f.host.Doc().Place), projects.Loader())
	projects.NoteLevelFolder(f.browser.game.Root, f.browser.usualFolder)
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if !f.page.Shown() {
		return
	}
	b := f.browser
	f.title.Set(filepath.Base(b.game.Root))
	ui.SetVisible(f.title, b.game.Root != "")
	if b.err != nil {
		f.summary.In(ui.Bad).Set(words.Sentence(b.err.Error()))
	} else {
		f.summary.In(ui.Muted).Set(b.summary())
	}
	ui.SetVisible(f.filter, len(b.entries) > fewMaps || f.filter.Text != "")
	if f.head.MinSize().Height != f.head.Size().Height { // Fyne misses this when the list changes in the same frame.
		f.object.Refresh()
	}
	same := func(a, b entry) bool { return a.path == b.path && a.thumbnail == b.thumbnail && a.err == b.err }
	if active := f.host.Doc().Path; active != f.active || !slices.EqualFunc(b.entries, f.all, same) {
		f.all, f.active = b.entries, active
		f.applyFilter()
	}
}

// Close implements feature.Feature.
func (f *Feature) Close() { f.browser.close() }

func (f *Feature) applyFilter() {
	f.matching = slices.DeleteFunc(slices.Clone(f.all), func(e entry) bool { return !e.matches(f.filter.Text) })
	ui.SetVisible(f.none, len(f.matching) == 0 && len(f.all) > 0)
	f.list.Refresh()
}

func (b *browser) summary() string {
	valid, checked := 0, 0
	for _, e := range b.entries {
		if e.isChecked() {
			checked++
		}
		if e.isValid() {
			valid++
		}
	}
	counts := fmt.Sprintf("%d valid, %d with errors.", valid, checked-valid)
	switch {
	case b.folder == "":
		return "Open your game folder to see all its maps here."
	case b.game.Root == "" || checked < len(b.entries):
		return fmt.Sprintf("Checking: %d of %d…", checked, len(b.entries))
	case b.cut:
		return counts + " This folder is too large, so some maps may be missing from the list."
	case checked == 0:
		return "This folder has no maps yet."
	}
	return counts
}
