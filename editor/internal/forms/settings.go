package forms

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/project"
	"cubber/model"
)

const settingsWidth = 820

// SettingsPage is a page of the settings form.
type SettingsPage uint8

// The pages.
const (
	GamePage SettingsPage = iota
	TilesPage
	HeadersPage
	SpritesPage
)

// GameSettings is what the settings form starts from, and whom it answers.
type GameSettings struct {
	Project project.Project // with the settings to show
	Page    SettingsPage
	Intro   string

	Use  func(project.Settings)                   // in this window only
	Save func(project.Settings, func(saved bool)) // to cubber.toml
}

type settingsForm struct {
	GameSettings
	host    Host
	dialog  *ui.Dialog
	page    *fyne.Container
	problem *ui.Text

	draft   project.Settings
	custom  model.Custom   // the draft's own copy
	readers []func() error // take the page's fields into the draft
}

// Settings edits what cubber.toml says of a game.
func Settings(host Host, g GameSettings) {
	f := &settingsForm{GameSettings: g, host: host, page: container.NewStack(), problem: ui.NewNote("", settingsWidth)}
	f.adopt(g.Project.Settings)
	var pages *ui.Choice[SettingsPage]
	type page = ui.Option[SettingsPage]
	pages = ui.NewChoice(g.Page, func() {
		if f.read() {
			f.Page = pages.Value()
			f.build()
		}
		pages.Set(f.Page)
	}, page{Label: "Game and rules", Value: GamePage}, page{Label: "Own tiles", Value: TilesPage},
		page{Label: "Own header lines", Value: HeadersPage}, page{Label: "Sprites", Value: SpritesPage})
	presets := ui.Row(4, ui.NewText("Apply a preset:").In(ui.Muted))
	for _, preset := range project.Presets() {
		presets.Add(ui.NewButton(ui.ButtonProps{Label: preset.Title()}, func() {
			f.read()
			before := f.custom
			f.adopt(f.settings().WithPreset(preset))
			f.build()
			f.problem.In(ui.Muted).Set("The " + preset.Title() + " preset is applied to the rules, tiles and header lines.")
			if tiles, lines := len(before.Tiles)-len(f.custom.Tiles), len(before.Headers)-len(f.custom.Headers); tiles > 0 || lines > 0 {
				f.problem.In(ui.Warning).Set(fmt.Sprintf("The %s preset removes %s and %s. Cancel keeps them.",
					preset.Title(), words.Counted(tiles, "tile"), words.Counted(lines, "header line")))
			}
		}))
	}

	f.dialog = &ui.Dialog{Title: "Game settings", Width: settingsWidth, Content: ui.Column(8,
		ui.Sides(pages.Object, ui.Space(0, 0), presets), ui.Divider(), ui.AtLeast(0, 380, container.NewVScroll(f.page)),
		ui.AtLeast(0, 34, ui.Column(0, f.problem)))}
	f.addButtons()
	f.build()
	host.Dialogs.Show(f.dialog)
}

func (f *settingsForm) addButtons() {
	d, checked := f.dialog, func(action func(project.Settings)) func() {
		return func() {
			if f.read() && f.report(f.settings().Check()) {
				action(f.settings())
			}
		}
	}
	d.Button("Cancel", ui.Plain, nil)
	use := checked(func(s project.Settings) {
		d.Close()
		f.Use(s)
	})
	if f.Project.Root == "" {
		d.Action("Use in this window only", ui.Primary, use)
		return
	}
	d.Action("Use in this window only", ui.Plain, use)
	label := "Save to cubber.toml"
	if f.Project.File == "" {
		label = "Create cubber.toml"
	}
	d.Action(label, ui.Primary, checked(func(s project.Settings) {
		f.Save(s, func(saved bool) {
			if saved {
				d.Close()
			}
		})
	}))
}

// adopt takes a copy that can be edited, since levels share the settings that they are judged by.
func (f *settingsForm) adopt(s project.Settings) {
	f.draft, f.custom = s, model.Custom{}
	f.draft.Sprites = maps.Clone(s.Sprites)
	if c := s.Rules.Custom; c != nil {
		f.custom = model.Custom{Tiles: slices.Clone(c.Tiles), Headers: slices.Clone(c.Headers), SurfaceTextures: c.SurfaceTextures}
	}
}

// settings returns a copy, since the form stays open while they are saved in the background.
func (f *settingsForm) settings() project.Settings {
	s := f.draft
	s.Sprites = maps.Clone(s.Sprites)
	if s.Rules.Custom = nil; len(f.custom.Tiles)+len(f.custom.Headers) > 0 || f.custom.SurfaceTextures {
		s.Rules.Custom = new(f.custom)
		s.Rules.Custom.Tiles, s.Rules.Custom.Headers = slices.Clone(f.custom.Tiles), withNamedHeaders(f.custom)
	}
	return s
}

// withNamedHeaders declares the header lines that tiles take their art from, where the user has not.
func withNamedHeaders(c model.Custom) []model.CustomHeader {
	headers := slices.Clone(c.Headers)
	for _, tile := range c.Tiles {
		if tile.Header != "" && !tile.Header.Known() && !slices.ContainsFunc(headers, func(h model.CustomHeader) bool { return h.ID == tile.Header }) {
			headers = append(headers, model.CustomHeader{ID: tile.Header, Kind: model.TextureValue, Name: tile.Name})
		}
	}
	return headers
}

// read takes the page into the draft, and reports whether all of it could be.
func (f *settingsForm) read() bool {
	var first error
	for _, read := range f.readers {
		first = cmp.Or(first, read())
	}
	return f.report(first)
}

func (f *settingsForm) report(err error) bool {
	if err != nil {
		f.problem.In(ui.Bad).Set(words.Sentence(err.Error()))
	}
	return err == nil
}

func (f *settingsForm) build() {
	f.readers = nil
	place := "These are for the game in " + f.Project.Root + "."
	if f.Project.Root == "" {
		place = "This level is in no game's folder yet, so there is nowhere to keep a cubber.toml."
	}
	f.problem.In(ui.Muted).Set(strings.TrimSpace(f.Intro + " " + place))
	build := [...]func() fyne.CanvasObject{f.gamePage, f.tilesPage, f.headersPage, f.spritesPage}[f.Page]
	f.page.Objects = []fyne.CanvasObject{ui.Pad(2, 2, build())}
	f.dialog.Content.Refresh()
}

// text returns a field that is read into a string of the draft.
func (f *settingsForm) text(value *string, placeholder string) *ui.Entry {
	entry := ui.NewEntry(*value)
	entry.PlaceHolder = placeholder
	f.onRead(func() { *value = strings.TrimSpace(entry.Text) })
	return entry
}

func (f *settingsForm) onRead(read func()) {
	f.readers = append(f.readers, func() error {
		read()
		return nil
	})
}

// check returns a box that is read into a switch of the draft, which may be its opposite.
func (f *settingsForm) check(label string, value *bool, opposite bool) *ui.Check {
	box := ui.NewCheck(label, *value != opposite, func() {})
	f.onRead(func() { *value = box.Checked != opposite })
	return box
}
