package editor

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/panel"
	"cubber/model"
	"cubber/model/edit"
)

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
		{Label: "Copy the whole file", Hint: "With its header, as for a chat.", Keys: command.CtrlShift(fyne.KeyC), Run: e.copyFile},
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
		c := &command.Command{Label: panel.TileName(legend, tile), Hint: "Tile", Run: func() { e.pickTile(tile) }, Checked: func() bool { return e.tab.tile == tile }}
		if i < panel.NumberedTiles {
			c.Keys = command.Bare(fyne.KeyName(strconv.Itoa(i + 1)))
		}
		items = append(items, c)
	}
	return items
}

func (e *editor) mapCommands() commands {
	type box = image.Rectangle
	lines := func(label string, keys []command.Key, change func(*model.Level, box) (*model.Level, error)) *command.Command {
		return &command.Command{Label: label, Hint: "At the selection, or the last cell pointed at.", Keys: keys, Run: e.atCursor(label, change)}
	}
	whole := func(label string, how edit.Turn) *command.Command {
		return &command.Command{Label: label, Run: func() {
			e.transform(label, plainly(func(l *model.Level) *model.Level { return edit.TurnMap(l, how) }), nil)
		}}
	}
	return commands{
		{Label: "Generate a level…", Hint: "A maze, rooms or caves, for the whole map or the selection.", Keys: command.Ctrl(fyne.KeyG),
			Icon: assets.IconGenerate, Run: e.generate},
		{Label: "Generate a pack…", Hint: "Several levels of rising difficulty.", Keys: command.CtrlShift(fyne.KeyG), Run: e.showPack},
		{Label: "Resize…", Keys: command.Ctrl(fyne.KeyR), Icon: assets.IconResize, Divider: true, Run: e.resize},
		{Label: "Crop to content", Run: func() { e.transform("Crop", plainly(edit.Crop), panel.DescribeChange) }},
		submenu("Rows and columns", commands{
			lines("Insert a row above", command.Ctrl(fyne.KeyI), func(l *model.Level, b box) (*model.Level, error) { return edit.InsertRow(l, b.Min.Y) }),
			lines("Insert a row below", nil, func(l *model.Level, b box) (*model.Level, error) { return edit.InsertRow(l, b.Max.Y) }),
			lines("Insert a column left", command.CtrlShift(fyne.KeyI), func(l *model.Level, b box) (*model.Level, error) { return edit.InsertColumn(l, b.Min.X) }),
			lines("Insert a column right", nil, func(l *model.Level, b box) (*model.Level, error) { return edit.InsertColumn(l, b.Max.X) }),
			lines("Delete rows", command.Ctrl(fyne.KeyD), func(l *model.Level, b box) (*model.Level, error) { return edit.DeleteRows(l, b.Min.Y, b.Max.Y) }),
			lines("Delete columns", command.CtrlShift(fyne.KeyD), func(l *model.Level, b box) (*model.Level, error) { return edit.DeleteColumns(l, b.Min.X, b.Max.X) }),
		}),
		submenu("Turn the map", commands{
			whole("Flip the map horizontally", edit.FlipAcross), whole("Flip the map vertically", edit.FlipDown), whole("Rotate the map", edit.Rotate),
		}),
		{Label: "Next problem", Keys: command.Bare(fyne.KeyF8), Divider: true, Run: e.nextProblem},
		{Label: "Fix all problems", Keys: command.Shift(fyne.KeyF8), Run: func() { e.fix(nil) }},
	}
}
