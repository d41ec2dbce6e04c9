package help

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
)

// KeyGroups lists the input on the grid that is no command, and then the keys of the commands.
func KeyGroups(set *command.Set) []command.KeyGroup {
	return append([]command.KeyGroup{{Name: "On the grid", Bindings: []command.Binding{
		{Input: "Left drag", Action: "Use the tool"},
		{Input: "Right drag", Action: "Erase"},
		{Input: "Alt+click", Action: "Pick the tile"},
		{Input: "Shift+click", Action: "Line from the last cell"},
		{Input: "Shift+drag", Action: "Add to the selection"},
		{Input: command.ControlKey() + "+drag", Action: "Remove from the selection"},
		{Input: "Middle drag", Action: "Move the view"},
		{Input: "Space+drag", Action: "Move the view"},
		{Input: "Scroll", Action: "Move the view"},
		{Input: command.ControlKey() + "+scroll", Action: "Zoom at the pointer"},
		{Input: "Arrows", Action: "Move the cursor"},
		{Input: "Enter", Action: "Click at the cursor"},
		{Input: "Shift+arrows", Action: "Drag from the cursor"},
		{Input: "Tab", Action: "Go to the panels"},
		{Input: "Alt", Action: "Open the menus"},
	}}}, set.KeyGroups()...)
}

// keySheet returns the dialog that shows the groups side by side.
func keySheet(groups []command.KeyGroup) *ui.Dialog {
	const columns, width = 4, 1120
	grid := container.NewGridWithColumns(columns)
	for range columns {
		grid.Add(ui.Column(2))
	}
	for _, group := range groups {
		column := slices.MinFunc(grid.Objects, func(a, b fyne.CanvasObject) int {
			return cmp.Compare(a.MinSize().Height, b.MinSize().Height)
		}).(*fyne.Container)
		column.Add(ui.NewHeading(group.Name))
		for _, b := range group.Bindings {
			column.Add(ui.Sides(ui.AtLeast(112, 0, ui.NewText(b.Input).In(ui.Accent).Larger(-1)), ui.NewText(b.Action).Larger(-1).Cut(), nil))
		}
		column.Add(ui.Space(0, 10))
	}
	d := &ui.Dialog{Title: "Keys", Width: width, Content: grid}
	d.Button("Close", ui.Primary, nil)
	return d
}
