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
	all, unreadable, err := r.oddArguments()
	if err != nil {
		return check.Skip(check.Arguments, check.Explain(err))
	}
	var cases []check.Case
	for _, odd := range all {
		cases = append(cases, r.confirmed(ctx, r.game, r.trialOf(odd)))
	}
	if !unreadable {
		cases = append(cases, check.Case{Status: check.Skipped, Name: "A file that may not be read",
			Cause: "Cubber cannot make a file that your game may not read, because you can read every file here."})
	}
	return check.Sum(check.Arguments, cases...)
}

// oddArguments makes the files that the cases need. hasUnreadable is false for root, who may read every file.
func (r *rehearsal) oddArguments() (all []oddArguments, hasUnreadable bool, err error) {
	base := r.baseFile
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

func (r *rehearsal) trialOf(odd oddArguments) trial {
	return trial{name: odd.name, argv: odd.argv, play: func(game check.Game, run *drive.Run) check.Case {
		switch progress := r.awaitStart(game, run); {
		case progress == drive.Exited && strings.TrimSpace(run.Output()) == "":
			return check.Case{Status: check.Note, Cause: "Your game exits without a message on some wrong arguments."}
		case progress == drive.Exited:
		case progress != drive.Playing && r.blind == "":
			return check.Case{Status: check.Fail, Cause: "Your game neither plays nor exits."}
		case odd.plays == check.Note:
			return check.Case{Status: check.Note, Cause: "Your game plays although it was not given exactly one map."}
		case odd.plays == check.Fail:
			return check.Case{Status: check.Fail, Cause: "Your game keeps running although its map cannot be read."}
		}
		return check.Case{Status: check.Pass}
	}}
}
