package testpack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"cubber/export/launch"
)

// Options say which game to run on which pack.
type Options struct {
	Dir      string        // the pack
	GameDir  string        // the folder that the game runs in; empty for the current one
	Command  []string      // {map} stands for the map, else it is appended
	Timeout  time.Duration // after which a running game has accepted the map; 0 is 2 s, or 10 s under valgrind
	Parallel int           // games at once; 0 is 4
	Valgrind bool          // a memory error or a definite leak on an invalid map fails the game
}

const (
	defaultTimeout  = 2 * time.Second
	valgrindTimeout = 10 * time.Second
	defaultParallel = 4
	valgrindFound   = 213 // the exit code by which valgrind tells of a finding; no game is likely to use it
)

// Run runs a game on every map of a pack. progress may be nil; it is called from other goroutines,
// one call at a time. If ctx ends, so do the games, and the error is the context's.
func Run(ctx context.Context, o Options, progress func(done, total int)) (Report, error) {
	o, err := o.withDefaults()
	if err != nil {
		return Report{}, err
	}
	cases, err := list(o.Dir)
	if err != nil {
		return Report{}, err
	}
	r := &runner{Options: o, total: len(cases), progress: progress}
	mustAccept, rest := splitMustAccept(cases)
	report := Report{Results: r.runAll(ctx, mustAccept)}
	if len(mustAccept) == 0 || slices.ContainsFunc(report.Results, func(r Result) bool { return r.Outcome == Accepted }) {
		report.Results = append(report.Results, r.runAll(ctx, rest)...)
	} else {
		report.Blocked = explainBlock(report.Results[0], o.GameDir)
	}
	if ctx.Err() != nil {
		return Report{}, ctx.Err()
	}
	if first := report.Results[0]; first.Outcome == NotStarted {
		report = Report{Results: []Result{first}, Blocked: explainBlock(first, o.GameDir)}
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
		if _, err := launch.Find("", "valgrind"); err != nil {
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
	mu          sync.Mutex
	done, total int
	progress    func(done, total int)
}

func (r *runner) runAll(ctx context.Context, cases []Case) []Result {
	results := make([]Result, len(cases))
	slots := make(chan struct{}, r.Parallel)
	var running sync.WaitGroup
	for i, c := range cases {
		slots <- struct{}{}
		running.Go(func() {
			results[i] = r.run(ctx, c)
			if ctx.Err() == nil {
				r.advance()
			}
			<-slots
		})
	}
	running.Wait()
	return results
}

func (r *runner) advance() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.done++
	if r.progress != nil {
		r.progress(r.done, r.total)
	}
}

func (r *runner) run(ctx context.Context, c Case) Result {
	file := filepath.Join(r.Dir, c.Path)
	argv := launch.Argv(r.Command, launch.MapArgument(r.GameDir, file))
	if r.Valgrind {
		argv = underValgrind(r.GameDir, argv)
	}
	ctx, cancel := context.WithTimeout(ctx, r.Timeout)
	defer cancel()
	ending := launch.Run(ctx, r.GameDir, argv, nil)
	result := resultOf(c, ending, r.Valgrind && ending.ExitCode == valgrindFound)
	result.File, result.Repeat = file, launch.Quote([]string{"cd", r.GameDir})+" && "+launch.Quote(argv)
	return result
}

// underValgrind leaves a game that is not there as it is, so that it is reported as one that cannot start.
func underValgrind(dir string, argv []string) []string {
	game, err := launch.Find(dir, argv[0])
	if err != nil {
		return argv
	}
	return append([]string{"valgrind", "-q", "--leak-check=full", "--show-leak-kinds=definite",
		"--errors-for-leak-kinds=definite", fmt.Sprint("--error-exitcode=", valgrindFound), game}, argv[1:]...)
}
