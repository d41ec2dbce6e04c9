// Package gamerun runs the user's own game, on one level or on a test pack. It knows no toolkit.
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

// State is what there is to show of the last run.
type State struct {
	Command string // as it was started
	Running bool
	Status  string
	Failed  bool
	Output  string
	Report  *testpack.Report // of a finished test
}

// Runner runs one thing at a time. It belongs to the UI goroutine.
type Runner struct {
	State

	post     background.Post
	onChange func()
	cancel   context.CancelFunc
	round    int
	running  sync.WaitGroup
}

// NewRunner returns an idle runner.
func NewRunner(post background.Post, onChange func()) *Runner {
	return &Runner{post: post, onChange: onChange, cancel: func() {}}
}

// Stop ends the game. How it ended still arrives.
func (r *Runner) Stop() { r.cancel() }

// Close ends the game and waits for that, so that none outlives the editor.
func (r *Runner) Close() {
	r.cancel()
	r.running.Wait()
}

// start runs work in the place of what is running. work changes the state through show.
func (r *Runner) start(state State, work func(ctx context.Context, show func(func(*State)))) {
	r.cancel()
	r.round++
	ctx, cancel := context.WithCancel(context.Background())
	r.State, r.cancel = state, cancel
	r.Running = true
	round := r.round
	show := func(change func(*State)) {
		r.post(func() {
			if r.round == round {
				change(&r.State)
				r.onChange()
			}
		})
	}
	r.running.Go(func() {
		defer cancel()
		work(ctx, show)
		show(func(s *State) { s.Running = false })
	})
	r.onChange()
}

// Level is what to run a game on.
type Level struct {
	*model.Level
	Name  string
	Saved string // its file, if that holds exactly this level
}

// Play runs the game in its folder on a level. One that is not saved goes to a temporary folder, not the game's.
func (r *Runner) Play(root string, words []string, level Level) {
	report := r.Report // its failures stay listed, to be tried one by one
	r.start(State{Status: "Running…", Report: report}, func(ctx context.Context, show func(func(*State))) {
		file := level.Saved
		if file == "" {
			folder, err := os.MkdirTemp("", "cubber-")
			if err == nil {
				defer os.RemoveAll(folder)
				file, err = stage(level, root, folder)
			}
			if err != nil {
				show(func(s *State) { s.Status, s.Failed = err.Error(), true })
				return
			}
		}
		argv := launch.Argv(words, launch.MapArgument(root, file))
		show(func(s *State) { s.Command = launch.Quote(argv) })
		ending := launch.Run(ctx, root, argv, func(soFar string) { show(func(s *State) { s.Output = soFar }) })
		show(func(s *State) {
			s.Status, s.Output = "The game "+ending.String(), ending.Output
			s.Failed = ending.Err != nil || ending.SaidError || !ending.Stopped && (ending.Signal != "" || ending.ExitCode != 0)
		})
	})
}

// stage writes a level to a folder, with those of its built-in textures that the game's folder lacks.
func stage(l Level, root, folder string) (file string, err error) {
	level := l.Level
	if _, err := export.WriteBuiltins(level, folder); err != nil {
		return "", err
	}
	for id, value := range level.Scene() {
		if _, err := os.Stat(export.Resolve(value, root)); err != nil && id.IsTexture() && export.IsBuiltin(value) {
			level = level.WithValue(id, export.Resolve(value, folder))
		}
	}
	file = filepath.Join(folder, export.PlainName(l.Name, "level")+level.Format.Extension())
	return file, export.WriteFile(file, export.Encode(level))
}

// Test runs the game on every map of a pack.
func (r *Runner) Test(options testpack.Options) {
	r.start(State{Status: "Testing…"}, func(ctx context.Context, show func(func(*State))) {
		show(func(s *State) { s.Command = launch.Quote(options.Command) })
		report, err := testpack.Run(ctx, options, func(done, total int) {
			show(func(s *State) { s.Status = fmt.Sprintf("Testing: %d of %d maps…", done, total) })
		})
		stopped := ctx.Err() != nil
		show(func(s *State) {
			switch {
			case stopped:
				s.Status = "The test was stopped."
			case err != nil:
				s.Status, s.Failed = err.Error(), true
			case report.Blocked != "":
				s.Status, s.Failed = report.Blocked, true
			default:
				s.Status, s.Failed, s.Report = report.Summary(), len(report.Failures()) > 0, &report
			}
		})
	})
}
