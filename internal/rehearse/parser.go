package rehearse

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"cubber/export"
	"cubber/export/testpack"
	"cubber/internal/learn"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// makePack returns the test maps of the base level, with the texture paths that the game is known to load.
func (r *rehearsal) makePack() ([]testpack.Case, error) {
	level, err := export.Open(r.baseFile)
	if err != nil {
		return nil, err
	}
	source := export.Source{Level: level.WithRules(r.game.Base.Rules), Root: r.game.Dir, ReadTexture: r.game.Cache.Texture}
	return testpack.Make(source, filepath.Base(r.baseFile))
}

func (r *rehearsal) checkParser(ctx context.Context) check.Result {
	pack, err := r.makePack()
	if err != nil {
		return check.Skip(check.Parser, check.Explain(err))
	}
	return r.runPack(ctx, check.Parser, pack)
}

// checkOwnMaps runs the maps that the student has set apart as wrong. Those in which Cubber finds no error are disputed.
func (r *rehearsal) checkOwnMaps(ctx context.Context) check.Result {
	pack, err := r.makePack()
	if err != nil {
		return check.Skip(check.OwnMaps, check.Explain(err))
	}
	originals := map[string]string{}
	pack = pack[:1]
	if found, err := learn.Game(ctx, r.Project.Folder()); err == nil {
		for _, file := range found.TestMaps {
			if c, ok := r.ownCase(found.Root, file); ok {
				pack, originals[c.Path] = append(pack, c), file
			}
		}
	}
	if len(originals) == 0 {
		return check.Result{ID: check.OwnMaps, Status: check.Pass, Why: "Your game's folder has no maps that are wrong on purpose."}
	}
	result := r.runPack(ctx, check.OwnMaps, pack)
	result.Cases = slices.DeleteFunc(result.Cases, func(c check.Case) bool { return originals[c.Name] == "" })
	for i, c := range result.Cases {
		original := originals[c.Name]
		name, _ := export.PathFrom(r.Project.Folder(), original)
		result.Cases[i].Name, result.Cases[i].File, result.Cases[i].Repeat = name, original, r.game.Repeat(r.game.Argv(original))
	}
	return result
}

func (r *rehearsal) ownCase(root, file string) (c testpack.Case, ok bool) {
	data, readErr := export.ReadFile(file)
	m, err := r.game.Cache.Map(load.Request{Path: file, Project: &r.game.Project, Part: r.game.Project.Part(), CheckOnly: true})
	if readErr != nil || err != nil || m.Level.Format != r.Format {
		return c, false
	}
	c = testpack.Case{Verdict: testpack.Disputed, Data: data, Fault: "its name says that it is wrong, but Cubber finds no error in it"}
	isCertain := func(p model.Problem) bool { return p.Severity() == model.Error && !p.Spelling }
	if i := slices.IndexFunc(m.Verdict.Problems, isCertain); i >= 0 {
		c.Verdict, c.Code, c.Fault = testpack.Invalid, m.Verdict.Problems[i].Code, m.Verdict.Problems[i].Message
	}
	below, _ := export.PathFrom(root, file)
	c.Path = path.Join(string(c.Verdict), below)
	return c, true
}

func (r *rehearsal) runPack(ctx context.Context, id check.ID, pack []testpack.Case) check.Result {
	dir := filepath.Join(r.game.Folder, string(id))
	if err := testpack.Write(dir, pack); err != nil {
		return check.Skip(id, check.Explain(err))
	}
	report, err := testpack.Run(ctx, testpack.Options{Dir: dir, GameDir: r.game.Dir, Command: r.Command}, func(done, total int) {
		r.say(fmt.Sprintf("Running your game on map %d of %d…", done, total))
	})
	switch {
	case err != nil:
		return check.Skip(id, check.Explain(err))
	case report.Blocked != "":
		return check.Skip(id, report.Blocked)
	}
	var cases []check.Case
	for _, result := range report.Results {
		cases = append(cases, caseOf(result))
	}
	return check.Sum(id, cases...)
}

func caseOf(result testpack.Result) check.Case {
	c := check.Case{Status: check.Pass, Name: result.Case.Path, About: sentence(result.Case.Fault), File: result.File,
		Output: result.Ending.Output, Repeat: result.Repeat, Crash: result.Outcome == testpack.Crashed, Cause: fmt.Sprintf("Your game %s.", result.Why)}
	if result.Failed {
		c.Status = check.Fail
	}
	c.Disputed = result.Case.Verdict == testpack.Disputed
	return c
}

// sentence makes one of a phrase that describes a test map.
func sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	return fmt.Sprintf("About this map: %s.", phrase)
}
