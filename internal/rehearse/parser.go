package rehearse

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"cubber/export"
	"cubber/export/testpack"
	"cubber/internal/crash"
	"cubber/internal/learn"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// testMaps makes the pack once, and gives each check a copy that it may change.
func (r *rehearsal) testMaps() (pack []testpack.Case, err error) {
	if r.pack == nil {
		r.pack, err = r.makePack()
	}
	return slices.Clone(r.pack), err
}

// makePack returns the test maps of the base level, with the texture paths that the game is known to load.
func (r *rehearsal) makePack() ([]testpack.Case, error) {
	level, err := export.Open(r.baseFile)
	if err != nil {
		return nil, err
	}
	source := export.Source{Level: level.WithRules(r.seenRules()), Root: r.game.Dir, ReadTexture: r.game.Cache.Texture}
	pack, err := testpack.Make(source, filepath.Base(r.baseFile))
	if err == nil && r.ownLevel != "" { // Other valid maps would break the game's own rules too, and hide its real faults.
		pack = append(pack[:1], slices.DeleteFunc(pack[1:], func(c testpack.Case) bool { return c.Verdict != testpack.Invalid })...)
	}
	return slices.DeleteFunc(pack, func(c testpack.Case) bool { return c.Code == model.NoEnemy }), err // The subject calls that map valid.
}

func (r *rehearsal) checkParser(ctx context.Context) check.Result {
	var result check.Result
	if pack, err := r.testMaps(); err != nil {
		result = check.Skip(check.Parser, check.Explain(err))
	} else {
		result = r.runPack(ctx, check.Parser, "parser", pack)
	}
	cases := result.Cases
	if len(cases) == 0 {
		cases = []check.Case{{Status: check.Skipped, Name: "The test maps", Cause: result.Why}}
	}
	switch { // The refusal of the plain map is known even if the test maps could not run.
	case r.game.Enemy != 0:
		return check.Sum(check.Parser, append(cases, r.enemyCase())...)
	case r.ownLevel != "":
		return check.Sum(check.Parser, append(cases, r.ownLevelCase())...)
	}
	return result
}

// checkOwnMaps runs the maps that the student has set apart as wrong. Those in which Cubber finds no error are disputed.
func (r *rehearsal) checkOwnMaps(ctx context.Context) check.Result {
	pack, err := r.testMaps()
	if err != nil {
		return check.Skip(check.OwnMaps, check.Explain(err))
	}
	originals := map[string]string{}
	pack = pack[:1]
	if found, err := learn.Game(ctx, r.Project.Folder()); err == nil {
		for i, file := range found.TestMaps {
			if ctx.Err() != nil {
				return check.Skip(check.OwnMaps, check.Explain(ctx.Err()))
			}
			r.say(fmt.Sprintf("Reading your wrong map %d of %d…", i+1, len(found.TestMaps)))
			if c, ok := r.ownCase(found.Root, file); ok {
				pack, originals[c.Path] = append(pack, c), file
			}
		}
	}
	if len(originals) == 0 {
		return check.Skip(check.OwnMaps, fmt.Sprintf("Your game's folder has no maps that are wrong on purpose, such as maps/invalid/no_player%s.", r.Format.Extension()))
	}
	result := r.runPack(ctx, check.OwnMaps, "own", pack)
	result.Cases = slices.DeleteFunc(result.Cases, func(c check.Case) bool { return originals[c.Name] == "" })
	for i, c := range result.Cases {
		original := originals[c.Name]
		name, _ := export.PathFrom(r.Project.Folder(), original)
		result.Cases[i].Name, result.Cases[i].File, result.Cases[i].Repeat = name, original, r.game.Repeat(r.game.Argv(original))
	}
	if len(result.Cases) == 0 {
		return result
	}
	return check.Sum(check.OwnMaps, result.Cases...)
}

// goodFolder outweighs a name such as map_hole.cub, since the student means its maps to be played.
var goodFolder = regexp.MustCompile(`(?i)^(maps?[_-])?(good|valid|ok|correct)s?([_-]maps?)?$`)

func (r *rehearsal) ownCase(root, file string) (c testpack.Case, ok bool) {
	if goodFolder.MatchString(filepath.Base(filepath.Dir(file))) {
		return c, false
	}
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

func (r *rehearsal) runPack(ctx context.Context, id check.ID, folder string, pack []testpack.Case) check.Result {
	dir := filepath.Join(r.game.Folder, folder)
	if err := testpack.Write(dir, pack); err != nil {
		return check.Skip(id, check.Explain(err))
	}
	report, err := testpack.Run(ctx, testpack.Options{Dir: dir, GameDir: r.game.Dir, Command: r.Command, Locate: true}, func(done, total int) {
		r.sayPart(runningMap(done, total), float32(done)/float32(total))
	})
	if err != nil {
		return check.Skip(id, check.Explain(err))
	}
	return resultOfPack(id, report)
}

func runningMap(number, total int) string {
	return fmt.Sprintf("Running your game on map %d of %d…", number, total)
}

// resultOfPack gives a case for each map of a pack's run, and one more for each note on it.
func resultOfPack(id check.ID, report testpack.Report) check.Result {
	if report.Blocked != "" {
		return check.Skip(id, report.Blocked)
	}
	var cases []check.Case
	for _, result := range report.Results {
		c := check.Case{Status: check.Pass, Name: result.Case.Path, About: sentence(result.Case.Fault), File: result.File,
			Cause: result.Cause, Disputed: result.Case.Verdict == testpack.Disputed, Output: crash.OwnOutput(result.Ending), Repeat: result.Repeat}
		if letter, ok := doubtedLetter(result, report); ok {
			result.Failed = false
			result.Notes = append(result.Notes, fmt.Sprintf("Your game refused a map with the bonus letter %v. "+
				"That is right if your game has a rule for this letter that Cubber does not know.", letter))
		}
		isAmiss := result.Outcome == testpack.Hung || result.Case.Verdict == testpack.Valid && result.Outcome != testpack.Accepted
		if result.Failed || !isAmiss { // What is amiss but excused has a note, and earns no tick.
			cases = append(cases, withFailure(c, result))
		}
		for _, note := range result.Notes {
			c.Status, c.Cause = check.Note, note
			cases = append(cases, c)
		}
	}
	return check.Sum(id, cases...)
}

// doubtedLetter returns a bonus letter that may be why a valid map was refused. The subject does not say that such a map is valid.
func doubtedLetter(result testpack.Result, report testpack.Report) (letter model.Tile, ok bool) {
	if !result.Failed || result.Case.Verdict != testpack.Valid || result.Outcome != testpack.Refused {
		return 0, false
	}
	for _, letter := range bonusLetters(result.File) {
		playsWithout := func(other testpack.Result) bool {
			return other.Case.Verdict == testpack.Valid && other.Outcome == testpack.Accepted && !slices.Contains(bonusLetters(other.File), letter)
		}
		if slices.ContainsFunc(report.Results, playsWithout) { // Some games need an enemy in every map.
			return letter, true
		}
	}
	return 0, false
}

func bonusLetters(file string) (letters []model.Tile) {
	if level, err := export.Open(file); err == nil {
		for cell := range level.Find(model.Unknown) {
			letters = append(letters, level.At(cell))
		}
	}
	slices.Sort(letters)
	return slices.Compact(letters)
}

func withFailure(c check.Case, result testpack.Result) check.Case {
	if !result.Failed {
		return c
	}
	c = c.With(check.Fail, crash.Fault{Fatal: result.Outcome == testpack.Crashed, Place: result.Place, Report: result.Details})
	c.Cause = result.Cause
	if result.Outcome == testpack.Accepted {
		c.Cause = cmp.Or(wronglyPlayed[result.Case.Code], result.Cause)
	}
	return c
}

// sentence makes one of a phrase that describes a test map.
func sentence(phrase string) string {
	if phrase == "" {
		return ""
	}
	return fmt.Sprintf("About this map: %s.", phrase)
}
