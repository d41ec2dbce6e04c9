package workspace

import (
	"cubber/export"
	"cubber/model"
)

// KindForNew returns the kind that suits a new level: that of the game that is being worked on, or else of the active level.
func (w *Workspace) KindForNew() export.Kind {
	game, kind := w.Projects.Of(w.Projects.Beside(w.active.Place)), export.KindOf(w.active.Level())
	switch {
	case game.Dialect2020:
		return export.Kind{Format: model.Cub, Is2020: true}
	case game.Findings != nil && game.Findings.Format != kind.Format:
		return export.Kind{Format: game.Findings.Format}
	}
	return kind
}
