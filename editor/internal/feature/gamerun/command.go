package gamerun

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/export/launch"
	"cubber/model"
)

// program is a game with its commands, ready to start.
type program struct {
	*projects.Game
	argv  []string
	build []string // It is nil if the program is not to be built first.
}

// withGame calls then with the game that runs the level in front. It asks for whatever it lacks.
func (f *Feature) withGame(then func(*projects.Game)) {
	w, doc := f.host.Workspace, f.host.Doc()
	game := doc.Game()
	if opened := w.Projects.Opened(); game.Run == "" && opened != "" && opened != game.Folder { // The level lies outside the game.
		game = w.Projects.Of(projects.Place{Root: opened, ProjectFile: w.Projects.FileIn(opened), Part: doc.Part, ChosenPart: doc.ChosenPart})
	}
	again := func() { f.withGame(then) }
	choose := func() { w.ChooseFolderFor(doc, func() { f.needs.Introduce(again) }) }
	switch {
	case game.Folder == "":
		f.host.Ask(ask.Question{Title: "Where is your game?", Text: "Choose the folder of your game. Cubber then runs this level in it.",
			Answers: []ask.Answer{ask.Cancel(), {Label: "Choose the folder…", Then: choose, Enter: true}}})
	case game.Run == "":
		f.askForCommand(game, again, choose)
	default:
		then(game)
	}
}

func (f *Feature) askForCommand(game *projects.Game, then, chooseFolder func()) {
	usual := map[model.Format]string{model.Ber: "./so_long {map}", model.Cub: "./cub3D {map}"}[f.host.Doc().Level().Format]
	askForCommand(f.host, game.Folder, cmp.Or(game.Run, usual), chooseFolder, func(text string) {
		f.host.Workspace.Projects.SetCommand(game.Folder, text)
		then()
	})
}

// withProgram offers to build a program that is out of date. It calls then once the user
// has typed, or seen and agreed to, every command that is going to run.
func (f *Feature) withProgram(game *projects.Game, then func(program)) {
	p := program{Game: game}
	var runErr, buildErr error
	p.argv, runErr = launch.Split(game.Run)
	if game.Build != "" {
		p.build, buildErr = launch.Split(game.Build)
	}
	if err := cmp.Or(runErr, buildErr); err != nil {
		f.host.Ask(ask.Failure("Your game's command is wrong", err))
		return
	}
	if p.build == nil {
		f.confirm(p, upToDate, then)
		return
	}
	last := f.runner.builds[p.file()]
	f.host.Jobs.Run("Looking at your program", func(ctx context.Context) func() {
		age := p.age(ctx, last)
		return func() { f.confirm(p, age, then) }
	})
}

func (f *Feature) confirm(p program, age age, then func(program)) {
	all := f.host.Workspace.Projects
	run := func(withBuild bool) func() {
		return func() {
			all.Trust(p.Root, p.Run)
			if withBuild {
				all.Trust(p.Folder, p.Build)
			} else {
				p.build = nil
			}
			then(p)
		}
	}
	trusted := all.IsTrusted(p.Root, p.Run)
	switch {
	case age == upToDate && trusted:
		run(false)()
	case age == upToDate:
		d := commandDialog("Run this command?", "", p.Game, false, p.argv)
		d.Button("Run it", ui.Plain, run(false))
		d.Button("Cancel", ui.Primary, nil) // Enter must not agree to a command that someone else may have written.
		f.host.Dialogs.Show(d)
	default:
		trusted = trusted && all.IsTrusted(p.Folder, p.Build)
		d := commandDialog("Build your game first?", fmt.Sprintf(age.sentence(), filepath.Base(p.file())), p.Game, trusted, p.build, p.argv)
		if age != missing {
			d.Button("Only run", ui.Plain, run(false))
		}
		weights := map[bool]ui.Weight{true: ui.Primary, false: ui.Plain}
		d.Button("Build and run", weights[trusted], run(true))
		d.Button("Cancel", weights[!trusted], nil)
		f.host.Dialogs.Show(d)
	}
}

// spelt quotes a command, so that no word can hide behind invisible characters or blank lines.
func spelt(argv []string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return '¤'
	}, strings.ReplaceAll(launch.Quote(argv), " '{map}'", " {map}"))
}

func commandDialog(title, reason string, game *projects.Game, trusted bool, commands ...[]string) *ui.Dialog {
	content := ui.Column(10)
	if reason != "" {
		content.Add(ui.NewText(reason).Wrapped(dialogWidth))
	}
	lines := ui.Column(2)
	for _, argv := range commands {
		lines.Add(ui.NewText(spelt(argv)).Bold().Wrapped(dialogWidth - 20))
	}
	content.Add(container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.Pad(10, 8, lines)))
	if !trusted {
		content.Add(ui.NewNote(fmt.Sprintf("This comes from %s. It can change or delete your files, so run it only if you trust that folder. "+
			"Cubber asks again if a command changes.", cmp.Or(game.File, game.Folder)), dialogWidth))
	}
	return &ui.Dialog{Title: title, Width: dialogWidth, Content: content}
}
