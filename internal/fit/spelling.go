package fit

import (
	"cmp"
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

// WithLineEnds returns the settings with the user's choice of line ends for both programs. An empty choice changes nothing.
func WithLineEnds(s project.Settings, ends project.LineEnds) project.Settings {
	if ends != "" && s.Bonus.LineEnds != "" {
		s.Bonus.LineEnds = ends
	}
	s.LineEnds = cmp.Or(ends, s.LineEnds)
	return s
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
