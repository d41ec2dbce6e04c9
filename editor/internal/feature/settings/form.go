package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/project"
	"cubber/model"
)

const settingsWidth = 960

type page uint8

const (
	gamePage page = iota
	rulesPage
	tilesPage
	fightPage
	headersPage
	spritesPage
	soundsPage
)

// form edits what cubber.toml says of a game.
type form struct {
	host    *feature.Host
	game    *projects.Game
	current page
	intro   string
	isCub3D bool
	use     func(project.Settings) error              // It writes nothing to the game folder.
	save    func(next project.Settings, saved func()) // It writes them to cubber.toml.

	dialog  *ui.Dialog
	page    *fyne.Container
	problem *ui.Text

	spriteGroup spriteGroup

	draft   project.Settings
	custom  model.Custom   // The draft's own copy.
	readers []func() error // They take the page's fields into the draft.
}

func (f *form) show(settings project.Settings) {
	f.page, f.problem = container.NewStack(), ui.NewNote("", settingsWidth)
	f.adopt(settings)
	var pages *ui.Choice[page]
	type option = ui.Option[page]
	options := []option{{Label: "Game", Value: gamePage}, {Label: "Rules", Value: rulesPage}, {Label: "Bonus tiles", Value: tilesPage},
		{Label: "Fighting", Value: fightPage}, {Label: "Bonus header lines", Value: headersPage},
		{Label: "Sprites", Value: spritesPage}, {Label: "Sounds", Value: soundsPage}}
	if !f.isCub3D && len(f.custom.Headers) == 0 {
		options = slices.DeleteFunc(options, func(o option) bool { return o.Value == headersPage })
	}
	pages = ui.NewChoice(f.current, func() {
		if f.read() {
			f.current = pages.Value()
			f.build()
		}
		pages.Set(f.current)
	}, options...)
	presets := ui.Row(4, ui.NewText("Presets:").In(ui.Muted))
	for _, preset := range project.Presets() {
		if preset == project.Subject2020 && !f.isCub3D {
			continue
		}
		presets.Add(ui.NewButton(ui.ButtonProps{Label: preset.Title(), Weight: ui.Plain}, func() {
			f.read()
			before := f.custom
			f.adopt(f.settings().WithPreset(preset))
			f.build()
			f.problem.In(ui.Muted).Set(fmt.Sprintf("The rules, tiles and header lines now follow the %s preset.", preset.Title()))
			if tiles, lines := len(before.Tiles)-len(f.custom.Tiles), len(before.Headers)-len(f.custom.Headers); tiles > 0 || lines > 0 {
				f.problem.In(ui.Warning).Set(fmt.Sprintf("The %s preset removes %s and %s. Press Cancel to keep them.",
					preset.Title(), words.Counted(tiles, "tile"), words.Counted(lines, "header line")))
			}
		}))
	}

	f.dialog = &ui.Dialog{Title: "Game settings", Width: settingsWidth, Content: ui.Column(8,
		ui.Sides(pages.AsTabs(), ui.Space(0, 0), presets), ui.Divider(), ui.AtLeast(0, 380, ui.NewVScroll(f.page)),
		ui.AtLeast(0, 34, ui.Column(0, f.problem)))}
	f.addButtons()
	f.build()
	f.host.Dialogs.Show(f.dialog)
}

func (f *form) addButtons() {
	d, checked := f.dialog, func(action func(project.Settings)) func() {
		return func() {
			if f.read() && f.report(f.settings().Check()) {
				action(f.settings())
			}
		}
	}
	d.Button("Cancel", ui.Plain, nil)
	use := checked(func(s project.Settings) {
		if f.report(f.use(s)) {
			d.Close()
		}
	})
	save := checked(func(s project.Settings) { f.save(s, d.Close) })
	switch {
	case f.game.Folder == "":
		d.Action("Use for this level", ui.Primary, use)
	case f.game.File == "":
		d.Action("Create cubber.toml", ui.Plain, save)
		d.Action("Use for this game", ui.Primary, use)
	default:
		d.Action("Use until I quit", ui.Plain, use)
		d.Action("Save to cubber.toml", ui.Primary, save)
	}
}

// adopt takes a copy that can be edited, since levels share the settings that they are checked by.
func (f *form) adopt(s project.Settings) {
	f.draft, f.custom = s, s.Rules.Declared()
	f.custom.Tiles, f.custom.Headers = slices.Clone(f.custom.Tiles), slices.Clone(f.custom.Headers)
}

// settings returns a copy, since the form stays open while they are saved in the background.
func (f *form) settings() project.Settings {
	s := f.draft
	s.Rules.Custom = nil
	if !f.custom.IsZero() {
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
func (f *form) read() bool {
	var first error
	for _, read := range f.readers {
		first = cmp.Or(first, read())
	}
	return f.report(first)
}

func (f *form) report(err error) bool {
	if err != nil {
		f.problem.In(ui.Bad).Set(words.Sentence(err.Error()))
	}
	return err == nil
}

func (f *form) build() {
	f.readers = nil
	place := fmt.Sprintf("These settings are for the game in %s.", words.Path(f.game.Folder))
	if f.game.Folder == "" {
		place = "This level is not in a game folder yet, so Cubber cannot save these settings."
	}
	f.problem.In(ui.Muted).Set(strings.TrimSpace(f.intro + " " + place))
	build := [...]func() fyne.CanvasObject{f.gameFields, f.ruleFields, f.tileFields, f.fightFields, f.headerFields, f.spriteFields, f.soundFields}[f.current]
	f.page.Objects = []fyne.CanvasObject{ui.Pad(2, 2, build())}
	f.dialog.Content.Refresh()
}

// text returns a field that is read into a string of the draft.
func (f *form) text(value *string, placeholder string) *ui.Entry {
	entry := ui.NewEntry(*value)
	entry.PlaceHolder = placeholder
	f.onRead(func() { *value = strings.TrimSpace(entry.Text) })
	return entry
}

// imageField returns a field for the image or the frames of a tile.
func (f *form) imageField(role model.Role, name string, paths []string) *forms.PictureField {
	title := fmt.Sprintf("Choose the image of the %s", cmp.Or(name, "tile"))
	return forms.NewPictureField(f.host, forms.SpriteGallery(title, f.game.Folder, f.game.Rules.TileSize, role, name, paths), f.page.Refresh)
}

func (f *form) onRead(read func()) {
	f.readers = append(f.readers, func() error {
		read()
		return nil
	})
}

// check returns a box that is read into a switch of the draft, which may be its opposite.
func (f *form) check(label string, value *bool, opposite bool) *ui.Check {
	box := ui.NewCheck(label, *value != opposite, func() {})
	f.onRead(func() { *value = box.Checked != opposite })
	return box
}
