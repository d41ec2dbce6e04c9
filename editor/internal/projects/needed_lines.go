package projects

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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
		if !slices.ContainsFunc(level.Rows, hasLetter) {
			continue
		}
		level = withLinesAbout(level, tile, g.Findings.LinesAbout[tile.Letter])
		for id, value := range g.Findings.LetterLines[tile.Letter] {
			if id != tile.Header || tile.NeedsHeader {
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

// withLinesAbout puts a letter's lines after the last wall's, unless the level has some for that letter.
func withLinesAbout(level *model.Level, tile model.CustomTile, lines []model.Line) *model.Level {
	at := 0
	for i, line := range level.Lines {
		id, value := line.Split()
		if strings.HasPrefix(value, string(rune(tile.Letter))+" ") || id != "" && id == tile.Header {
			return level
		}
		if id.IsTexture() && line.Before == 0 {
			at = i + 1
		}
	}
	if len(lines) == 0 || at == 0 {
		return level
	}
	next := *level
	next.Lines = slices.Clone(level.Lines[:at])
	for _, line := range lines {
		next.Lines = append(next.Lines, model.Line{Text: line.Text, End: level.Lines[at-1].End})
	}
	next.Lines = append(next.Lines, level.Lines[at:]...)
	return &next
}
