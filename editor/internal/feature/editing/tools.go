package editing

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
)

const (
	tilePrefix   command.ID = "tile"
	cameraTool   command.ID = "tool.camera"
	smallerBrush command.ID = "brush.smaller"
	largerBrush  command.ID = "brush.larger"
	filledShapes command.ID = "brush.filled"
	mirrorAcross command.ID = "brush.mirror-across"
	mirrorDown   command.ID = "brush.mirror-down"
)

// PaintTools lists the commands of the tools that change cells.
func PaintTools() []command.ID {
	return []command.ID{feature.BrushTool, feature.EraserTool, feature.FillTool, "tool.line", "tool.rectangle", "tool.ellipse", "tool.room"}
}

// OtherTools lists the commands of the rest.
func OtherTools() []command.ID {
	return []command.ID{feature.PickerTool, feature.SelectTool, "tool.wand", cameraTool}
}

func (f *Feature) addToolCommands() {
	tool := func(id command.ID, tool edit.Tool, key fyne.KeyName, icon assets.IconName, hint string) *command.Command {
		return &command.Command{ID: id, Label: tool.String(), Hint: hint, Keys: command.Bare(key), Icon: icon,
			Run: func() { f.PickTool(tool) }, Checked: func() bool { return f.pen.Tool == tool && !f.movesCamera }}
	}
	f.host.Commands.Add(command.ToolsChoice,
		tool(feature.BrushTool, edit.Brush, fyne.KeyB, assets.IconBrush, "Drag to paint. Drag with the right button to erase. Shift+click draws a line."),
		tool(feature.EraserTool, edit.Eraser, fyne.KeyE, assets.IconErase, "Turns cells into floor. The right button does this with any tool."),
		tool(feature.FillTool, edit.Fill, fyne.KeyF, assets.IconFill, "Fills an area that has one kind of tile."),
		tool("tool.line", edit.Line, fyne.KeyL, assets.IconLine, ""),
		tool("tool.rectangle", edit.Rectangle, fyne.KeyP, assets.IconRectangle, ""),
		tool("tool.ellipse", edit.Ellipse, fyne.KeyC, assets.IconEllipse, ""),
		tool("tool.room", edit.Room, fyne.KeyO, assets.IconRoom, "Draws floor with walls around it. Rooms that touch are joined."),
		tool(feature.PickerTool, edit.Picker, fyne.KeyI, assets.IconPicker, "Takes a tile from the map. Alt+click does this with any tool."),
		tool(feature.SelectTool, edit.Select, fyne.KeyR, assets.IconSelect,
			fmt.Sprintf("Selects a rectangle. Hold Shift to add cells, or %s to remove them. Drag the selection to move it.", command.ControlKey())),
		tool("tool.wand", edit.Wand, fyne.KeyW, assets.IconWand,
			fmt.Sprintf("Selects an area that has one kind of tile. Hold Shift to add cells, or %s to remove them.", command.ControlKey())),
		&command.Command{ID: cameraTool, Label: "Camera", Hint: "Click the map to move the camera of the 3D view. Drag the dot in front of it to turn it.",
			Keys: command.Bare(fyne.KeyV), Icon: assets.IconCamera, Checked: func() bool { return f.movesCamera }, Run: func() {
				f.PickTool(edit.Picker) // It paints nothing, and the last tool must not go on working in the 3D view.
				f.movesCamera = true
			}})
	f.host.Commands.Add(command.ToolsBrush,
		&command.Command{Label: "Tile", Slots: tileSlots(), Items: f.tileCommands},
		&command.Command{ID: smallerBrush, Label: "Smaller brush", Keys: command.Bare(fyne.KeyH, fyne.KeyLeftBracket),
			Run: func() { f.pen.Size-- }, Enabled: func() bool { return f.pen.Size > 1 }},
		&command.Command{ID: largerBrush, Label: "Larger brush", Keys: command.Bare(fyne.KeyJ, fyne.KeyRightBracket),
			Run: func() { f.pen.Size++ }, Enabled: func() bool { return f.pen.Size < edit.MaxPenSize }},
		command.Toggle(&f.pen.Filled, command.Command{ID: filledShapes, Label: "Filled shapes", Keys: command.Shift(fyne.KeyF),
			Hint: "Also paints the inside of rectangles and ellipses."}),
		command.Toggle(&f.pen.MirrorAcross, command.Command{ID: mirrorAcross, Label: "Mirror left and right", Keys: command.Bare(fyne.KeyM),
			Hint: "Paints the same on both sides of the map."}),
		command.Toggle(&f.pen.MirrorDown, command.Command{ID: mirrorDown, Label: "Mirror top and bottom", Keys: command.Shift(fyne.KeyM),
			Hint: "Paints the same in both halves of the map."}))
}

// tileSlots gives keys to the places in the palette, since each level has other tiles there.
func tileSlots() []*command.Command {
	const count, withDigit = 24, 9
	slots := command.Numbered(tilePrefix, "Tile %d of the palette", count, false)
	for i := range withDigit {
		slots[i].Keys = command.Bare(fyne.KeyName(strconv.Itoa(i + 1)))
	}
	return slots
}

func (f *Feature) tileCommands() (items []*command.Command) {
	if f.host.Doc() == nil { // Buttons look for their commands before the first level opens.
		return nil
	}
	level := f.host.Doc().Level()
	legend := level.Legend()
	for i, tile := range offeredTiles(level) {
		items = append(items, &command.Command{ID: command.NumberedID(tilePrefix, i), Label: tileName(legend, tile), Hint: "Tile",
			Run: func() { f.pickTile(tile) }, Checked: func() bool { return f.levels.Active().tile == tile }})
	}
	return items
}

// Pen returns the tool in hand, with the tile that is chosen for the level in front.
func (f *Feature) Pen() edit.Pen {
	pen := f.pen
	pen.Tile = f.levels.Active().tile
	return pen
}

// PickTool takes up a tool, and cancels what the last one was doing.
func (f *Feature) PickTool(tool edit.Tool) {
	f.pen.Tool, f.movesCamera = tool, false
	f.edits().Cancel()
}

// PickStamp takes up the stamp tool with a clip. It drops the selection, which the next keys would otherwise act on.
func (f *Feature) PickStamp(clip *edit.Clip) {
	f.host.ShowGrid()
	f.PickTool(edit.Stamp)
	f.pen.Clip = clip
	f.Deselect()
}

// pickTile also takes up the brush, unless the tool in hand paints tiles.
func (f *Feature) pickTile(tile model.Tile) {
	f.levels.Active().tile = tile
	switch f.pen.Tool {
	case edit.Eraser, edit.Room, edit.Picker, edit.Select, edit.Wand, edit.Stamp:
		f.PickTool(edit.Brush)
	default:
		f.PickTool(f.pen.Tool)
	}
}

// tilePicked takes a click on the palette, or with the picker.
func (f *Feature) tilePicked(tile model.Tile) {
	f.pickTile(tile)
	f.host.FocusLevel()
	f.host.Changed()
}

func (f *Feature) newPanel() fyne.CanvasObject {
	buttons := f.host.Buttons
	heading := func(text string) fyne.CanvasObject { return ui.Pad(3, 3, ui.NewHeading(text)) }
	sizeButton := func(id command.ID, icon fyne.Resource) fyne.CanvasObject {
		return buttons.New(id, ui.ButtonProps{Icon: icon, Weight: ui.Plain})
	}
	f.palette, f.penSize = newPalette(f.host.Hints, &f.host.Commands.Keymap, f.tilePicked), ui.NewText("")
	tiles := ui.Column(4, f.palette.object, buttons.New(f.needs.BonusTiles, ui.ButtonProps{Label: "Doors, enemies…", Weight: ui.Plain}))
	brush := ui.Column(4, heading("Brush"),
		ui.Sides(sizeButton(smallerBrush, theme.ContentRemoveIcon()), container.NewCenter(f.penSize), sizeButton(largerBrush, theme.ContentAddIcon())),
		buttons.Labelled(filledShapes, "Filled shapes"), ui.Space(0, 2), heading("Mirror"),
		container.NewGridWithColumns(2, buttons.Labelled(mirrorAcross, "Left/right"), buttons.Labelled(mirrorDown, "Up/down")))
	return ui.Ends(nil, ui.NewVScroll(ui.Pad(8, 6, tiles)), ui.Column(0, ui.Divider(), ui.Pad(8, 6, brush)))
}
