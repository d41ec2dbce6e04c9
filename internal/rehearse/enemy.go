package rehearse

import (
	"context"
	"fmt"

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

// seenRules say what the game was seen to need, whatever its settings say.
func (r *rehearsal) seenRules() model.Rules {
	rules := r.game.Base.Rules
	declared := rules.Declared()
	declared.NeedsEnemy, rules.Custom = r.game.Enemy != 0, &declared
	return rules
}

// enemyCase tells of the need.
func (r *rehearsal) enemyCase() check.Case {
	c := r.plainCase("A map without an enemy", fmt.Sprintf("Your game refuses a map that has no enemy (%c).", r.game.Enemy))
	c.About = "The maps of the subject have no enemy. For all other checks, Cubber has added one behind a wall."
	return c
}
