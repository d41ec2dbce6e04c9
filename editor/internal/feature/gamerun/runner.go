package gamerun

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"cubber/editor/internal/background"
	"cubber/export"
	"cubber/export/launch"
	"cubber/export/testpack"
	"cubber/model"
)

// state is what there is to show of the last run.
type state struct {
	command string // As it was started.
	running bool
	status  string
	failed  bool
	output  string
	report  *testpack.Report // It is set once a test has finished.
}

// runner runs one thing at a time. It belongs to the UI goroutine.
type runner struct {
	state

	post   background.Post
	cancel context.CancelFunc
	round  int
	ended  sync.WaitGroup
}

func newRunner(post background.Post) *runner {
	return &runner{post: post, cancel: func() {}}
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

// runLevel is what to run a game on.
type runLevel struct {
	*model.Level
	name  string
	saved string // Its file, if that holds exactly this level.
}

// play runs the game in its folder on a level. One that is not saved goes to a temporary folder, not the game's.
func (r *runner) play(root string, argv []string, level runLevel) {
	report := r.report // Its failures stay listed, so that they can be tried one by one.
	r.start(state{status: "Running…", report: report}, func(ctx context.Context, show func(func(*state))) {
		file := level.saved
		if file == "" {
			folder, err := os.MkdirTemp("", "cubber-")
			if err == nil {
				defer os.RemoveAll(folder)
				file, err = writeTemporary(level, root, folder)
			}
			if err != nil {
				show(func(s *state) { s.status, s.failed = err.Error(), true })
				return
			}
		}
		argv := launch.Argv(argv, launch.MapArgument(root, file))
		show(func(s *state) { s.command = launch.Quote(argv) })
		ending := launch.Run(ctx, root, argv, func(soFar string) { show(func(s *state) { s.output = soFar }) })
		show(func(s *state) {
			s.status, s.output = fmt.Sprintf("Your game %v", ending), ending.Output
			s.failed = ending.Err != nil || ending.SaidError || !ending.Stopped && (ending.Signal != "" || ending.ExitCode != 0)
		})
	})
}

// writeTemporary writes a level to a folder, with those of its built-in textures that the game folder lacks.
func writeTemporary(l runLevel, root, folder string) (file string, err error) {
	level := l.Level
	if _, err := export.WriteBuiltins(level, folder); err != nil {
		return "", err
	}
	for id, value := range level.Scene() {
		if _, err := os.Stat(export.Resolve(value, root)); err != nil && id.IsTexture() && export.IsBuiltin(value) {
			level = level.WithValue(id, export.Resolve(value, folder))
		}
	}
	file = filepath.Join(folder, export.PlainName(l.name, "level")+level.Format.Extension())
	return file, export.WriteFile(file, export.Encode(level))
}

// test runs the game on every map of a pack.
func (r *runner) test(options testpack.Options) {
	r.start(state{status: "Testing…"}, func(ctx context.Context, show func(func(*state))) {
		show(func(s *state) { s.command = launch.Quote(options.Command) })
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
