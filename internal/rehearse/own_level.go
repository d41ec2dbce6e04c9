package rehearse

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/learn"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// playsOwnLevel serves a game with rules of its own, such as a boss in every map. Many checks need only some level that it plays.
func (r *rehearsal) playsOwnLevel(ctx context.Context) bool {
	const mostTries = 3
	found, err := learn.Game(ctx, r.Project.Folder())
	if err != nil || found.Format != r.Format {
		return false
	}
	levels := levelsToTry(r.Project, found.Levels)
	for _, own := range levels[:min(len(levels), mostTries)] {
		ends := project.LF
		if own.level.Rows[0].End == model.CRLF {
			ends = project.CRLF
		}
		r.game.Project, r.game.Enemy = spelt(r.Project, ends, !own.level.NoFinalNewline), 0
		r.game.Base = own.level.WithRules(r.game.Project.RulesFor(r.Project.Part()))
		if r.tryBase(ctx, "own_level") == nil {
			r.ownLevel = filepath.Base(own.file)
			return true
		}
	}
	return false
}

type savedLevel struct {
	level *model.Level
	file  string
	saved time.Time
}

// levelsToTry puts a program's own levels before the mandatory ones that a bonus may play too.
// The one that was saved last comes first, since a blocked rehearsal asks the user to save one.
func levelsToTry(game project.Project, files []string) []savedLevel {
	var own, others []savedLevel
	for _, file := range files {
		level, err := export.Open(file)
		info, statErr := os.Stat(file)
		switch {
		case err != nil || statErr != nil:
		case !game.HasBonusProgram() || game.PartOf(level, file) == game.Part():
			own = append(own, savedLevel{level, file, info.ModTime()})
		case game.Part() == project.BonusPart:
			others = append(others, savedLevel{level, file, info.ModTime()})
		}
	}
	all := append(own, others...)
	if len(all) == 0 {
		return nil
	}
	newest := slices.MaxFunc(all, func(a, b savedLevel) int { return a.saved.Compare(b.saved) })
	return slices.Insert(slices.DeleteFunc(all, func(l savedLevel) bool { return l.file == newest.file }), 0, newest)
}

// ownLevelCase tells that the game has refused the plain map.
func (r *rehearsal) ownLevelCase() check.Case {
	c := r.plainCase("A small valid map", "Your game refuses a small map that the subject calls valid.")
	c.About = fmt.Sprintf("Cubber has used your level %s in its place where it could, and has tried no other valid map.", r.ownLevel)
	return c
}

// plainCase tells of a rule that the game adds to the subject's. Only a separate bonus program may have one.
func (r *rehearsal) plainCase(name, cause string) check.Case {
	c := r.plain
	c.Name = name
	if c.Crash {
		return c
	}
	c.Status, c.Cause = check.Fail, cause
	if r.Project.HasBonusProgram() && r.Project.Part() == project.BonusPart {
		c.Status = check.Note
	}
	return c
}
