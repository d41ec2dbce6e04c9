package editor

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/kit"
	"cubber/editor/internal/panel"
	"cubber/editor/internal/playtest"
	"cubber/editor/internal/prefs"
	"cubber/model"
	"cubber/model/edit"
)

type commands = []*command.Command

const cancelLabel = "Cancel or deselect"

func (e *editor) commandTable() command.Table {
	return command.Table{
		{Name: "File", Commands: e.fileCommands()},
		{Name: "Edit", Commands: e.editCommands()},
		{Name: "Tools", Commands: e.toolCommands()},
		{Name: "View", Commands: e.viewCommands()},
		{Name: "Map", Commands: e.mapCommands()},
		{Name: "Play", Commands: e.playCommands()},
		{Name: "Help", Commands: e.helpCommands()},
	}
}

// toggle makes a command of a switch.
func toggle(on *bool, c command.Command) *command.Command {
	c.Run, c.Checked = func() { *on = !*on }, func() bool { return *on }
	return &c
}

func submenu(label string, items commands) *command.Command {
	return &command.Command{Label: label, Items: func() commands { return items }}
}

func (e *editor) fileCommands() commands {
	return commands{
		{Label: "New…", Keys: command.Ctrl(fyne.KeyN), Icon: assets.IconNew, Run: e.newLevel},
		{Label: "Open…", Keys: command.Ctrl(fyne.KeyO), Icon: assets.IconOpen, Run: e.chooseAndOpen},
		{Label: "Open recent", Items: func() (items commands) {
			for _, path := range e.prefs.Recent {
				label := fmt.Sprintf("%s  (%s)", filepath.Base(path), filepath.Base(filepath.Dir(path)))
				items = append(items, &command.Command{Label: label, Hint: "Open recent " + path, Run: func() { e.open(path) }})
			}
			return items
		}},
		submenu("Open a sample", commands{
			{Label: "so_long sample", Run: func() { e.addSample(model.Ber) }},
			{Label: "cub3D sample", Run: func() { e.addSample(model.Cub) }},
		}),
		{Label: "Save", Keys: command.Ctrl(fyne.KeyS), Icon: assets.IconSave, Divider: true, Run: func() { e.save(e.tab, func() {}) }},
		{Label: "Save as…", Keys: command.CtrlShift(fyne.KeyS), Run: func() { e.saveAs(e.tab, func() {}) }},
		{Label: "Export…", Hint: "Writes a .ber or .cub for your game, with its textures.", Keys: command.Ctrl(fyne.KeyE), Icon: assets.IconExport, Run: e.export},
		{Label: "Make a texture…", Hint: "Convert, scale or cut an image or sprite sheet.", Divider: true, Run: e.chooseAndMakeTexture},
		{Label: "Close", Keys: command.Ctrl(fyne.KeyW), Divider: true, Run: func() { e.closeTab(e.tab) }},
		{Label: "Quit", Keys: command.Ctrl(fyne.KeyQ), Run: e.quit},
	}
}

func (e *editor) editCommands() commands {
	selected := func() bool { return e.tab.Doc.Selection() != nil }
	turning := func(how edit.Turn, key fyne.KeyName) *command.Command {
		return &command.Command{Label: how.String(), Hint: "The selection, or what is being pasted.", Keys: command.Bare(key),
			Divider: how == edit.FlipAcross, Run: func() { e.turn(how) }}
	}
	return commands{
		{Label: "Undo", Keys: command.Ctrl(fyne.KeyZ), Icon: assets.IconUndo, Run: e.undo, Enabled: func() bool { return e.tab.Doc.CanUndo() }},
		{Label: "Redo", Keys: append(command.Ctrl(fyne.KeyY), command.CtrlShift(fyne.KeyZ)...), Icon: assets.IconRedo, Run: e.redo,
			Enabled: func() bool { return e.tab.Doc.CanRedo() }},
		{Label: "Cut", Keys: command.Ctrl(fyne.KeyX), Divider: true, Run: e.cut, Enabled: selected},
		{Label: "Copy", Keys: command.Ctrl(fyne.KeyC), Run: e.copy},
		{Label: "Paste", Keys: command.Ctrl(fyne.KeyV), Run: e.paste},
		{Label: "Paste as a new level", Keys: command.CtrlShift(fyne.KeyV), Run: e.pasteAsLevel},
		{Label: "Delete", Keys: command.Bare(fyne.KeyDelete, fyne.KeyBackspace), Run: e.erase},
		{Label: "Select all", Keys: command.Ctrl(fyne.KeyA), Divider: true, Run: func() {
			e.tab.Doc.Select(edit.SelectAll(e.tab.Doc.Level()))
			e.pickTool(edit.Select)
		}},
		{Label: cancelLabel, Keys: command.Bare(fyne.KeyEscape), Run: e.escape},
		turning(edit.FlipAcross, fyne.KeyX), turning(edit.FlipDown, fyne.KeyY), turning(edit.Rotate, fyne.KeyZ),
	}
}

func (e *editor) toolCommands() commands {
	tool := func(tool edit.Tool, key fyne.KeyName, icon assets.IconName, hint string) *command.Command {
		return &command.Command{Label: tool.String(), Hint: hint, Keys: command.Bare(key), Icon: icon,
			Run: func() { e.pickTool(tool) }, Checked: func() bool { return e.pen.Tool == tool }}
	}
	selecting := "Shift adds, " + command.ControlKey() + " takes away. Drag the selection to move it."
	return commands{
		tool(edit.Brush, fyne.KeyB, assets.IconBrush, "Drag to paint, right drag to erase. Shift+click draws a line."),
		tool(edit.Eraser, fyne.KeyE, assets.IconErase, "Turns cells into floor, as a right drag does with any tool."),
		tool(edit.Fill, fyne.KeyF, assets.IconFill, "Fills an area of one tile."),
		tool(edit.Line, fyne.KeyL, assets.IconLine, ""),
		tool(edit.Rectangle, fyne.KeyP, assets.IconRectangle, ""),
		tool(edit.Ellipse, fyne.KeyC, assets.IconEllipse, ""),
		tool(edit.Room, fyne.KeyO, assets.IconRoom, "Walls around floor, which join the rooms that they touch."),
		tool(edit.Picker, fyne.KeyI, assets.IconPicker, "Takes a tile from the map, as Alt+click does with any tool."),
		tool(edit.Select, fyne.KeyR, assets.IconSelect, selecting),
		tool(edit.Wand, fyne.KeyW, assets.IconWand, "Selects an area of one tile. "+selecting),
		{Label: "Tile", Divider: true, Items: e.tileCommands},
		{Label: "Smaller brush", Keys: command.Bare(fyne.KeyLeftBracket), Run: func() { e.pen.Size-- }, Enabled: func() bool { return e.pen.Size > 1 }},
		{Label: "Larger brush", Keys: command.Bare(fyne.KeyRightBracket), Run: func() { e.pen.Size++ }, Enabled: func() bool { return e.pen.Size < edit.MaxPenSize }},
		toggle(&e.pen.Filled, command.Command{Label: "Filled shapes", Hint: "Rectangles and ellipses are solid, not outlines.", Keys: command.Shift(fyne.KeyF)}),
		toggle(&e.pen.MirrorAcross, command.Command{Label: "Mirror across", Hint: "Paints left and right alike.", Keys: command.Bare(fyne.KeyM)}),
		toggle(&e.pen.MirrorDown, command.Command{Label: "Mirror down", Hint: "Paints top and bottom alike.", Keys: command.Shift(fyne.KeyM)}),
	}
}

func (e *editor) tileCommands() (items commands) {
	if e.tab == nil { // the table is read once before the first level opens
		return nil
	}
	legend := e.tab.Doc.Level().Legend()
	for i, tile := range legend.Letters() {
		items = append(items, &command.Command{Label: panel.TileName(legend, tile), Hint: "Tile", Keys: command.Bare(fyne.KeyName(strconv.Itoa(i + 1))),
			Run: func() { e.pickTile(tile) }, Checked: func() bool { return e.tab.tile == tile }})
	}
	return items
}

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

func (e *editor) toggleTheme() {
	if e.prefs.Theme == prefs.Light {
		e.prefs.Theme = prefs.Dark
	} else {
		e.prefs.Theme = prefs.Light
	}
	e.prefs.Save()
	e.app.Settings().SetTheme(kit.Theme{Light: e.prefs.Theme == prefs.Light})
}

func (e *editor) mapCommands() commands {
	type box = image.Rectangle
	lines := func(label string, keys []command.Key, change func(*model.Level, box) (*model.Level, error)) *command.Command {
		return &command.Command{Label: label, Hint: "At the selection, or the last cell pointed at.", Keys: keys, Run: e.atCursor(label, change)}
	}
	whole := func(label string, how edit.Turn) *command.Command {
		return &command.Command{Label: label, Run: func() {
			e.transform(label, plainly(func(l *model.Level) *model.Level { return edit.TurnMap(l, how) }))
		}}
	}
	return commands{
		{Label: "Generate a level…", Hint: "A maze, rooms or caves, for the whole map or the selection.", Keys: command.Ctrl(fyne.KeyG),
			Icon: assets.IconGenerate, Run: e.generate},
		{Label: "Generate a pack…", Hint: "Several levels of rising difficulty.", Keys: command.CtrlShift(fyne.KeyG), Run: e.showPack},
		{Label: "Resize…", Keys: command.Ctrl(fyne.KeyR), Icon: assets.IconResize, Divider: true, Run: e.resize},
		{Label: "Crop to content", Run: func() { e.transform("Crop", plainly(edit.Crop)) }},
		submenu("Rows and columns", commands{
			lines("Insert a row above", command.Ctrl(fyne.KeyI), func(l *model.Level, b box) (*model.Level, error) { return edit.InsertRow(l, b.Min.Y) }),
			lines("Insert a row below", nil, func(l *model.Level, b box) (*model.Level, error) { return edit.InsertRow(l, b.Max.Y) }),
			lines("Insert a column left", command.CtrlShift(fyne.KeyI), func(l *model.Level, b box) (*model.Level, error) { return edit.InsertColumn(l, b.Min.X) }),
			lines("Insert a column right", nil, func(l *model.Level, b box) (*model.Level, error) { return edit.InsertColumn(l, b.Max.X) }),
			lines("Delete rows", command.Ctrl(fyne.KeyD), func(l *model.Level, b box) (*model.Level, error) { return edit.DeleteRows(l, b.Min.Y, b.Max.Y) }),
			lines("Delete columns", command.CtrlShift(fyne.KeyD), func(l *model.Level, b box) (*model.Level, error) { return edit.DeleteColumns(l, b.Min.X, b.Max.X) }),
		}),
		submenu("Turn the map", commands{
			whole("Flip the map across", edit.FlipAcross), whole("Flip the map down", edit.FlipDown), whole("Rotate the map", edit.Rotate),
		}),
		{Label: "Next problem", Keys: command.Bare(fyne.KeyF8), Divider: true, Run: e.nextProblem},
		{Label: "Fix all problems", Keys: command.Shift(fyne.KeyF8), Run: func() { e.fix(nil) }},
	}
}

func (e *editor) playCommands() commands {
	r := &e.routes
	return commands{
		{Label: "Play", Keys: command.Bare(fyne.KeyF5), Icon: assets.IconPlay, Run: func() { e.play(playtest.Options{}) }},
		{Label: "Play from the pointer", Keys: command.Shift(fyne.KeyF5), Run: e.playFromPointer},
		{Label: "Watch the solution", Hint: "Walks the par route in the play-test.", Keys: command.Bare(fyne.KeyF7), Run: e.watchSolution},
		{Label: "Show the par route", Hint: "The shortest way to win.", Divider: true, Run: e.toggleParRoute,
			Checked: func() bool { return r.showPar && r.study.Algorithm() == "" }},
		{Label: "Show the heat map", Hint: "Distance from the player: blue is near, yellow is far.", Run: e.routeSwitch(&r.showHeat),
			Checked: func() bool { return r.showHeat }},
		{Label: "Search for a cell", Hint: "The next click on the grid chooses where the searches go.", Run: e.routeSwitch(&r.choosing),
			Checked: func() bool { return r.choosing }},
	}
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
