package editor

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/maplist"
	"cubber/editor/internal/panel"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

// games is what the window knows of the user's game folders.
type games struct {
	browser   *maplist.Browser
	list      *panel.Maps
	opened    string                       // the folder that the user has opened, if any
	overrides map[string]*project.Settings // for this window only, by game's folder
	bases     map[string]project.Settings  // that the overrides were made from
	mandatory bool                         // judge by the subject alone

	offer     *fyne.Container // to declare unknown letters
	offerText *ui.Text
}

func (e *editor) newMapsPanel() fyne.CanvasObject {
	g := &e.games
	g.browser = maplist.NewBrowser(e.runner, e.display)
	g.overrides, g.bases = map[string]*project.Settings{}, map[string]project.Settings{}
	g.list = panel.NewMaps(e.hints, container.NewGridWithColumns(2,
		e.button("Open a game's folder", "Folder", ui.Plain), e.button("Game settings", "Settings", ui.Plain)))
	g.list.OnOpen = func(path string) { e.open(path) }
	return g.list.Object
}

func (e *editor) newOffer() fyne.CanvasObject {
	g := &e.games
	g.offerText = ui.NewText("").Cut()
	dismiss := e.hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), Side: 14, Hint: "They are mistakes, not my game's own"}, func() {
		e.tab.offerDismissed = true
		e.display()
	})
	g.offer = container.NewStack(ui.NewFill(theme.ColorNameSelection),
		ui.Pad(10, 4, ui.Sides(nil, g.offerText, ui.Row(4, e.button("Declare unknown letters", "Declare them…", ui.Plain), dismiss))))
	g.offer.Hide()
	return g.offer
}

func inside(root, path string) bool {
	_, is := export.PathFrom(root, path)
	return is && path != ""
}

// gameOf returns the project that a tab's settings and its command belong to, as its file has it.
// Without a cubber.toml, the folder that the user has opened beats the one that was guessed from the map.
func (e *editor) gameOf(t *tab) project.Project {
	if t.Project.File == "" && inside(e.games.opened, t.Path) {
		return project.Project{Root: e.games.opened}
	}
	return t.Project
}

// applySettings gives a tab the settings that are for this window only.
// A level that is in no game's folder joins the one that is open.
func (e *editor) applySettings(t *tab) {
	if t.Project.Root == "" && t.ownSettings == nil && e.games.opened != "" {
		t.Join(e.games.opened)
	}
	override := cmp.Or(e.games.overrides[e.gameOf(t).Root], t.ownSettings)
	if override != t.override {
		t.override = override
		t.Override(override)
	}
	t.SetMandatory(e.games.mandatory)
}

func (e *editor) applyAllSettings() {
	for _, t := range e.tabs {
		e.applySettings(t)
	}
	e.edited()
}

func (e *editor) displayGames() {
	g, t := &e.games, e.tab
	if g.list.Object.Visible() {
		shown := cmp.Or(e.gameOf(t).Root, g.opened) // so that the list, Settings and F6 are all of one game
		g.browser.Show(shown, g.overrides[shown])
		g.list.Display(g.browser, t.Path)
	}
	// Not during a drag, since it moves the grid.
	if unknown := describe(t.Undeclared()); !t.Doc.Dragging() {
		g.offerText.Set("Your game's own? Not in the subject: " + unknown)
		if wanted := unknown != "" && !t.offerDismissed; wanted != g.offer.Visible() {
			ui.SetVisible(g.offer, wanted)
			e.split.Refresh()
		}
	}
}

func describe(c model.Custom) string {
	var names []string
	for _, tile := range c.Tiles {
		names = append(names, string(rune(tile.Letter)))
	}
	for _, header := range c.Headers {
		if header.Repeats && header.ID.Known() {
			names = append(names, "several "+string(header.ID)+" lines")
		} else {
			names = append(names, "header line "+string(header.ID))
		}
	}
	if c.SurfaceTextures {
		names = append(names, "textures for F and C")
	}
	if len(names) > 4 {
		names = append(names[:3], fmt.Sprintf("%d more", len(names)-3))
	}
	return strings.Join(names, ", ")
}

func (e *editor) chooseFolder() {
	e.prompter.Choose(ask.GameFolder(), func(path string) { e.open(path) })
}

// showFolder lists a game's maps beside the grid.
func (e *editor) showFolder(root string) {
	e.games.opened = root
	if e.applyAllSettings(); e.gameOf(e.tab).Root != root { // it has no map to show yet
		e.addSample(e.tab.Doc.Level().Format, false)
	}
	e.leftPages.Switch(e.games.list.Object)
}

func (e *editor) declareUnknown() {
	guess, page := e.tab.Undeclared(), forms.TilesPage
	if len(guess.Tiles) == 0 {
		page = forms.HeadersPage
	}
	e.editSettings(e.tab.Settings().With(guess), page, "What is new under Own tiles and Own header lines is a guess; correct any that is wrong.")
}

// baseOf returns what a tab's settings were made from. Only what differs from that is the
// user's change: the rest of cubber.toml may be newer, or may never have been in them.
func (e *editor) baseOf(t *tab) project.Settings {
	switch game := e.gameOf(t); {
	case e.games.overrides[game.Root] != nil:
		return e.games.bases[game.Root]
	case t.ownSettings != nil:
		return project.Settings{}
	default:
		return game.Settings
	}
}

func (e *editor) editSettings(settings project.Settings, page forms.SettingsPage, intro string) {
	t := e.tab
	game, base := e.gameOf(t), e.baseOf(t)
	// A command that the user has typed here needs no confirming. One that was only shown still does.
	trust := func(next project.Settings) {
		if next.Run != settings.Run && game.Root != "" {
			e.trust(game.Root, next.Run)
		}
	}
	forms.Settings(e.host(), forms.GameSettings{Project: project.Project{Root: game.Root, File: game.File, Settings: settings}, Page: page, Intro: intro,
		Use: func(next project.Settings) {
			if trust(next); game.Root == "" {
				t.ownSettings = &next
			} else {
				e.games.overrides[game.Root], e.games.bases[game.Root] = &next, base
			}
			e.applyAllSettings()
		},
		Save: func(next project.Settings, done func(bool)) {
			file := cmp.Or(game.File, filepath.Join(game.Root, project.FileName))
			e.jobs.RunToEnd("Saving the settings", func(context.Context) func() {
				err := project.Update(file, base, next)
				return func() {
					if done(err == nil); err != nil {
						e.dialogs.Tell("The settings are not saved", words.Sentence(err.Error()))
						return
					}
					trust(next)
					delete(e.games.overrides, game.Root)
					t.ownSettings = nil
					e.applyAllSettings()
					e.checkDisk()
					e.say("Saved " + file + ".")
				}
			})
		}})
}

func (e *editor) toggleMandatory() {
	e.games.mandatory = !e.games.mandatory
	e.applyAllSettings()
}
