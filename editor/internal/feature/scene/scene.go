// Package scene is the Scene panel, where a level's textures and colours are set.
package scene

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/edit"
)

// Convert opens an image in the workshop. done hears of a file that is saved from it.
type Convert func(source *image.NRGBA, name, folder string, done func(path string))

// Feature is the Scene panel. Every valid keystroke changes the level at once.
type Feature struct {
	feature.Base
	host    *feature.Host
	page    *ui.Page
	convert Convert
	wanted  func() bool

	scroll       *container.Scroll
	rows         *fyne.Container
	note, unread *ui.Text
	fields       []*field
	run          edit.Run // The edits of one run make one undo step.
}

// New fills the page. wanted reports whether the level in front has the panel.
func New(host *feature.Host, page *ui.Page, convert Convert, wanted func() bool) *Feature {
	f := &Feature{host: host, page: page, convert: convert, wanted: wanted,
		rows: ui.Column(5), note: ui.NewNote("", formWidth), unread: ui.NewNote("", formWidth).In(ui.Warning)}
	f.scroll = container.NewVScroll(ui.Pad(10, 8, ui.Column(5, f.unread, f.rows, f.note)))
	page.SetContent(f.scroll)
	host.Workspace.On(workspace.Activated, func(*document.Document) { f.Cancel() })
	return f
}

// Update drops a text that could not be used, once its value has changed in another way.
func (f *Feature) Update() {
	f.page.SetHidden(!f.wanted())
	// A so_long never uses the scene, but this panel also tells of images that could not be read.
	f.page.SetUsual(f.host.Doc().Level().Format == model.Cub || len(f.host.Doc().Unread()) > 0)
	for _, row := range f.fields {
		if row.typingError != nil && row.typedOver != f.host.Doc().Scene()[row.id] {
			row.typing, row.typingError = false, nil
		}
	}
}

// Render implements feature.Feature. The field being typed in keeps its text.
func (f *Feature) Render() {
	if !f.page.Shown() {
		return
	}
	doc := f.host.Doc()
	f.note.Say(noteOn(doc))
	var reasons []string
	for _, reason := range doc.Unread() {
		reasons = append(reasons, words.Sentence(reason))
	}
	f.unread.Say(strings.Join(reasons, "\n"))

	specs := specsOf(doc.Level().WithRules(doc.Game().RulesFor(doc.Game().Part())))
	if !slices.EqualFunc(specs, f.fields, func(s spec, row *field) bool { return s == row.spec }) {
		defer f.scroll.Refresh()
		f.fields, f.rows.Objects = nil, nil
		for _, s := range specs {
			row := f.newField(s)
			f.fields, f.rows.Objects = append(f.fields, row), append(f.rows.Objects, row.object)
		}
	}
	verdict, _ := doc.Verdict()
	if doc.Level().Format == model.Ber { // Its own verdict says nothing of the default scene.
		verdict.Problems = doc.Textures().Problems(false, true)
	}
	scene := doc.Scene()
	for _, row := range f.fields {
		row.render(scene, doc.Textures(), verdict.Problems)
	}
}

func noteOn(doc *document.Document) string {
	switch outside := doc.Textures().OutsideOf(doc.Game().Folder, doc.Game().Root); {
	case doc.Level().Format == model.Ber && doc.ArtSet != nil:
		return fmt.Sprintf("This level is shown in the set %s. To see these textures again, choose Art, Ready art sets, Show no set.", doc.ArtSet.Title)
	case doc.Level().Format == model.Ber && doc.Game().Sprites["wall"] != "":
		return "A .ber file has no textures or colours. The 3D view shows your game's own sprites, unless you choose other images here."
	case doc.Level().Format == model.Ber && doc.ProjectFile == "":
		return "A .ber file has no textures or colours. Cubber uses these for the 3D view and for new .cub files, and keeps them in your preferences."
	case doc.Level().Format == model.Ber:
		return fmt.Sprintf("A .ber file has no textures or colours. Cubber uses these for the 3D view and for new .cub files, and keeps them in %s.", words.Path(doc.ProjectFile))
	case outside != "":
		return words.Sentence(outside) + " Export copies the texture into your game folder."
	case doc.Game().Root != "":
		return fmt.Sprintf("Paths start from %s.", words.Path(doc.Game().Root))
	}
	return ""
}

// Cancel drops what was typed but could not be used. It also ends the run of edits.
func (f *Feature) Cancel() (dropped bool) {
	f.run++
	for _, row := range f.fields {
		dropped = dropped || row.typingError != nil
		row.typing, row.typingError = false, nil
	}
	return dropped
}

// ShowField brings up the panel, and gives the keyboard to an element's field.
func (f *Feature) ShowField(id model.Element) {
	f.page.Show()
	f.host.Changed()
	if entry := f.Field(id); entry != nil {
		f.host.Canvas.Focus(entry)
	}
}

// Field returns the entry of an element, or nil if the panel does not show it.
func (f *Feature) Field(id model.Element) *ui.Entry {
	if i := slices.IndexFunc(f.fields, func(row *field) bool { return row.id == id }); i >= 0 {
		return f.fields[i].entry
	}
	return nil
}

// TextureAt returns the texture whose field is at a place of the window.
func (f *Feature) TextureAt(at fyne.Position) (model.Element, bool) {
	covers := func(object fyne.CanvasObject) bool {
		inner, size := at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(object)), object.Size()
		return inner.X >= 0 && inner.Y >= 0 && inner.X < size.Width && inner.Y < size.Height
	}
	for _, row := range f.fields {
		if f.page.Shown() && row.takesTexture() && covers(f.scroll) && covers(row.object) {
			return row.id, true
		}
	}
	return "", false
}

// UseTexture gives an element an image file.
func (f *Feature) UseTexture(id model.Element, file string) {
	f.choose(id, f.host.Doc().TexturePath(file))
}

// choose sets a value that was not typed, as an undo step of its own.
func (f *Feature) choose(id model.Element, value string) {
	f.Cancel()
	f.set(id, value)
	f.run++
}

func (f *Feature) set(id model.Element, value string) {
	f.host.Doc().SetScene(id, value, f.run)
	f.host.Changed()
}

// abandon takes back what this run has set, since the user did not mean it.
func (f *Feature) abandon() { f.host.Doc().Edits.Abandon(f.run) }
