// Package workshop turns sprite sheets into the pictures of a game, and edits their pixels. Each sheet has a tab.
package workshop

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/internal/sheet"
	"cubber/internal/sheet/uses"
)

// Needs is what the feature is given besides its host.
type Needs struct {
	RecoveryFolder string
	LevelCommands  []command.ID // In a sheet's tab, these go back to the level and run there.
}

// Feature is the workshop. Its tabs share one set of widgets, which show the sheet in front.
type Feature struct {
	feature.Base
	host     *feature.Host
	sheets   []*openSheet
	shown    *openSheet // The widgets were last filled from this one.
	ink      color.NRGBA
	written  []uses.Image // What Use as has written, the newest first.
	journal  *journal
	standIns map[command.ID]*command.Command

	content     fyne.CanvasObject
	view        *sheetView
	gridPanel   *gridPanel
	pixelPanel  *pixelPanel
	resultPanel *resultPanel
}

// New adds the commands. Those of the tools and the zoom must be there already.
func New(host *feature.Host, needs Needs) *Feature {
	f := &Feature{host: host, ink: color.NRGBA{0x22, 0x20, 0x34, 0xff}, journal: newJournal(host, needs.RecoveryFolder)}
	f.view = newSheetView(f)
	f.addCommands(needs.LevelCommands)
	f.gridPanel, f.pixelPanel, f.resultPanel = newGridPanel(f), newPixelPanel(f), newResultPanel(f)

	panel := func(width float32, parts ...fyne.CanvasObject) fyne.CanvasObject {
		return ui.AtLeast(width, 0, ui.NewVScroll(ui.Pad(10, 8, ui.Column(10, parts...))))
	}
	zoom := ui.Row(2)
	for _, id := range []command.ID{feature.ZoomOut, feature.ZoomIn, feature.ShowAll} {
		zoom.Add(host.Buttons.New(id, ui.ButtonProps{}))
	}
	status := ui.Column(0, ui.Divider(), ui.Pad(8, 3, ui.Sides(nil, f.view.advice, ui.Row(8, f.view.position, zoom))))
	f.content = ui.Flush(ui.Row(0, panel(220, f.gridPanel.object, ui.Divider(), f.pixelPanel.object), ui.Divider()),
		ui.Ends(nil, f.view, status), ui.Row(0, ui.Divider(), panel(280, f.resultPanel.object)))
	return f
}

// front returns the sheet in front, or nil.
func (f *Feature) front() *openSheet {
	for _, s := range f.sheets {
		if s.tab == f.host.Tabs.Front() {
			return s
		}
	}
	return nil
}

// change returns what a widget calls to change the sheet in front.
func (f *Feature) change(edit func(*openSheet)) func() {
	return func() {
		if s := f.front(); s != nil {
			edit(s)
			f.host.Changed()
		}
	}
}

// OpenFile opens an image in a new tab.
func (f *Feature) OpenFile(path string) {
	name, cache := filepath.Base(path), f.host.Workspace.Projects.Loader().Cache
	f.host.Jobs.Run(fmt.Sprintf("Reading %s", name), func(context.Context) func() {
		t, err := cache.Texture(path)
		if err != nil {
			return func() { f.host.Ask(ask.Failure(fmt.Sprintf("Cubber cannot read %s", name), err)) }
		}
		s := guessedSheet(sheet.PictureOf(t.Image), name, filepath.Dir(path))
		return func() {
			f.add(s)
			if len(t.Damage) > 0 {
				f.host.Ask(ask.Message(fmt.Sprintf("%s is damaged", name), words.Sentence(t.Damage[0])+" Cubber uses the part that it can read."))
			}
		}
	})
}

// Convert opens an image that the active level has. If the user saves one file from it, done hears of that.
func (f *Feature) Convert(source *image.NRGBA, name, folder string, done func(path string)) {
	doc := f.host.Doc()
	f.host.Jobs.Run(fmt.Sprintf("Reading %s", name), func(context.Context) func() {
		s := guessedSheet(sheet.PictureOf(source), name, folder)
		s.onFile = func(path string) {
			if f.host.Doc() == doc {
				done(path)
			}
		}
		return func() { f.add(s) }
	})
}

func (f *Feature) add(s *openSheet) {
	s.tab = &feature.Tab{Content: f.content, Focus: f.view, StandIns: f.standIns,
		BeforeClose: func(close func()) { f.askToSave(s, close) }, OnClose: func() { f.remove(s) }}
	s.id = f.journal.newID()
	f.sheets = append(f.sheets, s)
	f.host.Tabs.Show(s.tab)
}

func (f *Feature) remove(s *openSheet) {
	f.journal.drop(s)
	f.sheets = slices.DeleteFunc(f.sheets, func(other *openSheet) bool { return other == s })
}

// Update keeps unsaved pixels safe, and the frames true to the choices.
func (f *Feature) Update() {
	for _, s := range f.sheets {
		if s != f.front() || f.host.Asking() {
			s.endDrag() // The release of the button will not arrive.
		}
		s.tab.Title, s.tab.Hint = s.title(), words.Path(s.folder)
		f.journal.keep(s)
	}
	f.resultPanel.update(f.front())
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	s := f.front()
	if s != nil {
		f.view.render(s)
		f.gridPanel.render(s, s != f.shown)
		f.pixelPanel.render(s)
		f.resultPanel.render(s, s != f.shown)
	}
	f.shown = s
}

// Cancel gives up a drag, or the choice of a colour to make clear.
func (f *Feature) Cancel() bool {
	s := f.front()
	return s != nil && s.cancel()
}

// Close leaves unsaved pixels in the recovery files.
func (f *Feature) Close() {
	f.resultPanel.preview.loop.Stop()
	f.journal.files.Close()
}
