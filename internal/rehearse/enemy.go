package rehearse

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// playsWithEnemy tries the base map with each kind of enemy, for a so_long that has refused it without one.
func (r *rehearsal) playsWithEnemy(ctx context.Context) bool {
	if r.Format != model.Ber {
		return false
	}
	base := baseLevels(r.Project, r.Format)[0]
	for _, tile := range r.Project.RulesFor(r.Project.Part()).Declared().Tiles {
		if !tile.Role.Hurts() {
			continue
		}
		for _, game := range spellings(r.Project) {
			r.game.Project, r.game.Enemy = game, tile.Letter
			r.game.Base = r.game.WithEnemy(base)
			if r.tryBase(ctx, "enemy") == nil {
				return true
			}
		}
	}
	return false
}

// packRules lets the pack keep its maps that have no enemy, since withEnemies gives them one.
func (r *rehearsal) packRules() model.Rules {
	rules := r.game.Base.Rules
	if declared := rules.Declared(); declared.NeedsEnemy && r.game.Enemy != 0 {
		declared.NeedsEnemy, rules.Custom = false, &declared
	}
	return rules
}

// withEnemies adds the enemy to the maps that such a game would refuse whatever else they hold.
// It drops a map whose problems would change by that, such as one that is too narrow for the enemy's room.
func (r *rehearsal) withEnemies(pack []testpack.Case) (kept []testpack.Case) {
	rules := r.packRules()
	for _, c := range pack {
		if r.game.Enemy == 0 || !bytes.ContainsRune(c.Data, '1') || bytes.ContainsRune(c.Data, rune(r.game.Enemy)) {
			kept = append(kept, c)
			continue
		}
		level, err := export.Decode(c.Data, model.Ber)
		if err != nil {
			continue
		}
		larger := r.game.WithEnemy(level).WithRules(rules)
		larger.NoFinalNewline = level.NoFinalNewline
		if slices.Equal(problemCodes(level.WithRules(rules).Portable()), problemCodes(larger.Portable())) {
			c.Data, c.Fault = export.Encode(larger.Portable()), c.Fault+"; Cubber has added an enemy below it"
			kept = append(kept, c)
		}
	}
	return kept
}

func problemCodes(level *model.Level) (codes []model.Code) {
	for _, p := range model.Validate(level).Problems {
		codes = append(codes, p.Code)
	}
	return codes
}

// enemyCase tells of the need. Only a separate bonus program may have it, since the subject's maps have no enemy.
func (r *rehearsal) enemyCase() check.Case {
	c := check.Case{Status: check.Fail, Name: "A map without an enemy", File: r.plain.File, Repeat: r.plain.Repeat, Output: r.plain.Output,
		Cause: fmt.Sprintf("Your game refuses a map that has no %c.", r.game.Enemy),
		About: "The maps of the subject have no enemy. For all other checks, Cubber has added one behind a wall."}
	if r.Project.HasBonusProgram() && r.Project.Part() == project.BonusPart {
		c.Status = check.Note
	}
	return c
}
