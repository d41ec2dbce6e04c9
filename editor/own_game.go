package editor

import (
	"cmp"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/gamerun"
	"cubber/editor/internal/panel"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/launch"
	"cubber/export/testpack"
	"cubber/model"
)

// ownGame is the user's binary, and the panel that shows how it fares.
type ownGame struct {
	runner *gamerun.Runner
	panel  *panel.Game
	tests  testpack.Options // as last chosen
}

func (e *editor) newGamePanel() fyne.CanvasObject {
	g := &e.ownGame
	g.runner = gamerun.NewRunner(e.post, e.display)
	g.panel = panel.NewGame(e.button("Run my game", "Run", ui.Plain), e.button("Stop my game", "Stop", ui.Plain),
		e.button("Test my parser", "Test my parser…", ui.Plain), e.button("Change my game's command", "Command…", ui.Flat))
	g.panel.OnOpen = func(path string) { e.openThen(func() { e.pages.Switch(g.panel.Object) }, path) }
	g.panel.OnCopy = func(text string) {
		e.app.Clipboard().SetContent(text)
		e.say("Copied: " + text)
	}
	return g.panel.Object
}

// trust records the command that the user has typed or agreed to for a game's folder.
func (e *editor) trust(root, command string) {
	if e.prefs.Commands == nil {
		e.prefs.Commands = map[string]string{}
	}
	e.prefs.Commands[root] = command
	e.prefs.Save()
}

// inGameFolder calls then with the active level's game folder, or says that it has none.
func (e *editor) inGameFolder(then func(root string)) {
	if root := cmp.Or(e.gameOf(e.tab).Root, e.games.opened); root != "" {
		then(root)
		return
	}
	d := ui.Message("Where is your game?", "Open its folder first, or save this level into it.")
	d.Button("Cancel", ui.Plain, nil)
	d.Button("Open its folder…", ui.Primary, e.chooseFolder)
	e.dialogs.Show(d)
}

// configuredCommand returns the command that a project file gives for the folder, and that file.
func (e *editor) configuredCommand() (command, file string) {
	return e.tab.Settings().Run, cmp.Or(e.tab.Project.File, "the game's settings")
}

// withCommand calls then with the game's command, once the user has typed it or agreed to exactly it.
func (e *editor) withCommand(root string, then func(argv []string)) {
	configured, file := e.configuredCommand()
	command := cmp.Or(configured, e.prefs.Commands[root])
	if command == "" {
		e.askForCommand(root, func() { e.withCommand(root, then) })
		return
	}
	switch argv, err := launch.Split(command); {
	case err != nil:
		e.dialogs.Tell("The game's command is faulty", words.Sentence(err.Error()))
	case command == e.prefs.Commands[root]:
		then(argv)
	default:
		forms.ConfirmCommand(e.host(), file, argv, func() {
			e.trust(root, command)
			then(argv)
		})
	}
}

func (e *editor) askForCommand(root string, then func()) {
	usual := map[model.Format]string{model.Ber: "./so_long {map}", model.Cub: "./cub3D {map}"}[e.tab.Doc.Level().Format]
	forms.AskForCommand(e.host(), root, cmp.Or(e.prefs.Commands[root], usual), func(command string) {
		e.trust(root, command)
		then()
	})
}

func (e *editor) changeCommand() {
	if configured, _ := e.configuredCommand(); configured != "" {
		e.editSettings(e.tab.Settings(), forms.GamePage, "")
		return
	}
	e.inGameFolder(func(root string) { e.askForCommand(root, func() {}) })
}

func (e *editor) runGame() {
	e.inGameFolder(func(root string) {
		e.withCommand(root, func(argv []string) {
			t := e.tab
			level := gamerun.Level{Level: t.Doc.Level(), Name: t.Name}
			if !t.Doc.Modified() {
				level.Saved = t.Path
			}
			e.pages.Switch(e.ownGame.panel.Object)
			e.ownGame.runner.Play(root, argv, level)
		})
	})
}

func (e *editor) testParser() {
	if verdict, current := e.tab.Verdict(); current && !verdict.Valid() {
		e.dialogs.Tell("Open a valid map first", "The test maps are made from the level in front, one fault each, and "+e.tab.Name+" has faults of its own.")
		return
	}
	e.inGameFolder(func(root string) {
		tests := &e.ownGame.tests
		if tests.GameDir != root {
			*tests = testpack.Options{GameDir: root}
		}
		source := e.tab.Source()
		source.Root = root
		forms.TestPack(e.host(), source, e.tab.Name, tests, func() {
			e.withCommand(root, func(argv []string) {
				tests.Command = argv
				e.pages.Switch(e.ownGame.panel.Object)
				e.ownGame.runner.Test(*tests)
			})
		})
	})
}
