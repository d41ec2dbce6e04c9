// Package mygame shows what Cubber has found in a game folder, and lets the user correct and accept it.
package mygame

import (
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/export/project"
)

// Feature is the card "This is what I found".
type Feature struct {
	feature.Base
	host         *feature.Host
	editSettings func()
}

// New adds the command. editSettings opens the dialog that has all the settings.
func New(host *feature.Host, editSettings func()) *Feature {
	f := &Feature{host: host, editSettings: editSettings}
	host.Commands.Add(command.GameSettings, &command.Command{ID: "game.read", Label: "Read my game again…",
		Hint: "Looks in your game folder for your programs, images and letters.", Run: f.readAgain})
	return f
}

// Update shows the card of a new game, unless the user is in the middle of something.
func (f *Feature) Update() {
	if !f.host.Asking() && !f.host.Jobs.Busy() && !f.host.Doc().Edits.Dragging() {
		f.Introduce(func() {})
	}
}

// Introduce shows the card if the game in front is new, and then calls then.
func (f *Feature) Introduce(then func()) {
	if game := f.host.Doc().Game(); f.host.Workspace.Projects.IsNew(game) {
		f.show(game, then)
	} else {
		then()
	}
}

func (f *Feature) readAgain() {
	folder := f.host.Doc().Game().Folder
	if folder == "" {
		f.host.Workspace.ChooseFolder()
		return
	}
	f.host.Workspace.ReadGame(folder, func() {
		if game := f.host.Doc().Game(); game.Findings != nil {
			f.show(game, func() {})
		}
	})
}

// show starts from what the user has already set or accepted, and fills the gaps with what was found.
func (f *Feature) show(game *projects.Game, then func()) {
	w := f.host.Workspace
	c := newCard(f.host, game.Findings, game.Proposed)
	decline := func() {
		if w.Projects.IsNew(game) {
			_ = w.Projects.Accept(game.Folder, nil) // Only settings can be wrong.
		}
		c.dialog.Close()
	}
	accept := func(next func(project.Settings)) func() {
		return func() {
			settings, err := c.settings()
			if err == nil {
				err = w.Projects.Use(&f.host.Doc().Place, settings)
			}
			if err != nil {
				c.complain(err)
				return
			}
			c.dialog.Close()
			f.host.Changed()
			next(settings)
		}
	}
	c.dialog.Escape = decline
	c.dialog.Action("Not now", ui.Plain, decline)
	c.dialog.Action("More settings…", ui.Plain, accept(func(project.Settings) { f.editSettings() }))
	c.dialog.Action("Use and write cubber.toml", ui.Plain, accept(func(settings project.Settings) { w.SaveSettings(f.host.Doc(), game, settings, then) }))
	c.dialog.Action("Use this", ui.Primary, accept(func(project.Settings) { then() }))
	f.host.Dialogs.Show(c.dialog)
}
