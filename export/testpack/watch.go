package testpack

import (
	"bytes"
	"context"
	"os"
	"time"

	"cubber/export/launch"
	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/internal/regularfile"
)

// habit is how far a game came on a map that it accepts. The zero value is that of a game without windows.
type habit struct {
	progress  drive.Progress
	showsLoop bool
	start     time.Duration // how long it took to play
}

// pace is how long one run may take. Its times are the game's own, which a busy machine does not use up.
type pace struct {
	timeouts   time.Duration // how many times the time-out it gets to exit or to play
	extra      time.Duration // how long it is watched after its first frames
	unseenLoop time.Duration // how long it is watched if its window does not tell when its loop begins
	unnamed    bool          // whether a sanitizer leaves out the names in its report
}

var (
	learning = pace{timeouts: 1, extra: 200 * time.Millisecond, unseenLoop: 600 * time.Millisecond}
	hurried  = pace{timeouts: 1, unseenLoop: 300 * time.Millisecond, unnamed: true}
	brief    = pace{timeouts: 1, unseenLoop: 300 * time.Millisecond}
	patient  = pace{timeouts: 3, unseenLoop: time.Second}
)

const firstFrames = 100 * time.Millisecond

// run runs the game on one map, and judges it.
func (r *runner) run(ctx context.Context, c Case, p pace) (Result, habit) {
	file := r.fileOf(c)
	argv := r.game.Argv(file)
	if r.Valgrind {
		argv = crash.UnderValgrind(r.GameDir, argv)
	}
	var settings []string
	if p.unnamed {
		settings = append(settings, crash.WithoutNames())
	}
	run := r.game.StartArgv(ctx, argv, settings...)
	seen := r.watch(run, c.Verdict, p)
	result := judge(trial{Case: c, ending: run.Stop(), dir: r.GameDir, isLarge: isLarge(file), progress: seen.progress, usual: r.habit.progress})
	result.File, result.Repeat = file, run.Repeat
	if p.unnamed {
		result.addresses = crash.Addresses(result.Ending)
	}
	result.Ending.LongOutput = "" // A report would hold megabytes for each map.
	return result, seen
}

// watch returns when the game has ended, or has shown that it will not.
func (r *runner) watch(run *drive.Run, verdict Verdict, p pace) habit {
	const usualStarts = 3 // A game that was slow on the base map has not hung when it is slow again.
	began, isEnding := time.Now(), false
	seen := habit{progress: run.AwaitPlaying(p.timeouts * max(r.Timeout, usualStarts*r.habit.start)), showsLoop: r.habit.showsLoop}
	mayBeLoading := seen.progress == drive.WindowOnly || seen.progress == drive.NoWindow && r.game.Display != nil
	if p == learning && mayBeLoading { // It is worth the wait to know how long the game loads.
		seen.progress = run.AwaitPlaying(patient.timeouts * r.Timeout)
	}
	if seen.progress == drive.Playing {
		seen.start = time.Since(began)
		said := wordingOf(run.Output())
		if r.habit == (habit{}) {
			seen.showsLoop = !r.Valgrind && run.ShowsLoop()
		}
		switch {
		case !seen.showsLoop:
			run.Pause(p.unseenLoop)
		case verdict != Invalid || p != hurried: // Otherwise it has failed, and will be watched when it runs again.
			run.AwaitFirstFrames(firstFrames)
			run.Pause(p.extra)
		}
		isEnding = run.Window() == nil || said == noWord && wordingOf(run.Output()) != noWord
	}
	if isEnding || crash.Begun(run.Output()) {
		run.AwaitEnd(r.Timeout)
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

// longRow is the length of a wall that makes a map large, however few its rows are.
const longRow = 200

// isLarge is true of a map that a game may refuse for its size, or be slow to read.
func isLarge(file string) bool {
	const largeBytes = 100_000
	if info, err := os.Stat(file); err == nil && info.Size() > largeBytes {
		return true
	}
	text, err := regularfile.Read(file, largeBytes)
	return err == nil && bytes.Contains(text, bytes.Repeat([]byte("1"), longRow))
}
