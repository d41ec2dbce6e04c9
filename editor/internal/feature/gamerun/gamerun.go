// Package gamerun runs the user's own game, on one level or on test maps, and shows how it did.
package gamerun

import (
	"fmt"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/export/testpack"
	"cubber/model"
)

// The commands that have a button elsewhere.
const (
	Run         command.ID = "game.run"
	RunFromHere command.ID = "game.run-from-here"
)

const (
	stop          command.ID = "game.stop"
	testParser    command.ID = "game.test-parser"
	changeCommand command.ID = "game.command"
)

// Needs is what the feature is given besides its host.
type Needs struct {
	Page         *ui.Page
	Clipboard    fyne.Clipboard
	EditSettings func()
	Introduce    func(then func()) // It shows what was found in a game that is new.
	Camera       func() model.Pose
	MoveCamera   func(model.Pose)
	HasCamera    func() bool
}

// Feature is the Game panel with its commands.
type Feature struct {
	feature.Base
	host   *feature.Host
	needs  Needs
	folder string // The game that the panel tells of.
	runner *runner
	panel  *panel
	tests  testpack.Options // As they were last chosen.
}

// New fills the page, and adds the commands.
func New(host *feature.Host, needs Needs) *Feature {
	f := &Feature{host: host, needs: needs, runner: newRunner(host.Runner.Post)}
	host.Commands.Add(command.GameRun,
		&command.Command{ID: Run, Label: "Run my game", Hint: "Starts your game with this level, even if you have not saved it.",
			Keys: command.Bare(fyne.KeyF6), Run: f.RunLevel},
		&command.Command{ID: RunFromHere, Label: "Run my game from here", Hint: "Starts your game with the player where the camera is. Your level does not change.",
			Keys: command.Ctrl(fyne.KeyF6), Run: f.runFromCamera, Enabled: needs.HasCamera},
		&command.Command{ID: stop, Label: "Stop my game", Keys: command.Shift(fyne.KeyF6), AnyTab: true, Run: f.runner.stop, Enabled: func() bool { return f.runner.running }},
		&command.Command{ID: testParser, Label: "Test my parser…", Hint: "Runs your game on test maps that have one error each.", Run: f.testParser},
		&command.Command{ID: changeCommand, Label: "Change my game's command…", Run: func() {
			if host.Doc().Game().Run != "" {
				needs.EditSettings()
			} else {
				f.withGame(func(*projects.Game) {})
			}
		}})

	open := func(path string) { host.Workspace.OpenThen(needs.Page.Show, path) }
	copyText := func(text string) {
		needs.Clipboard.SetContent(text)
		host.Say("Copied: " + text)
	}
	buttons := host.Buttons
	f.panel = newPanel(open, copyText, buttons.Labelled(Run, "Run"), buttons.Labelled(stop, "Stop"),
		buttons.Labelled(testParser, "Test my parser…"), buttons.New(changeCommand, ui.ButtonProps{Label: "Command…"}))
	needs.Page.SetContent(f.panel.object)
	return f
}

// Update clears the results of another game, and brings those of a run that has just failed into sight.
func (f *Feature) Update() {
	folder := f.host.Workspace.Projects.FolderOf(f.host.Doc().Place)
	if folder != f.folder && !f.runner.running {
		f.folder, f.runner.state = folder, state{}
	}
	if r := f.runner; r.failed && !r.running && !r.failureShown {
		r.failureShown = true
		f.host.ShowGrid()
		f.needs.Page.Show()
	}
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if f.needs.Page.Shown() {
		f.panel.render(f.runner.state)
	}
}

// Close implements feature.Feature.
func (f *Feature) Close() { f.runner.close() }

// RunLevel runs the user's game on the level in front.
func (f *Feature) RunLevel() {
	doc := f.host.Doc()
	f.withGame(func(game *projects.Game) {
		f.withProgram(game, func(p program) {
			level := runLevel{source: doc.Source(), name: doc.Name, cache: f.host.Workspace.Projects.Loader().Cache}
			if !doc.Edits.Modified() {
				level.saved = doc.Path
			}
			f.showRun()
			f.runner.play(p, level)
		})
	})
}

func (f *Feature) showRun() {
	f.needs.Page.Show()
	f.folder = f.host.Workspace.Projects.FolderOf(f.host.Doc().Place)
}

func (f *Feature) testParser() {
	doc := f.host.Doc()
	if verdict, current := doc.Verdict(); current && !verdict.Valid() {
		f.host.Ask(ask.Message("Open a valid level first", fmt.Sprintf("Cubber makes the test maps from the open level, but %s has errors.", doc.Name)))
		return
	}
	f.withGame(func(game *projects.Game) {
		if f.tests.GameDir != game.Root {
			f.tests = testpack.Options{GameDir: game.Root}
		}
		source := doc.Source()
		source.Root, source.Level = game.Root, source.Level.WithRules(game.RulesFor(game.Part()))
		showTestDialog(f.host, source, doc.Name, &f.tests, func() {
			f.withProgram(game, func(p program) {
				f.showRun()
				f.runner.test(p, f.tests)
			})
		})
	})
}
