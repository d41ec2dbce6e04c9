package rehearse

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export"
	"cubber/export/launch"
	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
)

// oddArguments is one wrong way to start a game.
type oddArguments struct {
	name  string
	argv  []string
	plays check.Status // What it means if the game plays all the same.
}

func (r *rehearsal) checkArguments(ctx context.Context) check.Result {
	all, unreadable, err := r.oddArguments(ctx)
	if err != nil {
		return check.Skip(check.Arguments, check.Explain(err))
	}
	var cases []check.Case
	for _, odd := range all {
		cases = append(cases, r.confirmed(ctx, func() check.Case { return r.tryArguments(ctx, odd) }))
	}
	if !unreadable {
		cases = append(cases, check.Case{Status: check.Skipped, Name: "A file that may not be read",
			Cause: "Cubber cannot make a file that your game may not read, because you can read every file here."})
	}
	return check.Sum(check.Arguments, cases...)
}

// oddArguments makes the files that the cases need. hasUnreadable is false for root, who may read every file.
func (r *rehearsal) oddArguments(ctx context.Context) (all []oddArguments, hasUnreadable bool, err error) {
	base, err := r.writeBase(ctx)
	if err != nil {
		return nil, false, err
	}
	data, err := export.ReadFile(base)
	if err != nil {
		return nil, false, err
	}
	named := func(name string) string { return filepath.Join(r.game.Folder, "arguments", name+r.Format.Extension()) }
	if err := os.MkdirAll(named("folder"), 0o700); err != nil {
		return nil, false, err
	}
	for file, mode := range map[string]os.FileMode{named(""): 0o600, named("unreadable"): 0o200} {
		if err := os.WriteFile(file, data, mode); err != nil {
			return nil, false, err
		}
	}
	g := r.game
	all = []oddArguments{
		{"No argument", slices.DeleteFunc(slices.Clone(g.Command), func(word string) bool { return strings.Contains(word, "{map}") }), check.Note},
		{"Two maps at once", append(g.Argv(base), launch.MapArgument(g.Dir, base)), check.Note},
		{"An empty argument", launch.Argv(g.Command, ""), check.Fail},
		{"A very short name", launch.Argv(g.Command, "?"), check.Fail},
		{"A file that does not exist", g.Argv(named("missing")), check.Fail},
		{"A folder that is named like a map", g.Argv(named("folder")), check.Fail},
		{fmt.Sprintf("A valid map whose whole name is %s", r.Format.Extension()), g.Argv(named("")), check.Pass},
	}
	if _, err := os.ReadFile(named("unreadable")); err == nil {
		return all, false, nil
	}
	return append(all, oddArguments{"A file that may not be read", g.Argv(named("unreadable")), check.Fail}), true, nil
}

func (r *rehearsal) tryArguments(ctx context.Context, odd oddArguments) check.Case {
	run := r.game.StartArgv(ctx, odd.argv)
	progress := r.awaitStart(run)
	c, ending := r.game.Finish(run, odd.name, "")
	switch {
	case c.Crash:
	case progress == drive.Exited && strings.TrimSpace(ending.Output) == "":
		c.Status, c.Cause = check.Note, "Your game exits without a message when its arguments are wrong."
	case progress == drive.Exited:
	case progress != drive.Playing && r.blind == "":
		c.Status, c.Cause = check.Fail, "Your game neither plays nor exits."
	case odd.plays == check.Note:
		c.Status, c.Cause = check.Note, "Your game plays although it was not given exactly one map."
	case odd.plays == check.Fail:
		c.Status, c.Cause = check.Fail, "Your game keeps running although its map cannot be read."
	}
	return c
}

// confirmed tries a failure again, and reports it only if it comes back. A crash needs no second proof.
func (r *rehearsal) confirmed(ctx context.Context, try func() check.Case) check.Case {
	c := try()
	if c.Status == check.Fail && !c.Crash && ctx.Err() == nil {
		return try()
	}
	return c
}
