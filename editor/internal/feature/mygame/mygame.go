// Package mygame shows what Cubber has found in a game folder, and lets the user correct and accept it.
package mygame

import (
	"errors"

	"cubber/editor/internal/background"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/ui"
	"cubber/export/project"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
)

// Feature is the card "This is what I found".
type Feature struct {
	feature.Base
	host         *feature.Host
	programs     *programs.Finder
	editSettings func()
	probing      background.Task
}

// New adds the command. editSettings opens the dialog that has all the settings.
func New(host *feature.Host, finder *programs.Finder, editSettings func()) *Feature {
	f := &Feature{host: host, programs: finder, editSettings: editSettings, probing: background.Task{Post: host.Runner.Post}}
	host.Commands.Add(command.GameSettings, &command.Command{ID: "game.read", Label: "Read my game again…",
		Hint: "Looks in your game folder for your programs, images and letters. It can also learn by running your game.", Run: f.readAgain})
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
		f.show(game, game.Proposed, nil, then)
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
			f.show(game, game.Proposed, nil, func() {})
		}
	})
}

// Close implements feature.Feature.
func (f *Feature) Close() { f.probing.Close() }

// show opens the card with some settings. facts are nil unless a probe has corrected those.
func (f *Feature) show(game *projects.Game, proposed project.Settings, facts []check.Fact, then func()) {
	w := f.host.Workspace
	var c *card
	c = newCard(f.host, game.Findings, proposed, facts, func() {
		settings, err := c.settings()
		if err == nil && settings.Run == "" {
			err = errors.New("first type the command that starts your game, under Program")
		}
		if err != nil {
			c.complain(err)
			return
		}
		f.probe(game, settings, func(facts []check.Fact) {
			c.dialog.Close()
			f.show(game, rehearse.Apply(settings, facts), facts, then)
		})
	})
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
