package testpack

import (
	"cmp"
	"context"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/internal/screen"
)

// Options say which game to run on which pack.
type Options struct {
	Dir      string        // the pack
	GameDir  string        // the folder that the game runs in; empty for the current one
	Command  []string      // {map} stands for the map, else it is appended
	Timeout  time.Duration // the game's time to exit or to play, after which one without windows has accepted the map; 0 is 2 s, or 10 s under valgrind
	Parallel int           // games at once; 0 is 4
	Valgrind bool          // a memory error or a leak on an invalid map fails the game
	Locate   bool          // a crash that tells no place is run again under gdb or valgrind, which takes about a second
}

const (
	defaultTimeout  = 2 * time.Second
	valgrindTimeout = 10 * time.Second
	defaultParallel = 4
)

// Run runs a game on every map of a pack, on a private display if Xvfb is installed. progress may be nil;
// it is called from other goroutines, one call at a time. If ctx ends, so do the games, and the error is the context's.
// A game that refuses a hyphen in a name gets copies of the maps, which stay in the pack's folder no_hyphens.
func Run(ctx context.Context, o Options, progress func(done, total int)) (Report, error) {
	o, err := o.withDefaults()
	if err != nil {
		return Report{}, err
	}
	cases, err := list(o.Dir)
	if err != nil {
		return Report{}, err
	}
	r := &runner{Options: o, game: drive.Game{Dir: o.GameDir, Command: o.Command}, total: len(cases), progress: progress}
	if display, err := screen.Open(ctx); err == nil { // Without one, the game is judged by time.
		defer display.Close()
		r.game.Display, r.game.Unseen = display, display.Private()
	}
	report := r.runPack(ctx, cases)
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}
	return report, nil
}

// withDefaults checks the options and fills in the defaults.
func (o Options) withDefaults() (Options, error) {
	switch {
	case len(o.Command) == 0:
		return o, errors.New("there is no command to run your game with")
	case o.Timeout < 0 || o.Parallel < 0:
		return o, errors.New("the time-out and the number of games at once cannot be negative")
	}
	var dirErr, gameDirErr error
	o.Dir, dirErr = filepath.Abs(o.Dir)
	o.GameDir, gameDirErr = filepath.Abs(o.GameDir)
	if o.Valgrind {
		if !crash.HasValgrind() {
			return o, errors.New("valgrind is not installed; install it, or test without it")
		}
		o.Timeout = cmp.Or(o.Timeout, valgrindTimeout)
	}
	o.Timeout, o.Parallel = cmp.Or(o.Timeout, defaultTimeout), cmp.Or(o.Parallel, defaultParallel)
	return o, cmp.Or(dirErr, gameDirErr)
}

// splitMustAccept sets apart the maps of which the game must accept one, or no refusal
// means anything: the base map or, in a pack without one, all the valid maps.
func splitMustAccept(cases []Case) (mustAccept, rest []Case) {
	for i, c := range cases {
		if strings.TrimSuffix(c.Path, path.Ext(c.Path)) == path.Join(string(Valid), baseName) {
			return []Case{c}, slices.Concat(cases[:i], cases[i+1:])
		}
		if c.Verdict == Valid {
			mustAccept = append(mustAccept, c)
		} else {
			rest = append(rest, c)
		}
	}
	return mustAccept, rest
}

type runner struct {
	Options
	game   drive.Game
	habit  habit
	copies map[string]string // The files that the game gets in the place of maps, by their paths.

	mu          sync.Mutex
	done, total int
	progress    func(done, total int)
}

func (r *runner) runPack(ctx context.Context, cases []Case) Report {
	mustAccept, rest := splitMustAccept(cases)
	var results []Result
	for i, c := range mustAccept {
		result, seen := r.run(ctx, c, learning)
		if result.Failed && result.Outcome != NotStarted {
			result, seen = r.run(ctx, c, learning)
		}
		r.advance(ctx)
		results = append(results, r.located(ctx, result))
		switch result.Outcome {
		case NotStarted:
			return Report{Results: []Result{result}, Blocked: result.Cause}
		case Accepted:
			r.habit = seen
			others := r.runRest(ctx, &results[i], slices.Concat(mustAccept[i+1:], rest))
			return Report{Results: slices.Concat(results, others)}
		}
	}
	if len(results) > 0 {
		results[0].Failed = true // Not even a large map is excused, since nothing has passed.
		return Report{Results: results, Blocked: r.explainBlock(ctx, results[0])}
	}
	results = r.runAll(ctx, rest)
	if results[0].Outcome == NotStarted {
		results[0].Failed = true
		return Report{Results: results[:1], Blocked: results[0].Cause}
	}
	return Report{Results: results}
}

// runAll runs several games at once, and then each failure again alone.
func (r *runner) runAll(ctx context.Context, cases []Case) []Result {
	results := make([]Result, len(cases))
	slots := make(chan struct{}, r.Parallel)
	var running sync.WaitGroup
	for i, c := range cases {
		slots <- struct{}{}
		running.Go(func() {
			results[i] = r.firstRun(ctx, c)
			if !results[i].Failed {
				r.advance(ctx)
			}
			<-slots
		})
	}
	running.Wait()
	r.confirmAll(ctx, results)
	return results
}

// firstRun leaves the names out of a sanitizer's report where it can. A crash gets them when it is confirmed.
func (r *runner) firstRun(ctx context.Context, c Case) Result {
	result, _ := r.run(ctx, c, hurried)
	if result.addresses != "" && (result.Outcome != Crashed || !result.Failed) {
		result, _ = r.run(ctx, c, brief) // Only the names tell whether a leak is the game's or a library's.
	}
	return result
}

// finding is a failure whose place a tool has told.
type finding struct{ cause, place string }

func findingOf(r Result) finding { return finding{r.Cause, cmp.Or(r.addresses, r.Place)} }

// confirmAll saves time in two ways. A tool that has named a line need not name it again for each
// map. And a game without windows that has once outlasted our patience gets only the time-out.
func (r *runner) confirmAll(ctx context.Context, results []Result) {
	confirmed, p := map[finding]Result{}, patient
	for i, first := range results {
		if !first.Failed {
			continue
		}
		found := findingOf(first)
		switch same, isConfirmed := confirmed[found]; {
		case !isConfirmed:
			results[i] = r.confirm(ctx, first, p)
			if found.place != "" && results[i].Cause == first.Cause {
				confirmed[found] = results[i]
			}
		case first.addresses != "":
			results[i].Place, results[i].Details = same.Place, same.Details
		}
		if results[i].Outcome == Accepted && results[i].Failed && r.habit.progress <= drive.NoWindow {
			p = brief
		}
		r.advance(ctx)
	}
}

// confirm runs a failure again, alone. The second run counts.
func (r *runner) confirm(ctx context.Context, first Result, p pace) Result {
	again, _ := r.run(ctx, first.Case, p)
	if first.Outcome == Crashed && again.Outcome != Crashed {
		again.Notes = append(again.Notes, first.Cause+" It did not crash when it was run again. Such a crash often comes from reading outside an array.")
	}
	return r.located(ctx, again)
}

// located finds the place of a crash, if the options ask for that.
func (r *runner) located(ctx context.Context, result Result) Result {
	if !r.Locate || result.Outcome != Crashed || result.Place != "" {
		return result
	}
	fault := crash.Locate(crash.Of(result.Ending, r.GameDir), r.GameDir, r.game.Argv(result.File), r.underTool(ctx))
	result.Place, result.Details, result.Why = fault.Place, fault.Report, fault.What
	result.Cause = fault.Sentence()
	return result
}

func (r *runner) advance(ctx context.Context) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done++
	if r.progress != nil && ctx.Err() == nil {
		r.progress(r.done, r.total)
	}
}
