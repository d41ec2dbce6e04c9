// Package rehearsing rehearses the user's defence or tests their parser, and shows the report in a tab of its own.
package rehearsing

import (
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/words"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/internal/fit"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// The commands that have a button elsewhere.
const (
	Rehearse   command.ID = "game.rehearse"
	TestParser command.ID = "game.test-parser"
)

const (
	rehearseMandatory command.ID = "game.rehearse-mandatory"
	rehearseBonus     command.ID = "game.rehearse-bonus"
	stop              command.ID = "report.stop"
	failuresAgain     command.ID = "report.failures-again"
	allAgain          command.ID = "report.all-again"
	saveHTML          command.ID = "report.save"
)

// Feature is the report's tab with its commands.
type Feature struct {
	feature.Base
	host      *feature.Host
	programs  *programs.Finder
	clipboard fyne.Clipboard
	tab       *feature.Tab
	view      *view

	session    session
	target     target
	choice     choice
	wasRunning bool
	tests      testpack.Options // As they were last chosen.

	picture mapPicture
	trial   trial
}

// target is what the report is of. It names the game by its place, so that a repeat has the newest settings.
type target struct {
	place  projects.Place
	format model.Format
	pack   *testpack.Options // It is set if only the parser is tested.
}

func targetOf(game *projects.Game, part project.Part, format model.Format) target {
	return target{place: projects.Place{Root: game.Folder, ProjectFile: game.File, ChosenPart: part}, format: format}
}

func (t target) engine() engine {
	if t.pack == nil {
		return rehearse.Run
	}
	return func(ctx context.Context, o rehearse.Options) (rehearse.Report, error) {
		return rehearse.RunPack(ctx, o, *t.pack)
	}
}

// New adds the commands.
func New(host *feature.Host, finder *programs.Finder, clipboard fyne.Clipboard) *Feature {
	f := &Feature{host: host, programs: finder, clipboard: clipboard}
	f.session.task.Post, f.trial.runner.Post, f.picture.loading = host.Runner.Post, host.Runner.Post, background.Latest{Runner: host.Runner}
	s := &f.session
	finished := func() bool { return s.checks != nil && !s.running() }
	hasTwoPrograms := func() bool { return f.gameInFront().Whole.HasBonusProgram() }
	rehearsePart := func(part project.Part) func() {
		return func() { f.rehearse(func(*projects.Game) project.Part { return part }) }
	}
	host.Commands.Add(command.GameRehearse,
		&command.Command{ID: Rehearse, Label: "Rehearse my defence", Hint: "Tests your game as an evaluator would, and tells you what to fix. For a bonus level it tests your bonus program.",
			Keys: command.Bare(fyne.KeyF9), AnyTab: true, Run: func() { f.rehearse(partInUse) }},
		&command.Command{ID: rehearseMandatory, Label: "Rehearse the mandatory part", Hint: "Tests your mandatory program, whichever level is open.", AnyTab: true,
			Run: rehearsePart(project.MandatoryPart), Enabled: hasTwoPrograms},
		&command.Command{ID: rehearseBonus, Label: "Rehearse my bonus", Hint: "Tests your bonus program, whichever level is open.", AnyTab: true,
			Run: rehearsePart(project.BonusPart), Enabled: hasTwoPrograms},
		&command.Command{ID: TestParser, Label: "Test my parser…", Hint: "Writes test maps that have one error each, and runs your game on them.", Run: f.testParser},
		command.Submenu("Report",
			&command.Command{ID: stop, Label: "Stop the rehearsal", Keys: command.Shift(fyne.KeyF9), AnyTab: true, Run: s.task.Stop,
				Enabled: func() bool { return s.running() }},
			&command.Command{ID: failuresAgain, Label: "Run the failures again", Hint: "Offers to build your game, and repeats the checks that failed.",
				Keys: command.Ctrl(fyne.KeyF9), AnyTab: true, Run: f.repeatFailures,
				Enabled: func() bool { return finished() && s.report.Checks(check.Fail) != nil }},
			&command.Command{ID: allAgain, Label: "Run everything again", AnyTab: true, Run: func() { f.start(f.target) }, Enabled: finished},
			&command.Command{ID: saveHTML, Label: "Save the report as HTML…", Hint: "Writes one file that you can send to your teammate.", AnyTab: true,
				Run: f.save, Enabled: func() bool { return finished() && s.report.Results != nil }}))
	f.view = newView(f)
	f.tab = &feature.Tab{Content: f.view.object, Focus: f.view.list, OnClose: f.discard}
	return f
}

func (f *Feature) inFront() bool { return f.host.Tabs.Front() == f.tab }

func (f *Feature) gameInFront() *projects.Game {
	if f.inFront() {
		return f.game(f.target)
	}
	return f.host.Doc().Game()
}

func (f *Feature) game(t target) *projects.Game {
	all := f.host.Workspace.Projects
	t.place.ProjectFile = all.FileIn(t.place.Root) // The user may have written it since.
	return all.Of(t.place)
}

// partInUse is the program that Run my game would start. A game's only program is tested with all its letters.
func partInUse(game *projects.Game) project.Part {
	if game.Whole.HasBonusProgram() {
		return game.Part()
	}
	return fit.MainPart(game.Whole.Settings)
}

// rehearse starts on the game of the tab in front. If that is already under way, it only shows it.
func (f *Feature) rehearse(partOf func(*projects.Game) project.Part) {
	start := func(game *projects.Game, format model.Format) {
		t := targetOf(game, partOf(game), format)
		if f.session.running() && t.place == f.target.place && f.target.pack == nil {
			f.host.Tabs.Show(f.tab)
		} else {
			f.start(t)
		}
	}
	if f.inFront() {
		start(f.game(f.target), f.target.format)
	} else {
		f.programs.WithGame(func(game *projects.Game) { start(game, f.host.Doc().Level().Format) })
	}
}

func (f *Feature) start(t target) {
	f.programs.WithProgramToCheck(f.game(t), func(p programs.Program) {
		o, checks := p.Rehearsal(t.format), []check.ID{check.Parser}
		if t.pack == nil {
			checks = check.For(o.Format)
		}
		f.target, f.choice = t, choice{}
		f.session.start(p, o, checks, t.engine())
		f.showRun()
	})
}

func (f *Feature) repeatFailures() {
	f.programs.WithProgramToCheck(f.game(f.target), func(p programs.Program) {
		if f.session.report.Checks(check.Fail) != nil { // The tab may have closed meanwhile.
			f.session.repeatFailures(p, p.Rehearsal(f.target.format), f.target.engine())
			f.showRun()
		}
	})
}

// showRun also ends a game that the user has started from the report, which would only slow the checks.
func (f *Feature) showRun() {
	f.trial.forget()
	f.host.Tabs.Show(f.tab)
}

// Update follows the session, and tells a user who is elsewhere that it has ended.
func (f *Feature) Update() {
	s := &f.session
	f.choice.update(s.entries())
	f.picture.load(f.host, s.report, f.choice.shownCase())
	f.tab.Title, f.tab.Hint = f.title(), words.Path(f.target.place.Root)
	if f.wasRunning && !s.running() && s.checks != nil && !f.inFront() {
		_, headline := s.headline()
		f.host.Say(fmt.Sprintf("The test of %s has ended. %s", filepath.Base(f.target.place.Root), headline))
	}
	f.wasRunning = s.running()
}

func (f *Feature) title() string {
	switch s := &f.session; {
	case s.onlyParser():
		return "Parser test"
	case s.running():
		return fmt.Sprintf("Rehearsal (%d of %d)", len(s.checks)-len(s.waiting), len(s.checks))
	}
	return "Rehearsal"
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if f.inFront() {
		f.view.render()
	}
}

func (f *Feature) discard() {
	f.trial.forget()
	f.session.discard()
}

// Close implements feature.Feature.
func (f *Feature) Close() {
	f.discard()
	f.trial.runner.Close()
	f.session.task.Close()
}
