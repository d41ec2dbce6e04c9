package projects

import (
	"cmp"
	"maps"
	"slices"

	"cubber/model"
)

// WithNeededLines returns a level with the header lines that the game needs for it. Those
// of a bonus letter get the values that the game's own levels have, unless the user has set others.
func (g *Game) WithNeededLines(level *model.Level) *model.Level {
	level = level.WithRules(g.RulesFor(g.Part()))
	if g.Findings == nil || level.Format != model.Cub {
		return level.WithNeededLines(g.Scene)
	}
	for _, tile := range level.Rules.Declared().Tiles {
		lines := g.Findings.LetterLines[tile.Letter]
		hasLetter := func(row model.Row) bool { return slices.Contains(row.Tiles, tile.Letter) }
		for _, id := range slices.Sorted(maps.Keys(lines)) {
			_, has := level.Value(id)
			isWanted := level.Rules.Allows(id, level.Is2020()) && (id != tile.Header || tile.NeedsHeader)
			if !has && isWanted && slices.ContainsFunc(level.Rows, hasLetter) {
				level = level.WithValue(id, cmp.Or(g.Scene[id], lines[id]))
			}
		}
	}
	return level.WithNeededLines(g.Scene)
}
