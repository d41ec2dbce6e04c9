// Package gamerun runs the user's own game, on one level or on test maps, and shows how it did.
package gamerun

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/export/launch"
	"cubber/export/testpack"
	"cubber/model"
)

const (
	run           command.ID = "game.run"
	stop          command.ID = "game.stop"
	testParser    command.ID = "game.test-parser"
	changeCommand command.ID = "game.command"
)

// Feature is the Game panel with its commands.
type Feature struct {
	feature.Base
	host   *feature.Host
	page   *ui.Page
	runner *runner
	panel  *panel
	tests  testpack.Options // As they were last chosen.
}

// New fills the page, and adds the commands. editSettings opens the game's settings.
func New(host *feature.Host, page *ui.Page, clipboard fyne.Clipboard, editSettings func()) *Feature {
	f := &Feature{host: host, page: page, runner: newRunner(host.Runner.Post)}
	host.Commands.Add(command.GameRun,
		&command.Command{ID: run, Label: "Run my game", Hint: "Starts your game with this level, even if you have not saved it.",
			Keys: command.Bare(fyne.KeyF6), Run: f.run},
		&command.Command{ID: stop, Label: "Stop my game", Keys: command.Shift(fyne.KeyF6), Run: f.runner.stop, Enabled: func() bool { return f.runner.running }},
		&command.Command{ID: testParser, Label: "Test my parser…", Hint: "Runs your game on test maps that have one error each.", Run: f.testParser},
		&command.Command{ID: changeCommand, Label: "Change my game's command…", Run: func() {
			if host.Doc().Game().Run != "" {
				editSettings()
			} else {
				f.inGameFolder(func(folder string) { f.askForCommand(folder, func() {}) })
			}
		}})

	open := func(path string) { host.Workspace.OpenThen(page.Show, path) }
	copyText := func(text string) {
		clipboard.SetContent(text)
		host.Say("Copied: " + text)
	}
	buttons := host.Buttons
	f.panel = newPanel(open, copyText, buttons.Labelled(run, "Run"), buttons.Labelled(stop, "Stop"),
		buttons.Labelled(testParser, "Test my parser…"), buttons.New(changeCommand, ui.ButtonProps{Label: "Command…"}))
	page.SetContent(f.panel.object)
	return f
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if f.page.Shown() {
		f.panel.render(f.runner.state)
	}
}

// Close implements feature.Feature.
func (f *Feature) Close() { f.runner.close() }

// inGameFolder calls then with the game folder of the level in front, or says that it has none.
func (f *Feature) inGameFolder(then func(folder string)) {
	if folder := f.host.Workspace.Projects.FolderOf(f.host.Doc().Place); folder != "" {
		then(folder)
		return
	}
	f.host.Ask(ask.Question{Title: "Where is your game?", Text: "First open your game folder, or save this level in it.",
		Answers: []ask.Answer{ask.Cancel(), {Label: "Open my game folder…", Then: f.host.Workspace.ChooseFolder, Enter: true}}})
}

// withCommand calls then with the game's command, once the user has typed it or agreed to exactly it.
func (f *Feature) withCommand(folder string, then func(argv []string)) {
	projects, game := f.host.Workspace.Projects, f.host.Doc().Game()
	text := cmp.Or(game.Run, projects.Trusted(folder))
	switch argv, err := launch.Split(text); {
	case text == "":
		f.askForCommand(folder, func() { f.withCommand(folder, then) })
	case err != nil:
		f.host.Ask(ask.Failure("Your game's command is wrong", err))
	case text == projects.Trusted(folder):
		then(argv)
	default:
		confirmCommand(f.host, cmp.Or(game.File, "the game settings"), argv, func() {
			projects.Trust(folder, text)
			then(argv)
		})
	}
}

func (f *Feature) askForCommand(folder string, then func()) {
	projects := f.host.Workspace.Projects
	usual := map[model.Format]string{model.Ber: "./so_long {map}", model.Cub: "./cub3D {map}"}[f.host.Doc().Level().Format]
	askForCommand(f.host, folder, cmp.Or(projects.Trusted(folder), usual), func(text string) {
		projects.Trust(folder, text)
		then()
	})
}

func (f *Feature) run() {
	f.inGameFolder(func(folder string) {
		f.withCommand(folder, func(argv []string) {
			doc := f.host.Doc()
			level := runLevel{Level: doc.Level(), name: doc.Name}
			if !doc.Edits.Modified() {
				level.saved = doc.Path
			}
			f.page.Show()
			f.runner.play(folder, argv, level)
		})
	})
}

func (f *Feature) testParser() {
	doc := f.host.Doc()
	if verdict, current := doc.Verdict(); current && !verdict.Valid() {
		f.host.Ask(ask.Message("Open a valid level first", fmt.Sprintf("Cubber makes the test maps from the open level, but %s has errors.", doc.Name)))
		return
	}
	f.inGameFolder(func(folder string) {
		if f.tests.GameDir != folder {
			f.tests = testpack.Options{GameDir: folder}
		}
		source := doc.Source()
		source.Root = folder
		showTestDialog(f.host, source, doc.Name, &f.tests, func() {
			f.withCommand(folder, func(argv []string) {
				f.tests.Command = argv
				f.page.Show()
				f.runner.test(f.tests)
			})
		})
	})
}
