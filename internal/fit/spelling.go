package fit

import (
	"path/filepath"

	"cubber/export/project"
	"cubber/internal/pattern"
	"cubber/model"
)

// Spell gives a level the line ends and the final newline for its first save. Where
// the game's settings say nothing of the final newline, it follows the maps beside path.
func Spell(level *model.Level, game project.Project, path string) *model.Level {
	if game.FinalNewline == nil && path != "" && !level.NoFinalNewline {
		level = withFinalNewline(level, pattern.FinalNewline(filepath.Dir(path), level.Format))
	}
	return withSpelling(level, game)
}

// withSpelling changes only what the game's settings speak of, and returns the same pointer if that is nothing.
func withSpelling(level *model.Level, game project.Project) *model.Level {
	if game.FinalNewline != nil {
		level = withFinalNewline(level, *game.FinalNewline)
	}
	switch game.LineEnds {
	case project.LF:
		return pattern.WithLineEnd(level, model.LF)
	case project.CRLF:
		return pattern.WithLineEnd(level, model.CRLF)
	}
	return level
}

func withFinalNewline(level *model.Level, wanted bool) *model.Level {
	if level.NoFinalNewline != wanted {
		return level
	}
	next := *level
	next.NoFinalNewline = !wanted
	return &next
}
