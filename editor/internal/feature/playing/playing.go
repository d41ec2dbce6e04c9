// Package playing starts the play-test, and keeps it in step with its level.
package playing

import (
	"context"
	"encoding/json"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/playtest"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/editor/native"
	"cubber/internal/sound"
	"cubber/model"
	"cubber/model/solve"
	"cubber/preview"
)

// The commands that have a button elsewhere.
const (
	Play          command.ID = "play.start"
	WatchSolution command.ID = "play.solution"
)

// Needs is what the feature is given besides its host.
type Needs struct {
	App     fyne.App
	Grid    *grid.Widget
	Prefs   *prefs.Store
	Pointer native.Pointer // It may be nil.
	Speaker native.Speaker // It may be nil.
	// ShowKeys brings up the sheet of the play-test's keys.
	ShowKeys func()
	// Walker returns the camera's cell, and whether the user is walking with it.
	Walker func() (model.Cell, bool)
	// NextInPack returns a function that opens the next level of a document's pack, or nil.
	NextInPack func(*document.Document) func(then func())
}

// Feature is the one play-test that may be open.
type Feature struct {
	feature.Base
	host  *feature.Host
	needs Needs

	window  fyne.Window // It is kept after the play-test has closed, to be used again.
	test    *playTest   // It is nil while none is open.
	walks   workspace.PerDocument[walk]
	solving background.Latest

	sound         *sound.Player // It is nil without a speaker.
	loadingSounds background.Latest
}

// playTest is what the window was last given.
type playTest struct {
	doc    *document.Document
	level  *model.Level
	art    *preview.Art
	solved *model.Level // The level whose route was last asked for.
	sounds soundSource
}

// walk is the path of a level's last play-test. It is shown until the level changes.
type walk struct {
	path  []model.Cell
	level *model.Level
}

// New adds the commands.
func New(host *feature.Host, needs Needs) *Feature {
	f := &Feature{host: host, needs: needs, walks: workspace.Track[walk](host.Workspace), solving: background.Latest{Runner: host.Runner}}
	if needs.Speaker != nil {
		f.sound, f.loadingSounds.Runner = sound.NewPlayer(needs.Speaker), host.Runner
	}
	host.Commands.Add(command.PlayStart,
		&command.Command{ID: Play, Label: "Play", Hint: "Plays this level inside Cubber.", Keys: command.Bare(fyne.KeyF5), Icon: assets.IconPlay, Run: f.playFromStart},
		&command.Command{ID: "play.from-pointer", Label: "Play from the pointer", Keys: command.Shift(fyne.KeyF5), Run: f.playFromPointer},
		&command.Command{ID: WatchSolution, Label: "Watch the solution", Hint: "Cubber plays the level for you.", Keys: command.Bare(fyne.KeyF7), Run: f.watchSolution})
	return f
}

// Update gives the play-test its level's edits, and works out the route again once a drag has ended.
func (f *Feature) Update() {
	t := f.test
	if t == nil {
		return
	}
	t.doc.Refresh() // It may not be the level in front.
	f.updateSounds(t)
	level, art := t.doc.Level(), t.doc.Art()
	if level != t.level {
		f.solving.Stop()
		t.solved = nil
	}
	if level != t.level || art != t.art {
		t.level, t.art = level, art
		playtest.SetLevel(f.window, level, art)
	}
	if t.solved == level || t.doc.Edits.Dragging() {
		return
	}
	t.solved = level
	f.solving.Start(func(ctx context.Context) func() {
		route, err := solve.Winning(ctx, level)
		return func() {
			if err == nil {
				playtest.SetPar(f.window, route)
			}
		}
	})
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	playtest.RenderKeys(f.window)
	f.needs.Grid.Walked = nil
	if w := f.walks.Active(); w.level == f.host.Doc().Level() {
		f.needs.Grid.Walked = w.path
	}
}

// HasKeyboard reports whether the play-test is the window that keys go to.
func (f *Feature) HasKeyboard() bool { return playtest.HasKeyboard(f.window) }

// focusChanged asks for a refresh, in which the menus learn of it.
func (f *Feature) focusChanged() { f.host.Runner.Post(func() {}) }

// Deselect implements feature.Feature.
func (f *Feature) Deselect() { *f.walks.Active() = walk{} }

func (f *Feature) playFromStart() { f.play(playtest.Options{}) }

func (f *Feature) playFromPointer() {
	cell, live := f.needs.Grid.Target()
	if camera, walking := f.needs.Walker(); walking && !live {
		cell = camera
	}
	f.play(playtest.Options{From: &cell})
}

// watchSolution works out the route first, so that a level without one says why and opens no window.
func (f *Feature) watchSolution() {
	level := f.host.Doc().Level()
	f.host.Jobs.Run("Looking for the solution", func(ctx context.Context) func() {
		route, err := solve.Winning(ctx, level)
		return func() {
			switch {
			case err != nil || level != f.host.Doc().Level():
			case !route.Solvable:
				f.host.Ask(ask.Message("This level has no solution", words.Sentence(route.Reason)))
			default:
				f.play(playtest.Options{Par: &route, Watch: true})
			}
		}
	})
}

// play starts a play-test of the level in front, once it is known which level comes next.
func (f *Feature) play(options playtest.Options) {
	doc := f.host.Doc()
	start := func(openNext func(then func())) {
		if openNext != nil {
			options.Next = func() {
				openNext(f.playFromStart)
				f.host.Changed()
			}
		}
		f.open(doc, options)
	}
	path := doc.Path
	if path == "" {
		start(f.needs.NextInPack(doc))
		return
	}
	f.host.Jobs.Run("Starting the play-test", func(context.Context) func() {
		var openNext func(then func())
		if next := fileAfter(path); next != "" {
			openNext = func(then func()) { f.host.Workspace.OpenThen(then, next) }
		}
		return func() { start(openNext) }
	})
}

// open takes the place of a play-test that is running.
func (f *Feature) open(doc *document.Document, options playtest.Options) {
	if f.test != nil {
		f.window.Close()
	}
	store := f.needs.Prefs
	_ = json.Unmarshal(store.Play, &options.Settings) // Without any, the defaults stay.
	options.OnSettings = func(settings playtest.Settings) {
		store.Play, _ = json.Marshal(settings) // Switches and a number cannot fail.
		store.Save()
	}
	options.OnWalked = func(path []model.Cell) {
		*f.walks.Of(doc) = walk{path, doc.Level()}
		f.host.Changed()
	}
	options.OnClosed = func() {
		f.solving.Stop()
		f.loadingSounds.Stop()
		f.test = nil
		f.focusChanged()
	}
	options.Reuse, options.Keys, options.Pointer = f.window, &f.host.Commands.Keymap, f.needs.Pointer
	options.Sound, options.ShowKeys, options.OnFocus = f.sound, f.needs.ShowKeys, f.focusChanged
	window, err := playtest.Open(f.needs.App, f.host.Runner.Post, doc.Name, doc.Level(), doc.Art(), options)
	if err != nil {
		f.host.Ask(ask.Failure("This level cannot be played yet", err))
		return
	}
	f.window, f.test = window, &playTest{doc: doc, level: doc.Level(), art: doc.Art()}
	if options.Par != nil {
		f.test.solved = f.test.level
	}
}
