package testpack

import (
	"context"
	"os"
	"path/filepath"
	"time"

	"cubber/export/launch"
	"cubber/internal/crash"
	"cubber/internal/drive"
)

// habit is how far a game came on a map that it accepts. The zero value is that of a game without windows.
type habit struct {
	progress  drive.Progress
	showsLoop bool
}

// pace is how long one run may take. Its times are the game's own, which a busy machine does not use up.
type pace struct {
	timeouts    time.Duration // how many times the time-out it gets to exit or to play
	firstFrames time.Duration // how long it is watched once it is in its loop
	unseenLoop  time.Duration // the same, if its window does not tell when the loop begins
}

var (
	learning = pace{1, 300 * time.Millisecond, time.Second}
	brief    = pace{1, 80 * time.Millisecond, 500 * time.Millisecond}
	patient  = pace{3, 120 * time.Millisecond, 2 * time.Second}
)

// lastWords is the time to exit for a game that has begun to refuse a map or to crash.
const lastWords = time.Second

// run runs the game on one map, and judges it.
func (r *runner) run(ctx context.Context, c Case, p pace) (Result, habit) {
	file := filepath.Join(r.Dir, c.Path)
	argv := r.game.Argv(file)
	if r.Valgrind {
		argv = crash.UnderValgrind(r.GameDir, argv)
	}
	run := r.game.StartArgv(ctx, argv)
	seen := r.watch(run, c.Verdict, p)
	result := judge(trial{Case: c, ending: run.Stop(), dir: r.GameDir, isLarge: isLarge(file), progress: seen.progress, usual: r.habit.progress})
	result.File, result.Repeat = file, run.Repeat
	result.Ending.LongOutput = "" // A report would hold megabytes for each map.
	return result, seen
}

// watch returns when the game has ended, or has shown that it will not.
func (r *runner) watch(run *drive.Run, verdict Verdict, p pace) habit {
	seen := habit{run.AwaitPlaying(p.timeouts * r.Timeout), r.habit.showsLoop}
	if seen.progress == drive.Playing {
		seen.showsLoop = seen.showsLoop || r.habit.progress == drive.Exited && run.ShowsLoop()
		if seen.showsLoop && !r.Valgrind {
			run.Pause(p.firstFrames)
		} else {
			run.Pause(p.unseenLoop)
		}
	}
	switch output := run.Output(); {
	case crash.Begun(output):
		run.AwaitEnd(r.Timeout)
	case seen.progress == drive.Playing && verdict != Valid && wordingOf(output) != noWord:
		run.AwaitEnd(lastWords)
	}
	return seen
}

// underTool runs a command that puts the game under gdb or valgrind, until it crashes.
func (r *runner) underTool(ctx context.Context) func(argv []string) launch.Ending {
	return func(argv []string) launch.Ending {
		run := r.game.StartArgv(ctx, argv)
		if run.AwaitPlaying(valgrindTimeout) == drive.Playing {
			run.AwaitEnd(patient.unseenLoop)
		}
		return run.Stop()
	}
}

// isLarge is true of a map that a game may refuse for its size, or be slow to read.
func isLarge(file string) bool {
	const largeBytes = 100_000
	info, err := os.Stat(file)
	return err == nil && info.Size() > largeBytes
}
