package rehearse

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"cubber/export/testpack"
	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/internal/rehearse/solong"
	"cubber/internal/screen"
	"cubber/model"
)

// leanSanitizer keeps no freed blocks, no call stacks and no old stack frames, which would all look like growth.
const leanSanitizer = "ASAN_OPTIONS=quarantine_size_mb=0:thread_local_quarantine_size_kb=0:malloc_context_size=0:detect_stack_use_after_return=0"

func (r *rehearsal) checkMemory(ctx context.Context) check.Result {
	measured := r.game
	sanitized := crash.Sanitized(r.game.Dir, r.Command[0])
	if sanitized {
		measured.Command = slices.Concat([]string{"env", leanSanitizer}, r.Command)
	}
	growth := r.confirmed(ctx, measured, r.onBase(measured, "Walk to and fro", measureGrowth))
	var leaks []check.Case
	switch {
	case sanitized:
		leaks = r.leaks(ctx, r.game)
	case crash.HasValgrind():
		leaks = r.leaksUnderValgrind(ctx)
	default:
		leaks = []check.Case{{Status: check.Skipped, Name: "Leaks", Cause: noValgrind}}
	}
	result := check.Sum(check.Memory, append([]check.Case{growth}, leaks...)...)
	if sought := check.Sum(check.Memory, leaks...); sought.Status == check.Skipped && result.Status == check.Pass {
		result.Status, result.Why = check.Skipped, sought.Why
	}
	return result
}

const (
	noValgrind     = "Cubber did not look for leaks, because valgrind is not installed. Install it, or build your game with -fsanitize=address."
	valgrindFailed = "Cubber could not look for leaks, because valgrind cannot run your program. " + crash.ValgrindAdvice + "."
)

// leaksUnderValgrind falls back on a copy of the program if valgrind cannot read it.
func (r *rehearsal) leaksUnderValgrind(ctx context.Context) []check.Case {
	watch := func(program string) []check.Case {
		game := r.game
		game.Command, game.Slow = crash.UnderValgrind(game.Dir, slices.Concat([]string{program}, r.Command[1:])), true
		cases := r.leaks(ctx, game)
		for i, c := range cases {
			if c.Crash && c.About == "" {
				cases[i].About = "This happened under valgrind, which makes your game much slower. It may not happen without it."
			}
		}
		return cases
	}
	cases := watch(r.Command[0])
	if !slices.ContainsFunc(cases, func(c check.Case) bool { return c.Cause == valgrindFailed }) {
		return cases
	}
	copied, err := crash.WithoutDebugInfo(r.game.Dir, r.Command[0], filepath.Join(r.game.Folder, "program"))
	if err != nil {
		return cases
	}
	return watch(copied)
}

func (r *rehearsal) leaks(ctx context.Context, game check.Game) []check.Case {
	r.say("Looking for leaks after Esc…")
	cases := []check.Case{r.leaksAfterEscape(ctx, game)}
	if r.Format == model.Ber {
		r.say("Looking for leaks after a win…")
		cases = append(cases, r.leaksAfterWin(ctx, game))
	}
	if game.Slow { // A sanitizer has watched the test maps already.
		cases = append(cases, r.leaksAfterErrors(ctx, game)...)
	}
	return cases
}

// pace walks and turns a little each way.
func pace(game check.Game, run *drive.Run, times int) (keys int) {
	const hold = 4 * time.Millisecond
	steps := []screen.Key{'a', screen.Left, 'd', screen.Right}
	for _, key := range slices.Repeat(steps, times) {
		run.Tap(key, hold)
	}
	awaitFrames(run, game, 0)
	return times * len(steps)
}

// move holds each key until the picture changes, since under valgrind one frame may take seconds.
func move(game check.Game, run *drive.Run) {
	for _, key := range []screen.Key{'a', screen.Left, 'd'} {
		w := run.Window()
		before, err := run.Picture()
		if w == nil || err != nil {
			return
		}
		w.Press(key)
		run.Await(game.Patience()/20, func() bool {
			now, err := run.Picture()
			return err != nil || !bytes.Equal(now.Pix, before.Pix)
		})
		w.Release(key)
	}
}

// measureGrowth fails a game whose memory grows in every round. Caches and buffers grow too, but they stop.
func measureGrowth(game check.Game, run *drive.Run) check.Case {
	const rounds, paces, leastGrowth = 6, 15, 16 << 10
	pace(game, run, paces)
	first, keys := run.Memory(), 0
	last := first
	for range rounds {
		keys += pace(game, run, paces)
		size := run.Memory()
		switch {
		case size == 0:
			return check.Case{Status: check.Skipped, Cause: "Your game ended while Cubber was measuring its memory."}
		case size-last < leastGrowth:
			return check.Case{Status: check.Pass}
		}
		last = size
	}
	return check.Case{Status: check.Fail, Cause: "Your game uses more and more memory as it is played.",
		About: fmt.Sprintf("Its memory grew by %d KiB while Cubber pressed %d keys.", (last-first)>>10, keys)}
}

// leaksAfterEscape plays a little first. If that leaks and Esc alone does not, the moves are the cause.
func (r *rehearsal) leaksAfterEscape(ctx context.Context, game check.Game) check.Case {
	after := func(name string, moves bool) check.Case {
		t := r.onBase(game, name, func(game check.Game, run *drive.Run) check.Case {
			if moves {
				move(game, run)
			}
			if escape(run, game) == 0 {
				return check.Case{Status: check.Skipped, Cause: "Cubber cannot look for leaks after Esc, because your game did not end."}
			}
			return check.Case{Status: check.Pass}
		})
		t.leaks = true
		return r.try(ctx, game, t)
	}
	if r.status(check.Escape) == check.Fail {
		return check.Case{Status: check.Skipped, Name: "Move, then press Esc", Cause: "Cubber can look for leaks after Esc once Esc ends your game cleanly."}
	}
	c := after("Move, then press Esc", true)
	if c.Status == check.Fail && !c.Crash {
		if idle := after("Press Esc", false); idle.Status != check.Skipped && (idle.Status != check.Fail || idle.Place != c.Place) {
			c.About = "This happens only if the player has moved, so look at the code that runs for each move."
		}
	}
	return c
}

func (r *rehearsal) leaksAfterWin(ctx context.Context, game check.Game) check.Case {
	const name = "Win the game"
	if route := r.status(check.Route); route == check.Fail || route == check.Skipped {
		return check.Case{Status: check.Skipped, Name: name, Cause: check.Explain(solong.ErrNotWon)}
	}
	run, file, err := solong.Win(ctx, r.game, game)
	if run == nil {
		return check.Case{Status: check.Skipped, Name: name, Cause: check.Explain(err)}
	}
	c, ending := game.Finish(run, name, file)
	switch {
	case crash.ValgrindFailed(ending):
		c = notWatched(c)
	case c.Status == check.Fail:
	case err != nil:
		c.Status, c.Cause = check.Skipped, check.Explain(err)
	default:
		c = withLeak(c, ending, game.Dir)
	}
	return c
}

// leaksAfterErrors tries one wrong map of each kind, since valgrind needs about a second for each.
func (r *rehearsal) leaksAfterErrors(ctx context.Context, game check.Game) []check.Case {
	dir := filepath.Join(r.game.Folder, string(check.Memory))
	pack, err := r.testMaps()
	if err == nil {
		pack = oneOfEachError(pack)
		err = testpack.Write(dir, pack)
	}
	if err != nil {
		return []check.Case{{Status: check.Skipped, Name: "Wrong maps", Cause: check.Explain(err)}}
	}
	cases := make([]check.Case, len(pack))
	slots := make(chan struct{}, min(runtime.NumCPU(), 4))
	var running sync.WaitGroup
	for i, wrong := range pack {
		file := filepath.Join(dir, wrong.Path)
		slots <- struct{}{}
		r.sayPart(fmt.Sprintf("Looking for leaks after wrong map %d of %d…", i+1, len(pack)), float32(i)/float32(len(pack)))
		running.Go(func() {
			cases[i] = r.try(ctx, game, trial{wrong.Path, file, game.Argv(file), awaitRefusal, true})
			cases[i].About = sentence(wrong.Fault)
			<-slots
		})
	}
	running.Wait()
	return cases
}

// awaitRefusal leaves a game that plays or hangs to the check of the parser.
func awaitRefusal(game check.Game, run *drive.Run) check.Case {
	run.AwaitPlaying(game.Patience() / 4)
	return check.Case{Status: check.Pass}
}

// oneOfEachError names its maps without a hyphen, for which some games would refuse them unread.
func oneOfEachError(pack []testpack.Case) (chosen []testpack.Case) {
	seen := map[model.Code]bool{}
	for _, c := range pack {
		if c.Verdict == testpack.Invalid && !seen[c.Code] {
			seen[c.Code], c.Path = true, strings.ReplaceAll(c.Path, "-", "_")
			chosen = append(chosen, c)
		}
	}
	return chosen
}
