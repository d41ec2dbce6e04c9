// Package gamerun runs the user's own game on a level, and shows how it did.
package gamerun

import (
	"fyne.io/fyne/v2"

	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/model"
)

// The commands that have a button elsewhere.
const (
	Run         command.ID = "game.run"
	RunFromHere command.ID = "game.run-from-here"
)

const (
	stop          command.ID = "game.stop"
	changeCommand command.ID = "game.command"
)

// Needs is what the feature is given besides its host.
type Needs struct {
	Page                 *ui.Page
	Programs             *programs.Finder
	Rehearse, TestParser command.ID
	EditSettings         func()
	Camera               func() model.Pose
	MoveCamera           func(model.Pose)
	HasCamera            func() bool
}

// Feature is the Game panel with its commands.
type Feature struct {
	feature.Base
	host   *feature.Host
	needs  Needs
	folder string // The game that the panel tells of.
	runner programs.Runner
	panel  *panel

	levelError   string // The first error of the level that was last run, if it had one.
	failureShown bool
}

// New fills the page, and adds the commands.
func New(host *feature.Host, needs Needs) *Feature {
	f := &Feature{host: host, needs: needs, runner: programs.Runner{Task: background.Task{Post: host.Runner.Post}}}
	host.Commands.Add(command.GameRun,
		&command.Command{ID: Run, Label: "Run my game", Hint: "Starts your game with this level, even if you have not saved it.",
			Keys: command.Bare(fyne.KeyF6), Run: f.RunLevel},
		&command.Command{ID: RunFromHere, Label: "Run my game from here", Hint: "Starts your game with the player where the camera is. Your level does not change.",
			Keys: command.Ctrl(fyne.KeyF6), Run: f.runFromCamera, Enabled: needs.HasCamera},
		&command.Command{ID: stop, Label: "Stop my game", Keys: command.Shift(fyne.KeyF6), AnyTab: true, Run: f.runner.Stop, Enabled: f.runner.Running},
		&command.Command{ID: changeCommand, Label: "Change my game's command…", Run: func() {
			if host.Doc().Game().Run != "" {
				needs.EditSettings()
			} else {
				f.needs.Programs.WithGame(func(*projects.Game) {})
			}
		}})

	buttons := host.Buttons
	f.panel = newPanel(ui.Column(4,
		ui.Row(4, buttons.Labelled(Run, "Run"), buttons.Labelled(stop, "Stop"), buttons.New(changeCommand, ui.ButtonProps{Label: "Command…", Weight: ui.Plain})),
		ui.Row(4, buttons.Labelled(needs.Rehearse, "Rehearse my defence"), buttons.Labelled(needs.TestParser, "Test my parser…"))))
	needs.Page.SetContent(f.panel.object)
	return f
}

// Update clears the results of another game, and brings those of a run that has just failed into sight.
func (f *Feature) Update() {
	folder := f.host.Workspace.Projects.FolderOf(f.host.Doc().Place)
	if folder != f.folder && !f.runner.Running() {
		f.folder, f.runner.Last, f.levelError = folder, programs.Run{}, ""
	}
	if (f.runner.Last.Failed || f.runner.Last.Doubtful) && !f.runner.Running() && !f.failureShown {
		f.failureShown = true
		f.host.ShowGrid()
		f.needs.Page.Show()
	}
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if f.needs.Page.Shown() {
		f.panel.render(f.runner.Last, f.levelError)
	}
}

// Close implements feature.Feature.
func (f *Feature) Close() { f.runner.Close() }

// RunLevel runs the user's game on the level in front.
func (f *Feature) RunLevel() {
	doc := f.host.Doc()
	f.needs.Programs.WithGame(func(game *projects.Game) {
		f.needs.Programs.WithProgram(game, func(p programs.Program) {
			level := programs.Level{Source: doc.Source(), Name: doc.Name, Cache: f.host.Workspace.Projects.Loader().Cache}
			if !doc.Edits.Modified() {
				level.Saved = doc.Path
			}
			f.showRun()
			f.levelError = firstError(doc.Problems())
			f.runner.Play(p, level)
		})
	})
}

func (f *Feature) showRun() {
	f.needs.Page.Show()
	f.panel.scroll.ScrollToTop()
	f.folder, f.failureShown, f.levelError = f.host.Workspace.Projects.FolderOf(f.host.Doc().Place), false, ""
}

// firstError leaves out the spelling, since the game gets a copy that is spelt as it needs.
func firstError(problems []model.Problem) string {
	for _, p := range problems {
		if p.Severity() == model.Error && !p.Spelling {
			return p.Message
		}
	}
	return ""
}
