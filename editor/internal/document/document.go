// Package document is one open level with all that follows from it: its file, its images
// and its problems. It knows no toolkit.
package document

import (
	"path/filepath"
	"reflect"

	"cubber/editor/internal/background"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/recovery"
	"cubber/export"
	"cubber/internal/artset"
	"cubber/model"
	"cubber/model/edit"
)

// Document is an open level. Its constructors may run on any goroutine; after
// Attach it belongs to the UI goroutine.
type Document struct {
	projects.Place
	Name     string
	Edits    *edit.Document
	IsSample bool
	ArtSet   *artset.Set // A .ber is shown in it, in place of its game's sprites. It is stored nowhere.

	projects *projects.Projects
	say      func(message string)
	found    projects.Found // It is kept only until Attach.
	scene    model.Scene    // This was the default scene at the last Update.
	rules    model.Rules    // These were the rules then.
	disk     diskState

	art        loadedArt
	artAsked   artKey
	check      checkResult
	checkAsked checkInput

	checking, loading, polling background.Latest
}

// New returns a document for a level that has no file.
func New(loader projects.Loader, name string, level *model.Level, place projects.Place) *Document {
	return (&Document{Name: name, Place: place}).prepare(loader, level)
}

// Open reads a level's file.
func Open(loader projects.Loader, path string) (*Document, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	file, err := readLevel(path)
	if err != nil {
		return nil, err
	}
	d := &Document{Name: filepath.Base(path), Place: projects.Place{Path: path}, disk: diskState{digest: file.digest}}
	return d.prepare(loader, file.level), nil
}

// Recover returns a document with the unsaved work of an editor that has ended.
func Recover(loader projects.Loader, entry recovery.Entry) *Document {
	d := &Document{Name: entry.Name, Place: projects.Place{Path: entry.Path, Root: entry.Root}, disk: diskState{digest: entry.Base}}
	d.prepare(loader, entry.Level).Edits.MarkUnsaved()
	return d
}

// prepare does the slow work of a first Refresh, so that the document is complete when it shows.
func (d *Document) prepare(loader projects.Loader, level *model.Level) *Document {
	d.found = projects.Find(d.Place, level)
	loaded, game := loader.Load(&d.found, d.Path == "")
	d.Place = d.found.Place
	loaded.Art.Preview()

	d.Edits, d.scene = edit.NewDocument(loaded.Level), game.DefaultScene
	d.Edits.SetDefaults(d.scene)
	d.artAsked = d.artKey(game)
	d.art = loadedArt{d.artAsked, loaded.Art}
	d.checkAsked = d.checkInput(game)
	d.check = d.checkAsked.result(loaded.Verdict)
	return d
}

// Attach hands the document to the UI goroutine. say hears what happens to its files.
// The error says what is wrong with its cubber.toml.
func (d *Document) Attach(runner *background.Runner, all *projects.Projects, say func(message string)) error {
	d.projects, d.say = all, say
	d.checking.Runner, d.loading.Runner, d.polling.Runner = runner, runner, runner
	found := d.found
	d.found = projects.Found{}
	all.Learn(found.Project, found.ProjectErr)
	d.Update()
	// The check was made under equal settings, unless the user has changed them since.
	if game := d.Game(); reflect.DeepEqual(game.Project, d.check.input.game.Project) {
		d.check.input.game, d.checkAsked.game = game, game
	}
	return found.ProjectErr
}

// Close drops the work that only serves to show the document.
func (d *Document) Close() {
	d.checking.Stop()
	d.loading.Stop()
	d.polling.Stop()
}

// Game returns the settings in force.
func (d *Document) Game() *projects.Game { return d.projects.Of(d.Place) }

// Level returns the level as it looks now. On a large map, only the grid shows a shape or a move before its release.
func (d *Document) Level() *model.Level { return d.Edits.QuickLevel() }

// Update stores edits of the default scene, and takes up the settings in force. It is quick.
func (d *Document) Update() {
	if changes := changesBetween(d.scene, d.Edits.Defaults()); changes != nil {
		d.projects.SetScene(d.Place, changes)
	}
	game := d.Game()
	d.scene = game.DefaultScene
	d.Edits.SetDefaults(d.scene)
	// New rules end a drag, so equal ones under another pointer must not count as new.
	if game.Rules != d.rules && !reflect.DeepEqual(game.Rules, d.Level().Rules) {
		d.Edits.SetRules(game.Rules)
	}
	d.rules = game.Rules
}

// Refresh starts to load and check what is out of date. Only a document that is shown needs it.
func (d *Document) Refresh() {
	part := d.Part
	d.refreshArt(d.Game())
	d.refreshCheck(d.Game())
	if d.Part != part { // The check has moved the level to the other program.
		d.Update()
		d.refreshArt(d.Game())
		d.refreshCheck(d.Game())
	}
}

// Title returns the name, marked if the level is modified.
func (d *Document) Title() string {
	if d.Edits.Modified() {
		return d.Name + " •"
	}
	return d.Name
}

// Unsaved returns the work that a crash would lose, if there is any.
func (d *Document) Unsaved() (recovery.Entry, bool) {
	return recovery.Entry{Name: d.Name, Path: d.Path, Root: d.Root, Base: d.disk.digest, Level: d.Level()}, d.differsFromFile()
}

// differsFromFile counts a stroke in progress, but not a drag that only selects.
func (d *Document) differsFromFile() bool {
	return d.Edits.Modified() || d.Level() != d.Edits.Settled()
}

// Source returns the level as an export starts from it.
func (d *Document) Source() export.Source {
	return export.Source{Level: d.Level(), Root: d.Game().Root, Scene: d.Edits.Defaults(), ReadTexture: d.projects.Loader().Cache.Texture}
}
