package gamerun

import (
	"context"
	"fmt"
	"os"
	"sync"
	"time"

	"cubber/editor/internal/background"
	"cubber/export"
	"cubber/export/launch"
	"cubber/export/testpack"
	"cubber/internal/fit"
	"cubber/internal/load"
)

// state is what there is to show of the last run.
type state struct {
	command string // As it was started.
	running bool
	status  string
	failed  bool
	output  string
	report  *testpack.Report // It is set once a test has finished.

	failureShown bool
}

// runner runs one thing at a time. It belongs to the UI goroutine.
type runner struct {
	state

	post   background.Post
	cancel context.CancelFunc
	builds map[string]lastBuild // By the program's file.
	round  int
	ended  sync.WaitGroup
}

func newRunner(post background.Post) *runner {
	return &runner{post: post, builds: map[string]lastBuild{}, cancel: func() {}}
}

// stop ends the game. How it ended still arrives.
func (r *runner) stop() { r.cancel() }

// close ends the game and waits for that, so that none outlives the editor.
func (r *runner) close() {
	r.cancel()
	r.ended.Wait()
}

// start runs work in the place of what is running. work changes the state through show.
func (r *runner) start(first state, work func(ctx context.Context, show func(func(*state)))) {
	r.cancel()
	r.round++
	ctx, cancel := context.WithCancel(context.Background())
	r.state, r.cancel = first, cancel
	r.running = true
	round := r.round
	show := func(change func(*state)) {
		r.post(func() {
			if r.round == round {
				change(&r.state)
			}
		})
	}
	r.ended.Go(func() {
		defer cancel()
		work(ctx, show)
		show(func(s *state) { s.running = false })
	})
}

// build reports whether the program is ready to run.
func (r *runner) build(ctx context.Context, p program, show func(func(*state))) bool {
	if p.build == nil {
		return true
	}
	began := time.Now()
	show(func(s *state) { s.status, s.command = "Building…", spelt(p.build) })
	ending := launch.Run(ctx, p.Folder, p.build, func(soFar string) { show(func(s *state) { s.output = soFar }) })
	built := ending.Err == nil && !ending.Stopped && ending.Signal == "" && ending.ExitCode == 0
	show(func(s *state) {
		if built {
			r.builds[p.file()] = lastBuild{p.Build, began}
			s.status, s.output = "Running…", ""
		} else {
			s.status, s.output, s.failed = fmt.Sprintf("The build %v", ending), ending.Output, !ending.Stopped
		}
	})
	return built
}

// runLevel is what to run a game on.
type runLevel struct {
	source export.Source
	name   string
	saved  string // Its file, if that holds exactly this level.
	cache  *load.Cache
}

// play runs the game on a level. A copy that the game can load goes to a temporary folder, not to the game's.
func (r *runner) play(p program, level runLevel) {
	report := r.report // Its failures stay listed, so that they can be tried one by one.
	r.start(state{status: "Running…", report: report}, func(ctx context.Context, show func(func(*state))) {
		if !r.build(ctx, p, show) {
			return
		}
		var file string
		folder, err := os.MkdirTemp("", "cubber-")
		if err == nil {
			defer os.RemoveAll(folder)
			file, err = fit.ForRun(ctx, level.cache, level.source, level.name, level.saved, p.Project, folder)
		}
		if err != nil {
			show(func(s *state) { s.status, s.failed = err.Error(), true })
			return
		}
		argv := launch.Argv(p.argv, launch.MapArgument(p.Root, file))
		show(func(s *state) { s.command = launch.Quote(argv) })
		ending := launch.Run(ctx, p.Root, argv, func(soFar string) { show(func(s *state) { s.output = soFar }) })
		show(func(s *state) {
			s.status, s.output = fmt.Sprintf("Your game %v", ending), ending.Output
			s.failed = ending.Err != nil || ending.SaidError || !ending.Stopped && (ending.Signal != "" || ending.ExitCode != 0)
		})
	})
}

// test runs the game on every map of a pack.
func (r *runner) test(p program, options testpack.Options) {
	options.Command = p.argv
	r.start(state{status: "Testing…"}, func(ctx context.Context, show func(func(*state))) {
		if !r.build(ctx, p, show) {
			return
		}
		show(func(s *state) { s.command = spelt(options.Command) })
		report, err := testpack.Run(ctx, options, func(done, total int) {
			show(func(s *state) { s.status = fmt.Sprintf("Testing: %d of %d test maps…", done, total) })
		})
		stopped := ctx.Err() != nil
		show(func(s *state) {
			switch {
			case stopped:
				s.status = "The test was stopped."
			case err != nil:
				s.status, s.failed = err.Error(), true
			case report.Blocked != "":
				s.status, s.failed = report.Blocked, true
			default:
				s.status, s.failed, s.report = report.Summary(), len(report.Failures()) > 0, &report
			}
		})
	})
}
