package programs

import (
	"context"
	"fmt"

	"cubber/editor/internal/background"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/launch"
	"cubber/internal/fit"
	"cubber/internal/load"
	"cubber/internal/screen"
	"cubber/internal/tempfolder"
)

// Run is what there is to show of one run of a game.
type Run struct {
	Command string // As it was started.
	Status  string // It is a sentence, or empty before the first run.
	Failed  bool
	Output  string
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
		play(ctx, p, file, show)
	})
}

// PlayFile runs the game on a file exactly as it is.
func (r *Runner) PlayFile(p Program, file string) {
	r.start(p, func(ctx context.Context, show func(Run)) { play(ctx, p, file, show) })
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

func play(ctx context.Context, p Program, file string, show func(Run)) {
	argv := launch.Argv(p.Argv, launch.MapArgument(p.Root, file))
	showOutput := func(output string) { show(Run{Command: launch.Quote(argv), Status: running, Output: output}) }
	showOutput("")
	restoreKeyRepeat := screen.KeepKeyRepeat()
	ending := launch.Run(ctx, p.Root, argv, showOutput)
	restoreKeyRepeat()
	status := fmt.Sprintf("Your game %v", ending)
	if ending.SaidError {
		status = fmt.Sprintf(`Your game printed "Error" and %v`, ending)
	}
	show(Run{Command: launch.Quote(argv), Status: words.Sentence(status), Output: ending.Output,
		Failed: ending.Err != nil || ending.SaidError || !ending.Stopped && (ending.Signal != "" || ending.ExitCode != 0)})
}
