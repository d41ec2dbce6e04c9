package projects

import (
	"cmp"
	"maps"
	"slices"

	"cubber/model"
)

// WithNeededLines returns a level with the header lines that the game needs for it.
func (g *Game) WithNeededLines(level *model.Level) *model.Level {
	return g.WithBonusLines(level).WithNeededLines(g.Scene)
}

// WithBonusLines returns a level with the lines that go with its bonus letters, and those that all the game's bonus levels have.
// They get the values that the game's own levels have, unless the user has set others.
func (g *Game) WithBonusLines(level *model.Level) *model.Level {
	level = level.WithRules(g.RulesFor(g.Part()))
	if g.Findings == nil || level.Format != model.Cub {
		return level
	}
	lines := model.Scene{}
	maps.Copy(lines, g.Findings.UsualLines)
	for _, tile := range level.Rules.Declared().Tiles {
		hasLetter := func(row model.Row) bool { return slices.Contains(row.Tiles, tile.Letter) }
		for id, value := range g.Findings.LetterLines[tile.Letter] {
			if (id != tile.Header || tile.NeedsHeader) && slices.ContainsFunc(level.Rows, hasLetter) {
				lines[id] = value
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(lines)) {
		if _, has := level.Value(id); !has && level.Rules.Allows(id, level.Is2020()) {
			level = level.WithValue(id, cmp.Or(g.Scene[id], lines[id]))
		}
	}
	return level
}
