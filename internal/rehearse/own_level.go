package rehearse

import (
	"context"
	"fmt"
	"path/filepath"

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
	tries, part := 0, r.Project.Part()
	for _, file := range found.Levels {
		level, err := export.Open(file)
		if err != nil || r.Project.HasBonusProgram() && r.Project.PartOf(level, file) != part {
			continue
		}
		ends := project.LF
		if level.Rows[0].End == model.CRLF {
			ends = project.CRLF
		}
		r.game.Project, r.game.Enemy = spelt(r.Project, ends, !level.NoFinalNewline), 0
		r.game.Base = level.WithRules(r.game.Project.RulesFor(part))
		if r.tryBase(ctx, "own_level") == nil {
			r.ownLevel = filepath.Base(file)
			return true
		}
		tries++
		if tries == mostTries {
			break
		}
	}
	return false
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
