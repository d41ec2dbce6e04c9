package testpack

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export"
	"cubber/internal/tempfolder"
)

// copiesFolder is where a pack keeps its maps under names without a hyphen. They outlast the run, so that it can be repeated.
const copiesFolder = "no_hyphens"

const hyphenNote = "Your game does not play a map whose name has a hyphen (-), so Cubber gave it copies of the test maps with _ in their names."

// runRest runs the maps that follow an accepted one. A game that refuses their names would hide what it makes
// of their content, so it gets copies, and the accepted map gets a note.
func (r *runner) runRest(ctx context.Context, accepted *Result, cases []Case) []Result {
	i := slices.IndexFunc(cases, hasHyphen)
	if i >= 0 && cases[i].Verdict == Valid { // Most games play it, and need no run for the name alone.
		if first := r.firstRun(ctx, cases[i]); first.Outcome == Accepted && !first.Failed {
			r.advance(ctx)
			return slices.Insert(r.runAll(ctx, slices.Concat(cases[:i], cases[i+1:])), i, first)
		}
	}
	if i >= 0 && r.refusesHyphen(ctx, accepted.File) && r.copyWithoutHyphens(cases) == nil {
		accepted.Notes = append(accepted.Notes, hyphenNote)
	}
	return r.runAll(ctx, cases)
}

func hasHyphen(c Case) bool { return strings.Contains(c.Path, "-") }

// refusesHyphen tries a map that the game plays under two names. One refusal may be chance.
func (r *runner) refusesHyphen(ctx context.Context, file string) bool {
	data, err := export.ReadFile(file)
	if err != nil {
		return false
	}
	folder, err := tempfolder.Make("test")
	if err != nil {
		return false
	}
	defer folder.Remove()
	with, without := filepath.Join(folder.Path, "a-b"+filepath.Ext(file)), filepath.Join(folder.Path, "a_b"+filepath.Ext(file))
	return export.WriteFiles([]export.File{{Path: with, Data: data}, {Path: without, Data: data}}) == nil &&
		!r.accepts(ctx, with) && r.accepts(ctx, without) && !r.accepts(ctx, with)
}

// copyWithoutHyphens writes the copies as a pack of their own, which later runs use.
func (r *runner) copyWithoutHyphens(cases []Case) error {
	dir, files := filepath.Join(r.Dir, copiesFolder), map[string]string{}
	var copies []Case
	for _, c := range cases {
		data, err := export.ReadFile(r.fileOf(c))
		if err != nil || !hasHyphen(c) { // A map may be unreadable on purpose.
			continue
		}
		name := strings.ReplaceAll(c.Path, "-", "_")
		for slices.ContainsFunc(copies, func(other Case) bool { return other.Path == name }) {
			name = path.Join(path.Dir(name), "_"+path.Base(name))
		}
		files[c.Path] = filepath.Join(dir, name)
		c.Path, c.Data = name, data
		copies = append(copies, c)
	}
	if err := Write(dir, copies); err != nil {
		return err
	}
	r.copies = files
	return nil
}

func (r *runner) fileOf(c Case) string {
	return cmp.Or(r.copies[c.Path], filepath.Join(r.Dir, c.Path))
}
