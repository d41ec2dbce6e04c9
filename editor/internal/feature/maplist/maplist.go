// Package maplist is the Maps panel, which lists and checks the levels of a game folder.
package maplist

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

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

// Needs is what the feature is given besides its host.
type Needs struct {
	Page                 *ui.Page
	OpenFolder, Settings command.ID // Each gets a button.
	NewLike              func()     // It starts a level like the one in front.
}

// Feature is the Maps panel.
type Feature struct {
	feature.Base
	host    *feature.Host
	needs   Needs
	browser *browser
	toggled map[group]bool

	object, head         *fyne.Container
	title, summary, none *ui.Text
	list                 *widget.List
	filter               *ui.Entry
	shown                []entry // The lines were made from these.
	lines                []line
	active               string
}

// New fills the page, and adds the commands.
func New(host *feature.Host, needs Needs) *Feature {
	const width = feature.LeftPanelWidth - 16
	f := &Feature{host: host, needs: needs, browser: newBrowser(host.Runner), toggled: map[group]bool{}, filter: ui.NewEntry(""),
		title: ui.NewText("").Bold().Cut(), summary: ui.NewNote("", width), none: ui.NewNote("No map matches.", width)}
	host.Workspace.On(workspace.FolderOpened, func(*document.Document) { needs.Page.Show() })
	host.Workspace.On(workspace.DiskChecked, func(*document.Document) { f.browser.rescan() })
	f.addCommands()

	f.list = widget.NewList(func() int { return len(f.lines) }, func() fyne.CanvasObject { return newRow(f) },
		func(i widget.ListItemID, item fyne.CanvasObject) {
			item.(*row).render(f.lines[i], f.lines[i].path == f.active)
		})
	f.list.HideSeparators = true
	f.list.OnSelected = func(i widget.ListItemID) {
		f.list.Unselect(i)
		f.choose(f.lines[i])
	}
	f.filter.PlaceHolder = "Filter: name, valid…"
	f.filter.OnTyped = func(string) {
		f.makeLines()
		f.list.ScrollToTop()
	}
	f.filter.OnKey = func(event *fyne.KeyEvent) bool {
		first := slices.IndexFunc(f.lines, func(l line) bool { return l.count == 0 })
		opens := ui.IsEnter(event) && first >= 0
		if opens {
			f.choose(f.lines[first])
		}
		return opens
	}
	f.none.Hide()
	buttons := container.NewGridWithColumns(2, host.Buttons.Labelled(needs.OpenFolder, "Open…"), host.Buttons.Labelled(needs.Settings, "Settings"))
	f.head = ui.Pad(8, 6, ui.Column(4, f.title, f.summary, buttons, f.filter))
	f.object = ui.Ends(f.head, container.NewStack(f.list, ui.Pad(8, 2, ui.Column(0, f.none))), nil)
	needs.Page.SetContent(f.object)
	return f
}

// Update lists the game of the level in front, so that the list, the settings and F6 are all of one game.
func (f *Feature) Update() {
	if !f.needs.Page.Shown() {
		return
	}
	projects := f.host.Workspace.Projects
	folder := projects.FolderOf(f.host.Doc().Place)
	if folder != f.browser.folder {
		f.filter.Put("")
		clear(f.toggled)
	}
	f.browser.show(folder, projects.Loader())
	projects.NoteLevelFolder(folder, f.browser.usualFolder)
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if !f.needs.Page.Shown() {
		return
	}
	b := f.browser
	f.title.Set(filepath.Base(b.folder))
	ui.SetVisible(f.title, b.folder != "")
	if b.err != nil {
		f.summary.In(ui.Bad).Set(words.Sentence(b.err.Error()))
	} else {
		f.summary.In(ui.Muted).Set(b.summary())
	}
	ui.SetVisible(f.filter, len(b.entries) > fewMaps || f.filter.Text != "")
	if f.head.MinSize().Height != f.head.Size().Height { // Fyne misses this when the list changes in the same frame.
		f.object.Refresh()
	}
	same := func(a, b entry) bool {
		return a.path == b.path && a.thumbnail == b.thumbnail && a.err == b.err && a.isTestMap == b.isTestMap
	}
	if active := f.host.Doc().Path; active != f.active || !slices.EqualFunc(b.entries, f.shown, same) {
		f.shown, f.active = b.entries, active
		f.makeLines()
	}
}

// Close implements feature.Feature.
func (f *Feature) Close() { f.browser.close() }

func (f *Feature) makeLines() {
	f.lines = linesOf(f.shown, f.filter.Text, f.toggled)
	ui.SetVisible(f.none, len(f.lines) == 0 && len(f.shown) > 0)
	f.list.Refresh()
}

// choose opens a map, or folds or unfolds a group.
func (f *Feature) choose(l line) {
	f.host.Hints.Hide()
	if l.count == 0 {
		f.host.Workspace.Open(l.path)
		return
	}
	f.toggled[l.group] = !f.toggled[l.group]
	f.makeLines()
}

func (b *browser) summary() string {
	var checked, testMaps, wrong int
	for _, e := range b.entries {
		if e.isChecked() {
			checked++
		}
		if e.isTestMap {
			testMaps++
		} else if !e.isValid() {
			wrong++
		}
	}
	switch {
	case b.folder == "":
		return "Open your game folder to see all its maps here."
	case b.game == nil:
		return "Looking for maps…"
	case checked < len(b.entries):
		return fmt.Sprintf("Checking: %d of %d…", checked, len(b.entries))
	case checked == 0 && !b.cut:
		return "This folder has no maps yet."
	}
	sentences := []string{fmt.Sprintf("%s, %s.", words.Counted(checked-testMaps, "level"), words.Counted(testMaps, "test map"))}
	if wrong == 1 {
		sentences = append(sentences, "1 level has errors.")
	} else if wrong > 1 {
		sentences = append(sentences, fmt.Sprintf("%d levels have errors.", wrong))
	}
	if b.cut {
		sentences = append(sentences, "This folder is too large, so some maps may be missing from the list.")
	}
	return strings.Join(sentences, " ")
}
