package rehearse

import (
	"context"

	"cubber/export/launch"
	"cubber/internal/crash"
	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
)

// player does something to a running game. Of its answer, the status, the cause, About and the pictures count.
type player func(check.Game, *drive.Run) check.Case

// trial is one way to start the game, and what is then done to it.
type trial struct {
	name, file string
	argv       []string
	play       player
	leaks      bool // Memory that is left at the exit counts too.
}

// onBase returns a trial that begins once the game plays the base map.
func (r *rehearsal) onBase(game check.Game, name string, play player) trial {
	return trial{name: name, file: r.baseFile, argv: game.Argv(r.baseFile), play: func(game check.Game, run *drive.Run) check.Case {
		if err := game.AwaitPlaying(run); err != nil {
			return check.Case{Status: check.Skipped, Cause: check.Explain(err)}
		}
		r.menu.Pass(game, run)
		return play(game, run)
	}}
}

// try runs a trial. A crash or a leak outweighs whatever the trial has seen.
func (r *rehearsal) try(ctx context.Context, game check.Game, t trial) check.Case {
	run := game.StartArgv(ctx, t.argv)
	seen := t.play(game, run)
	c, ending := game.Finish(run, t.name, t.file)
	c.About, c.Seen, c.Expected = seen.About, seen.Seen, seen.Expected
	switch {
	case crash.ValgrindFailed(ending):
		return notWatched(c)
	case c.Crash && c.Place == "" && !game.Slow:
		return c.With(check.Fail, game.Locate(ctx, crash.Of(ending, game.Dir), t.argv, func(game check.Game, run *drive.Run) { t.play(game, run) }))
	case c.Status == check.Fail:
		return c
	case t.leaks && seen.Status == check.Pass:
		return withLeak(c, ending, game.Dir)
	}
	c.Status, c.Cause = seen.Status, seen.Cause
	return c
}

// confirmed tries a failure again, and reports it only if it comes back. A crash needs no second proof.
func (r *rehearsal) confirmed(ctx context.Context, game check.Game, t trial) check.Case {
	c := r.try(ctx, game, t)
	if c.Status == check.Fail && !c.Crash {
		return r.try(ctx, game, t)
	}
	return c
}

// notWatched skips a case in which valgrind gave up, even if that looked like a crash.
func notWatched(c check.Case) check.Case {
	c.Status, c.Cause, c.Crash, c.Place = check.Skipped, valgrindFailed, false, ""
	return c
}

func withLeak(c check.Case, ending launch.Ending, dir string) check.Case {
	if fault := crash.Of(ending, dir); fault.Leak {
		return c.With(check.Fail, fault)
	}
	if notes := crash.Notes(ending, dir); len(notes) > 0 {
		return c.With(check.Note, notes[0])
	}
	return c
}
