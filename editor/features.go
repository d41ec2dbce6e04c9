package editor

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/feature/artsets"
	"cubber/editor/internal/feature/draw"
	"cubber/editor/internal/feature/editing"
	"cubber/editor/internal/feature/exports"
	"cubber/editor/internal/feature/files"
	"cubber/editor/internal/feature/filetext"
	"cubber/editor/internal/feature/gamerun"
	"cubber/editor/internal/feature/generating"
	"cubber/editor/internal/feature/guide"
	"cubber/editor/internal/feature/help"
	"cubber/editor/internal/feature/maplist"
	"cubber/editor/internal/feature/mapsize"
	"cubber/editor/internal/feature/mygame"
	"cubber/editor/internal/feature/pictures"
	"cubber/editor/internal/feature/playing"
	"cubber/editor/internal/feature/problems"
	"cubber/editor/internal/feature/rehearsing"
	"cubber/editor/internal/feature/routes"
	"cubber/editor/internal/feature/scene"
	"cubber/editor/internal/feature/settings"
	"cubber/editor/internal/feature/tabs"
	"cubber/editor/internal/feature/view3d"
	"cubber/editor/internal/feature/viewing"
	"cubber/editor/internal/feature/welcome"
	"cubber/editor/internal/feature/workshop"
	"cubber/editor/internal/programs"
	"cubber/editor/internal/ui"
)

// features are the parts of the editor. Those with a name have a place in the layout, or take input from the window.
type features struct {
	all                   []feature.Feature
	leftPages, rightPages *ui.Pages

	tabs     *tabs.Feature
	viewing  *viewing.Feature
	view3d   *view3d.Feature
	problems *problems.Feature
	playing  *playing.Feature
	scene    *scene.Feature
	fileText *filetext.Feature
	workshop *workshop.Feature
	settings *settings.Feature
	welcome  *welcome.Feature
}

// addFeatures is the only place where features meet: what one needs of another, it is handed here.
// Within a section of a menu, commands come in the order in which their features are made.
func (e *editor) addFeatures() {
	host, clipboard := &e.Host, e.app.Clipboard()
	e.leftPages, e.rightPages = ui.NewPages(e.refresh), ui.NewPages(e.refresh)
	tilesPage, drawPage, mapsPage := e.leftPages.Add("Tiles"), e.leftPages.Add("Draw"), e.leftPages.Add("Maps")
	var panels []*command.Command
	panel := func(id command.ID, title, label string, key fyne.KeyName) *ui.Page {
		page := e.rightPages.Add(title)
		panels = append(panels, &command.Command{ID: id, Label: label, Keys: command.Ctrl(key), Run: page.Show})
		return page
	}
	scenePage := panel("panel.scene", "Scene", "Scene panel", fyne.Key1)
	problemsPage := panel("panel.problems", "Problems", "Problems panel", fyne.Key2)
	routePage := panel("panel.route", "Route", "Route panel", fyne.Key3)
	textPage := panel("panel.text", "Text", "Text panel", fyne.Key4)
	gamePage := panel("panel.game", "Game", "Game panel", fyne.Key5)
	panels = append(panels, &command.Command{ID: "panel.maps", Label: "Tiles or maps", Keys: command.Ctrl(fyne.KeyM), Run: func() {
		if tilesPage.Shown() {
			mapsPage.Show()
		} else {
			tilesPage.Show()
		}
	}})

	wants3D := func() bool { return e.view3d.Wanted() }
	e.settings = settings.New(host)
	programs := programs.NewFinder(host)
	card := mygame.New(host, programs, e.settings.Edit)
	programs.Introduce = card.Introduce
	paste, replace := editing.Paste, editing.Replace
	editing := editing.New(host, editing.Needs{Grid: e.grid, Page: tilesPage, Clipboard: clipboard, Toast: e.prompter.Toast,
		BonusTiles: settings.BonusTiles, ShowProblems: problemsPage.Show})
	newLevel := files.NewLevel{Host: host, PickTool: editing.PickTool, Starting: e.rightPages.ShowUsual}
	e.tabs = tabs.New(host)
	mapsize.Add(host, e.grid)
	e.viewing = viewing.New(host, e.grid, e.prefs, e.app.Settings())
	e.view3d = view3d.New(host, e.grid, e.prefs, editing.Pen, e.runKey)
	sets := artsets.New(host, e.view3d.Seen)
	e.workshop = workshop.New(host, workshop.Needs{RecoveryFolder: filepath.Join(e.options.Folder, "recovery-sheets"),
		LevelCommands: []command.ID{gamerun.Run, playing.Play}})
	files.Add(host, e.prefs, newLevel, e.workshop, e.tabs.CloseFront, e.quit)
	pictures.Add(host, e.view3d)
	e.scene = scene.New(host, scenePage, e.workshop.Convert, wants3D)
	e.fileText = filetext.New(host, textPage, e.grid)
	guide := guide.New(host, clipboard)
	e.problems = problems.New(host, problems.Needs{Grid: e.grid, Page: problemsPage, ShowField: e.scene.ShowField, ShowLine: e.fileText.ShowLine,
		AllowBonus: e.settings.AllowBonus, IgnoreWarning: e.settings.IgnoreWarning, Explain: guide.Explain})
	report := rehearsing.New(host, programs, clipboard)
	game := gamerun.New(host, gamerun.Needs{Page: gamePage, Programs: programs, EditSettings: e.settings.Edit, Rehearse: rehearsing.Rehearse, TestParser: rehearsing.TestParser,
		Camera: e.view3d.Pose, MoveCamera: e.view3d.MoveTo, HasCamera: wants3D})
	e.view3d.AddButton(gamerun.RunFromHere, theme.ComputerIcon())
	exports := exports.New(host, e.prefs, game.RunLevel)
	generating := generating.New(host, e.grid, exports.ForPack, settings.BonusTiles)
	draw := draw.New(host, draw.Needs{Page: drawPage, Folder: e.options.Folder, Paste: paste, Replace: replace,
		StartPaste: editing.StartPaste, PickStamp: editing.PickStamp, PickTool: editing.PickTool, Pen: editing.Pen})
	var keys help.Keys
	showKeys := func() {
		keys.ShowForPlaying()
		e.window.RequestFocus()
	}
	e.playing = playing.New(host, playing.Needs{ShowKeys: showKeys, App: e.app, Grid: e.grid, Prefs: e.prefs, Pointer: e.options.Pointer, Speaker: e.options.Speaker,
		Walker: e.view3d.Walker, NextInPack: generating.NextInPack})
	routes := routes.New(host, e.grid, routePage, playing.WatchSolution)
	maps := maplist.New(host, maplist.Needs{Page: mapsPage, OpenFolder: files.OpenFolder, Settings: settings.Settings, NewLike: newLevel.ShowLike})
	help.Add(host, e.run, e.options.Version, e.options.Folder)
	keys = help.AddKeys(host, e.view3d.Walking)
	e.welcome = welcome.New(host, e.prefs, newLevel.Show, guide.Show)

	e.Commands.Add(command.ViewPreview, command.Submenu("Panel", panels...))
	e.Commands.Add(command.EditSelection, &command.Command{ID: command.Cancel, Label: "Cancel or deselect",
		Keys: command.Bare(fyne.KeyEscape), KeepsFocus: true, AnyTab: true, Run: e.escape})
	e.grid.OnKey = e.runKey

	// editing draws the grid, so it follows those that mark it. viewing follows editing, since it tells how the grid looks.
	e.all = []feature.Feature{e.welcome, e.tabs, card, e.settings, e.scene, e.fileText, e.problems, routes, e.playing, game, report, e.workshop, maps, draw, e.view3d, sets, editing, e.viewing}
}
