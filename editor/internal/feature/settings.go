package feature

import (
	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/export/project"
)

// ChangeSettings puts a change of a game's settings in force, in its cubber.toml if it has one.
func (h *Host) ChangeSettings(doc *document.Document, change func(project.Settings) (next project.Settings, changed bool), then func()) {
	game := doc.Game()
	next, changed := change(game.Whole.Settings)
	switch {
	case !changed:
		then()
	case game.File != "":
		next, _ = change(game.Chosen)
		h.Workspace.SaveSettings(doc, game, next, then)
	default:
		if err := h.Workspace.Projects.Use(&doc.Place, next); err != nil {
			h.Ask(ask.Failure("The settings are not changed", err))
			return
		}
		then()
	}
}
