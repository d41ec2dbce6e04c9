package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/ui"
)

func (e *editor) viewCommands() commands {
	page := func(label string, key fyne.KeyName, object func() fyne.CanvasObject) *command.Command {
		return &command.Command{Label: label, Keys: command.Ctrl(key), Run: func() { e.pages.Switch(object()) }}
	}
	return commands{
		{Label: "Zoom in", Keys: slices.Concat(command.Ctrl(fyne.KeyPlus, fyne.KeyEqual), command.CtrlShift(fyne.KeyPlus, fyne.KeyEqual)),
			Icon: assets.IconZoomIn, Run: func() { e.grid.ZoomBy(1) }},
		{Label: "Zoom out", Keys: command.Ctrl(fyne.KeyMinus), Icon: assets.IconZoomOut, Run: func() { e.grid.ZoomBy(-1) }},
		{Label: "Actual size", Keys: command.Ctrl(fyne.Key0), Run: func() { e.grid.SetZoom(1) }},
		{Label: "Fit the map", Keys: command.Ctrl(fyne.KeySlash), Icon: assets.IconFit, Run: func() { e.grid.Fit() }},
		{Label: "Grid lines", Keys: command.Bare(fyne.KeyG), Divider: true, Checked: func() bool { return !e.prefs.HideGridLines }, Run: func() {
			e.prefs.HideGridLines = !e.prefs.HideGridLines
			e.prefs.Save()
		}},
		toggle(&e.guides.showReachable, command.Command{Label: "Show what can be reached", Hint: "Overlay"}),
		toggle(&e.guides.showLeak, command.Command{Label: "Show where a leak runs", Hint: "Overlay"}),
		toggle(&e.guides.showScreen, command.Command{Label: "Show the edge of the screen", Hint: "Overlay"}),
		{Label: "Build in 3D", Hint: "Fills the window with the preview, where clicks place and remove tiles.", Keys: command.Bare(fyne.KeyF3),
			Divider: true, Run: e.toggleBuilding, Checked: func() bool { return e.building }},
		{Label: "Walk in the preview", Keys: command.Bare(fyne.KeyF4), Run: func() { e.window.Canvas().Focus(e.camera) }},
		{Label: "Camera to the player", Keys: command.Bare(fyne.KeyHome), Run: func() { e.tab.resetCamera() }},
		submenu("Panel", commands{
			page("Scene panel", fyne.Key1, func() fyne.CanvasObject { return e.scene.Object }),
			page("Problems panel", fyne.Key2, func() fyne.CanvasObject { return e.problems.Object }),
			page("Route panel", fyne.Key3, func() fyne.CanvasObject { return e.routes.panel.Object }),
			page("Text panel", fyne.Key4, func() fyne.CanvasObject { return e.text.Object }),
			page("Game panel", fyne.Key5, func() fyne.CanvasObject { return e.ownGame.panel.Object }),
			{Label: "Tiles or maps", Keys: command.Ctrl(fyne.KeyM), Run: e.toggleLeftPage},
		}),
		{Label: "Next tab", Keys: command.Ctrl(fyne.KeyTab, fyne.KeyPageDown), Divider: true, Run: func() { e.cycleTabs(1) }},
		{Label: "Previous tab", Keys: append(command.CtrlShift(fyne.KeyTab), command.Ctrl(fyne.KeyPageUp)...), Run: func() { e.cycleTabs(-1) }},
		{Label: "Go to a tab", Items: func() (items commands) {
			for i, t := range e.tabs {
				items = append(items, &command.Command{Label: fmt.Sprintf("Tab %d: %s", i+1, t.Name), Hint: t.Path, Run: func() { e.activate(t) }})
			}
			return items
		}},
		{Label: "Light theme", Hint: "Or dark.", Divider: true, Checked: func() bool { return e.prefs.Theme == prefs.Light }, Run: e.toggleTheme},
	}
}

func (e *editor) toggleLeftPage() {
	if e.tilesPage.Visible() {
		e.leftPages.Switch(e.games.list.Object)
	} else {
		e.leftPages.Switch(e.tilesPage)
	}
}

func (e *editor) toggleTheme() {
	if e.prefs.Theme == prefs.Light {
		e.prefs.Theme = prefs.Dark
	} else {
		e.prefs.Theme = prefs.Light
	}
	e.prefs.Save()
	e.app.Settings().SetTheme(ui.Theme{Light: e.prefs.Theme == prefs.Light})
}

func (e *editor) helpCommands() commands {
	return commands{
		{Label: "Search commands…", Keys: command.Ctrl(fyne.KeyK), Run: func() { e.dialogs.Show(command.SearchDialog(e.commands, e.run)) }},
		{Label: "Keys", Hint: "Shortcuts", Keys: command.Bare(fyne.KeyF1), Run: func() { e.dialogs.Show(command.KeySheet(e.keySections())) }},
		{Label: "About Cubber", Divider: true, Run: func() {
			e.dialogs.Tell("Cubber "+e.options.Version, "A level editor for so_long and cub3D.\nPreferences and recovery files are in "+e.options.Folder)
		}},
	}
}

// keySections is the table's keys, after the input that is no command.
func (e *editor) keySections() []command.Section {
	return append([]command.Section{{Name: "On the grid", Bindings: []command.Binding{
		{Input: "Left drag", Action: "Use the tool"},
		{Input: "Right drag", Action: "Erase"},
		{Input: "Alt+click", Action: "Pick the tile"},
		{Input: "Shift+click", Action: "Line from the last cell"},
		{Input: "Shift+drag", Action: "Add to the selection"},
		{Input: command.ControlKey() + "+drag", Action: "Take from the selection"},
		{Input: "Middle drag", Action: "Pan"},
		{Input: "Space+drag", Action: "Pan"},
		{Input: "Scroll", Action: "Pan"},
		{Input: command.ControlKey() + "+scroll", Action: "Zoom at the pointer"},
		{Input: "Arrows", Action: "Move the cursor"},
		{Input: "Enter", Action: "Click at the cursor"},
		{Input: "Shift+arrows", Action: "Drag from the cursor"},
		{Input: "Tab", Action: "Go to the panels"},
		{Input: "Alt", Action: "Open the menus"},
	}}}, e.commands.Sections()...)
}
