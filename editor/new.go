package editor

import (
	"context"
	"fmt"

	"cubber/editor/internal/document"
	"cubber/editor/internal/forms"
	"cubber/export"
	"cubber/model"
	"cubber/model/edit"
)

func (e *editor) newLevel() {
	// A new level does not get this .cub's textures, so its picture must not have them.
	art := e.tab.Art()
	if e.tab.Doc.Level().Format == model.Cub {
		art = document.New("", &model.Level{Format: model.Ber}, nil).Art()
	}
	kind, defaults := export.KindOf(e.tab.Doc.Level()), e.prefs.Scene
	if e.tab.Project.File != "" {
		defaults = e.tab.Doc.Defaults()
	}
	if e.tab.Settings().Dialect2020 {
		kind = export.Kind{Format: model.Cub, Is2020: true}
	}
	forms.NewLevel(e.host(), kind, defaults, art, func(level *model.Level) {
		middle := model.Cell{X: level.Width / 2, Y: level.Height() / 2}
		if e.pen.Tool = edit.Brush; !level.Legend().Role(level.At(middle)).Walkable() {
			e.pen.Tool = edit.Room // there is nothing to paint on until a room is carved
		}
		e.addUntitled(level, false)
	})
}

func (e *editor) addUntitled(level *model.Level, holdsWork bool) {
	e.untitled++
	e.addUnsaved(fmt.Sprintf("untitled%d%s", e.untitled, level.Format.Extension()), level, holdsWork, func(*tab) {})
}

// addUnsaved opens a level that has no file. It belongs to the game that is being
// worked on, if there is one. One that holds work counts as modified from the start.
func (e *editor) addUnsaved(name string, level *model.Level, holdsWork bool, then func(*tab)) {
	defaults, root, own := e.prefs.Scene, "", e.tab.ownSettings
	if game := e.gameOf(e.tab); game.File != "" || e.games.overrides[game.Root] != nil || game.Root == e.games.opened {
		root = game.Root
	}
	e.jobs.RunToEnd("Making "+name, func(context.Context) func() {
		s := document.NewIn(root, name, level, defaults)
		if holdsWork {
			s.Doc.MarkUnsaved()
		}
		return func() {
			t := e.addOwn(s)
			if t.Project.Root == "" {
				t.ownSettings = own
				e.applySettings(t)
			}
			then(t)
		}
	})
}
