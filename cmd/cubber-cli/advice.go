package main

import (
	"fmt"
	"slices"

	"cubber/export/project"
	"cubber/model"
)

// withInitAdvice names the init command in each problem about a letter or a line that could be the game's own.
func withInitAdvice(level *model.Level, problems []model.Problem) []model.Problem {
	var guess *model.Custom
	for i, p := range problems {
		if p.Spelling || p.Code != model.BadChar && p.Code != model.UnknownIdentifier && p.Code != model.ColourSyntax {
			continue
		}
		if guess == nil {
			guess = new(project.Guess(level))
		}
		if declares(*guess, level, p) {
			problems[i].Advice = fmt.Sprintf("if your game knows it, run cubber-cli init in the game folder; if not, %s", p.Advice)
		}
	}
	return problems
}

// declares reports whether the additions have the letter or the line of a problem.
func declares(additions model.Custom, level *model.Level, p model.Problem) bool {
	if p.Code == model.BadChar {
		return len(p.Cells) > 0 && slices.ContainsFunc(additions.Tiles, func(t model.CustomTile) bool { return t.Letter == level.At(p.Cells[0]) })
	}
	id, value := model.Line{Text: lineText(level, p.Line)}.Split()
	if p.Code == model.ColourSyntax {
		return additions.SurfaceTextures && model.LooksLikePath(value)
	}
	return slices.ContainsFunc(additions.Headers, func(h model.CustomHeader) bool { return h.ID == id })
}
