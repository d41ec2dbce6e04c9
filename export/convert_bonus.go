package export

import (
	"maps"
	"slices"
	"strings"

	"cubber/model"
)

// carriedRules returns the target's rules, with the source's bonus letters and lines that the target does not define.
func carriedRules(source, target model.Rules) model.Rules {
	if source.Custom == nil {
		return target
	}
	if target.Custom == nil {
		target.HazardsPassable = source.HazardsPassable
	}
	target.Custom = new(target.Declared().With(*source.Custom))
	return target
}

// collides reports whether one of the bonus letters means something else in the target.
func collides(from, to *model.Legend) bool {
	return slices.ContainsFunc(from.Letters(), func(t model.Tile) bool {
		_, isBonus := from.Custom(t)
		return isBonus && (from.Role(t) != to.Role(t) || from.Hits(t) > 0 && to.Hits(t) == 0)
	})
}

// breakingLike returns a letter with the role that breaks, or else floor, so that every way stays open.
func breakingLike(role model.Role, to *model.Legend) model.Tile {
	for _, t := range to.Letters() {
		if to.Role(t) == role && to.Hits(t) > 0 {
			return t
		}
	}
	return to.Tile(model.Floor)
}

// describeCollisions names each of the bonus letters that was replaced.
func (c *conversion) describeCollisions(replaced map[model.Tile]model.Tile) {
	from, to := c.from.Legend(), c.to.Legend()
	for _, old := range slices.Sorted(maps.Keys(replaced)) {
		next := replaced[old]
		if from.Role(old) == to.Role(old) {
			c.say("The %v %v becomes %v (%v), because its letter does not break after the export.", from.Role(old).Name(), old, next, to.Role(next).Name())
			continue
		}
		c.say("The %v %v becomes %v (%v), because its letter means %v after the export.", from.Role(old).Name(), old, next, to.Role(next).Name(), to.Role(old).Name())
	}
}

// describeLostLines names the bonus header lines, which a .ber has no place for.
func (c *conversion) describeLostLines() {
	if ids := bonusLines(c.from); len(ids) > 0 {
		c.say("These bonus header lines are left out too: %s.", strings.Join(ids, ", "))
	}
}

func bonusLines(level *model.Level) (ids []string) {
	for _, h := range level.Rules.Declared().Headers {
		if _, has := level.Value(h.ID); has && !h.ID.Known() {
			ids = append(ids, string(h.ID))
		}
	}
	return ids
}

// mentionUndeclared says so if the level needs declarations that only its source has.
func (p *Plan) mentionUndeclared(target model.Rules) {
	if p.Level.Rules.Custom == nil || !p.Valid() {
		return
	}
	target.HazardsPassable = p.Level.Rules.HazardsPassable
	if !target.Declared().Weapon && needsWeapon(p.Level) {
		p.say("The player needs a weapon to win this level, but the game that you export to has none.")
	}
	target.Custom = new(target.Declared().With(model.Custom{Weapon: p.Level.Rules.Custom.Weapon}))
	if !model.Validate(p.Level.WithRules(target)).Valid() {
		p.say("The level has bonus letters or header lines that no cubber.toml declares in the folder that you export to.")
	}
}

// needsWeapon reports whether a valid level is valid only because the player has a weapon.
func needsWeapon(level *model.Level) bool {
	rules, unarmed := level.Rules, level.Rules.Declared()
	unarmed.Weapon = false
	rules.Custom = &unarmed
	return level.Rules.Declared().Weapon && !model.Validate(level.WithRules(rules)).Valid()
}
