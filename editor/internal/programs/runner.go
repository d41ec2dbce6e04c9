package programs

import (
	"context"
	"fmt"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/launch"
	"cubber/internal/crash"
	"cubber/internal/fit"
	"cubber/internal/load"
	"cubber/internal/screen"
	"cubber/internal/tempfolder"
)

// Run is what there is to show of one run of a game.
type Run struct {
	Command  string // As it was started.
	Status   string // It is a sentence, or empty before the first run.
	Failed   bool
	Doubtful bool // The game reported no failure, but ended before anyone could play it.
	Refused  bool // It said so, or is Doubtful.
	Crashed  bool
	Place    string // Where in its source it crashed, if a sanitizer has told.
	Output   string
}

// Runner lets the user play their game, on one level at a time. It belongs to the UI goroutine.
type Runner struct {
	background.Task
	Last Run
}

// Level is what to run a game on.
type Level struct {
	Source export.Source
	Name   string
	Saved  string // Its file, if that holds exactly this level.
	Cache  *load.Cache
}

// Play runs the game on a level. A copy that the game can load goes to a temporary folder, not to the game's.
func (r *Runner) Play(p Program, level Level) {
	r.start(p, func(ctx context.Context, show func(Run)) {
		var file string
		folder, err := tempfolder.Make("run")
		if err == nil {
			defer folder.Remove()
			file, err = fit.ForRun(ctx, level.Cache, level.Source, level.Name, level.Saved, p.Project, folder.Path)
		}
		if err != nil {
			show(Run{Status: words.Sentence(err.Error()), Failed: true})
			return
		}
		play(ctx, p.Argv, p.Root, file, show)
	})
}

// PlayFile runs the game on a file exactly as it is. dir is the program's Root, or a stand-in for it.
func (r *Runner) PlayFile(p Program, dir, file string) {
	r.start(p, func(ctx context.Context, show func(Run)) { play(ctx, p.Argv, dir, file, show) })
}

const running = "Running…"

// start builds the program and then calls work, in the place of what is running.
func (r *Runner) start(p Program, work func(ctx context.Context, show func(Run))) {
	r.Last = Run{Status: running}
	r.Start(func(ctx context.Context, post func(func())) {
		show := func(run Run) { post(func() { r.Last = run }) }
		failure := p.Build(ctx, func(output string) { show(Run{Command: Spelt(p.build), Status: "Building…", Output: output}) })
		if failure != nil {
			show(Run{Command: Spelt(p.build), Status: failure.Error(), Failed: !failure.Ending.Stopped, Output: failure.Ending.Output})
			return
		}
		work(ctx, show)
	})
}

func play(ctx context.Context, command []string, dir, file string, show func(Run)) {
	argv := launch.Argv(command, launch.MapArgument(dir, file))
	showOutput := func(output string) { show(Run{Command: launch.Quote(argv), Status: running, Output: output}) }
	showOutput("")
	restoreKeyRepeat := screen.KeepKeyRepeat()
	began := time.Now()
	ending := launch.Run(ctx, dir, argv, showOutput)
	run := judge(ending, time.Since(began))
	restoreKeyRepeat()
	run = withPlace(run, crash.Of(ending, dir))
	run.Command = launch.Quote(argv)
	show(run)
}

// shortestPlay is less than a user needs to see a game's window and close it.
const shortestPlay = 1500 * time.Millisecond

// judge goes by the time and not by the window, since some games open theirs before they read the map.
func judge(ending launch.Ending, lasted time.Duration) Run {
	run := Run{Status: words.Sentence(fmt.Sprintf("Your game %v", ending)), Output: ending.Output}
	switch {
	case ending.SaidError:
		run.Status, run.Failed = fmt.Sprintf(`Your game printed "Error" and %v.`, ending), true
	case ending.Stopped:
	case ending.Err != nil || ending.Signal != "" || ending.ExitCode != 0:
		run.Failed = true
	case lasted < shortestPlay:
		run.Status, run.Doubtful = fmt.Sprintf("Your game %v right after it started, so it has probably refused this map.", ending), true
	}
	run.Refused, run.Crashed = ending.SaidError || run.Doubtful, ending.Signal != "" && !ending.Stopped
	return run
}

// withPlace tells of a crash that a sanitizer has caught, after which the game only exits with a code.
func withPlace(run Run, fault crash.Fault) Run {
	if !fault.Fatal || fault.Place == "" {
		return run
	}
	return Run{Status: fault.Sentence(), Failed: true, Crashed: true, Place: fault.Place, Output: run.Output}
}
