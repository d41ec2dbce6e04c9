// Package programs finds the user's own program, offers to build it, and runs it.
// No command runs before the user has typed it, or has seen it and agreed.
package programs

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export/launch"
	"cubber/model"
)

const dialogWidth = 520

// Finder belongs to the UI goroutine.
type Finder struct {
	// Introduce shows what was found in a game that is new, and then calls then.
	Introduce func(then func())

	host   *feature.Host
	builds builds
	warned bool // The user has heard that game windows will show.
}

// NewFinder returns a finder whose Introduce must still be set.
func NewFinder(host *feature.Host) *Finder {
	return &Finder{host: host, builds: builds{byFile: map[string]lastBuild{}, busy: map[string]bool{}}}
}

// WithGame calls then with the game that runs the level in front. It asks for whatever it lacks.
func (f *Finder) WithGame(then func(*projects.Game)) {
	w, doc := f.host.Workspace, f.host.Doc()
	game := doc.Game()
	if opened := w.Projects.Opened(); game.Run == "" && opened != "" && opened != game.Folder { // The level lies outside the game.
		game = w.Projects.Of(projects.Place{Root: opened, ProjectFile: w.Projects.FileIn(opened), Part: doc.Part, ChosenPart: doc.ChosenPart})
	}
	again := func() { f.WithGame(then) }
	choose := func() { w.ChooseFolderFor(doc, func() { f.Introduce(again) }) }
	switch {
	case game.Folder == "":
		f.host.Ask(ask.Question{Title: "Where is your game?", Text: "Choose the folder of your so_long or cub3D. Cubber then looks for your program there.",
			Answers: []ask.Answer{ask.Cancel(), {Label: "Choose the folder…", Then: choose, Enter: true}}})
	case game.Run == "":
		f.askForCommand(game, again, choose)
	default:
		then(game)
	}
}

func (f *Finder) askForCommand(game *projects.Game, then, chooseFolder func()) {
	usual := map[model.Format]string{model.Ber: "./so_long {map}", model.Cub: "./cub3D {map}"}[f.host.Doc().Level().Format]
	askForCommand(f.host, game.Folder, cmp.Or(game.Run, usual), chooseFolder, func(text string) {
		f.host.Workspace.Projects.SetCommand(game.Folder, text)
		then()
	})
}

// WithProgram offers to build a program that is out of date. It calls then once the user
// has typed, or seen and agreed to, every command that is going to run.
func (f *Finder) WithProgram(game *projects.Game, then func(Program)) {
	if f.builds.isBusy(game.Folder) { // Two builds would write the same files, and the program is not whole yet.
		f.host.Say("Cubber is still building your game, so wait until that has finished.")
		return
	}
	p := Program{Game: game, builds: &f.builds}
	var runErr, buildErr error
	p.Argv, runErr = launch.Split(game.Run)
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
	f.host.Jobs.Run("Looking at your program", func(ctx context.Context) func() {
		age := p.age(ctx)
		return func() { f.confirm(p, age, then) }
	})
}

// WithProgramToCheck is WithProgram for a program that will be started many times. Where
// Cubber cannot hide its windows, the user hears that first, once.
func (f *Finder) WithProgramToCheck(game *projects.Game, then func(Program)) {
	if _, err := exec.LookPath("Xvfb"); err == nil || f.warned {
		f.WithProgram(game, then)
		return
	}
	text := "Cubber starts your game many times, and its window will open and close on your screen. " +
		"Do not cover it, click it or type in it until Cubber has finished."
	if runtime.GOOS == "linux" {
		text += "\n\nIf the program Xvfb is installed, these windows stay hidden."
	}
	f.host.Ask(ask.Question{Title: "Game windows will open and close", Text: text, Answers: []ask.Answer{ask.Cancel(), {Label: "Continue", Enter: true, Then: func() {
		f.warned = true
		f.WithProgram(game, then)
	}}}})
}

func (f *Finder) confirm(p Program, age age, then func(Program)) {
	all := f.host.Workspace.Projects
	run := func(withBuild bool) func() {
		return func() {
			all.Trust(p.Root, p.Run)
			if withBuild {
				all.Trust(p.Folder, p.Project.Build)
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
		d := commandDialog("Run this command?", "", p.Game, false, p.Argv)
		d.Button("Run it", ui.Plain, run(false))
		d.Button("Cancel", ui.Primary, nil) // Enter must not agree to a command that someone else may have written.
		f.host.Dialogs.Show(d)
	default:
		trusted = trusted && all.IsTrusted(p.Folder, p.Project.Build)
		d := commandDialog("Build your game first?", fmt.Sprintf(age.sentence(), filepath.Base(p.file())), p.Game, trusted, p.build, p.Argv)
		if age != missing {
			d.Button("Only run", ui.Plain, run(false))
		}
		weights := map[bool]ui.Weight{true: ui.Primary, false: ui.Plain}
		d.Button("Build and run", weights[trusted], run(true))
		d.Button("Cancel", weights[!trusted], nil)
		f.host.Dialogs.Show(d)
	}
}

func commandDialog(title, reason string, game *projects.Game, trusted bool, commands ...[]string) *ui.Dialog {
	content := ui.Column(10)
	if reason != "" {
		content.Add(ui.NewText(reason).Wrapped(dialogWidth))
	}
	lines := ui.Column(2)
	for _, argv := range commands {
		lines.Add(ui.NewText(Spelt(argv)).Bold().Wrapped(dialogWidth - 20))
	}
	content.Add(container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.Pad(10, 8, lines)))
	if !trusted {
		content.Add(ui.NewNote(fmt.Sprintf("This comes from %s. It can change or delete your files, so run it only if you trust that folder. "+
			"Cubber asks again if a command changes.", words.Path(cmp.Or(game.File, game.Folder))), dialogWidth))
	}
	return &ui.Dialog{Title: title, Width: dialogWidth, Content: content}
}

// askForCommand asks how the game in a folder is started.
func askForCommand(host *feature.Host, root, command string, chooseFolder func(), done func(command string)) {
	entry, problem := ui.NewEntry(command), ui.NewNote("", dialogWidth).In(ui.Bad)
	d := &ui.Dialog{Title: "How do you start your game?", Width: dialogWidth, Focus: entry, Content: ui.Column(8, entry,
		ui.NewNote(fmt.Sprintf("Cubber runs this command in %s. It replaces {map} with the level's file. Shell operators such as | and > do not work.", words.Path(root)), dialogWidth), problem)}
	d.Button("My game is in another folder…", ui.Plain, chooseFolder)
	d.Button("Cancel", ui.Plain, nil)
	d.Action("Use this command", ui.Primary, func() {
		if _, err := launch.Split(entry.Text); err != nil {
			problem.Set(words.Sentence(err.Error()))
			return
		}
		d.Close()
		done(strings.TrimSpace(entry.Text))
	})
	host.Dialogs.Show(d)
}
