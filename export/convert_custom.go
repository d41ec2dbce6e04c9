package export

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cubber/model"
)

// carriedRules are the target's, with those of the source's declarations that the target leaves open.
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

// collides reports whether one of the game's own letters means something else in the target.
func collides(from, to *model.Legend) bool {
	return slices.ContainsFunc(from.Letters(), func(t model.Tile) bool {
		_, own := from.Custom(t)
		return own && from.Role(t) != to.Role(t)
	})
}

// describeCollisions names each of the game's own letters that was replaced.
func (c *conversion) describeCollisions(replaced map[model.Tile]model.Tile) {
	from, to := c.from.Legend(), c.to.Legend()
	for _, old := range slices.Sorted(maps.Keys(replaced)) {
		next := replaced[old]
		c.say(fmt.Sprintf("The %v %v becomes %v (%v), since that letter is the %v there.", from.Role(old), old, next, to.Role(next), to.Role(old)))
	}
}

// describeLostLines names the game's own header lines, which a .ber has no place for.
func (c *conversion) describeLostLines() {
	if ids := ownLines(c.from); len(ids) > 0 {
		c.say(fmt.Sprintf("So are the game's own header lines: %s.", strings.Join(ids, ", ")))
	}
}

func ownLines(level *model.Level) (ids []string) {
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
	if !model.Validate(p.Level.WithRules(target)).Valid() {
		p.Changes = append(p.Changes, "The level keeps letters or header lines that no cubber.toml declares where it is written.")
	}
}
