// Package mapsize is the commands that change the size or the direction of the whole map.
package mapsize

import (
	"context"
	"errors"
	"image"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/edit"
)

// Resize is the command that has a button elsewhere.
const Resize command.ID = "map.resize"

// Add adds the commands.
func Add(host *feature.Host, g *grid.Widget) {
	type box = image.Rectangle
	w := host.Workspace
	atCursor := func(id command.ID, label string, keys []command.Key, change func(*model.Level, box) (*model.Level, error)) *command.Command {
		return &command.Command{ID: id, Label: label, Keys: keys, Hint: "Works at the selection, or at the last cell that you pointed at.", Run: func() {
			cells := host.Doc().Edits.Selection().Bounds()
			if cell, _ := g.Target(); cells.Empty() {
				cells = image.Rect(cell.X, cell.Y, cell.X+1, cell.Y+1)
			}
			w.Transform(label, false, func(_ context.Context, level *model.Level) (*model.Level, error) {
				if level.Height() == 0 {
					return nil, errors.New("this level has no map yet. Use Map > Resize to make one")
				}
				return change(level, cells)
			})
		}}
	}
	turning := func(id command.ID, label string, how edit.Turn) *command.Command {
		return &command.Command{ID: id, Label: label, Run: func() {
			w.Transform(label, false, workspace.Infallible(func(l *model.Level) *model.Level { return edit.TurnMap(l, how) }))
		}}
	}
	host.Commands.Add(command.MapSize,
		&command.Command{ID: Resize, Label: "Resize…", Keys: command.Ctrl(fyne.KeyR), Icon: assets.IconResize,
			Run: func() { showResize(host, forms.MapReplacer(host, g, "Resize")) }},
		&command.Command{ID: "map.crop", Label: "Crop to content", Hint: "Removes unused rows and columns around the map.",
			Run: func() { w.Transform("Crop", true, workspace.Infallible(edit.Crop)) }},
		command.Submenu("Rows and columns",
			atCursor("map.row-above", "Insert a row above", command.Ctrl(fyne.KeyI),
				func(l *model.Level, b box) (*model.Level, error) { return edit.InsertRow(l, b.Min.Y) }),
			atCursor("map.row-below", "Insert a row below", nil,
				func(l *model.Level, b box) (*model.Level, error) { return edit.InsertRow(l, b.Max.Y) }),
			atCursor("map.column-left", "Insert a column left", command.CtrlShift(fyne.KeyI),
				func(l *model.Level, b box) (*model.Level, error) { return edit.InsertColumn(l, b.Min.X) }),
			atCursor("map.column-right", "Insert a column right", nil,
				func(l *model.Level, b box) (*model.Level, error) { return edit.InsertColumn(l, b.Max.X) }),
			atCursor("map.delete-rows", "Delete rows", command.Ctrl(fyne.KeyD),
				func(l *model.Level, b box) (*model.Level, error) { return edit.DeleteRows(l, b.Min.Y, b.Max.Y) }),
			atCursor("map.delete-columns", "Delete columns", command.CtrlShift(fyne.KeyD),
				func(l *model.Level, b box) (*model.Level, error) { return edit.DeleteColumns(l, b.Min.X, b.Max.X) })),
		command.Submenu("Turn the map",
			turning("map.flip-across", "Flip the map horizontally", edit.FlipAcross),
			turning("map.flip-down", "Flip the map vertically", edit.FlipDown),
			turning("map.rotate", "Rotate the map", edit.Rotate)))
}
