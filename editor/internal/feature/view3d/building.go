package view3d

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/internal/drawing"
	"cubber/model"
	"cubber/model/edit"
)

// builder is the window while building: the camera fills it, and the grid is a small inset.
type builder struct {
	usual, large                                fyne.CanvasObject
	back                                        *ui.Button
	both                                        *fyne.Container
	gridSlot, previewSlot, largeSlot, insetSlot *fyne.Container
}

// Over returns what shows the usual part of the window or, while building, the large 3D view in its place.
func (f *Feature) Over(usual fyne.CanvasObject) fyne.CanvasObject {
	f.usual, f.largeSlot, f.insetSlot = usual, container.NewStack(), container.NewStack()
	f.back = f.host.Hints.Button(ui.ButtonProps{Weight: ui.Plain}, f.ShowGrid)
	inset := container.NewStack(ui.NewFill(ui.Rule), ui.Pad(1, 1, ui.AtLeast(280, 200, f.insetSlot)))
	f.large = container.NewStack(f.largeSlot, ui.Pad(10, 10, ui.Column(0,
		ui.Row(0, layout.NewSpacer(), f.back), layout.NewSpacer(), ui.Row(0, layout.NewSpacer(), inset))))
	f.large.Hide()
	f.both = container.NewStack(usual, f.large)
	return f.both
}

// Building reports whether the 3D view fills the window.
func (f *Feature) Building() bool { return f.building }

// ShowGrid ends building.
func (f *Feature) ShowGrid() { f.Cancel() }

// Cancel implements feature.Feature.
func (f *Feature) Cancel() bool {
	was := f.building
	if was {
		f.setBuilding(false)
	}
	return was
}

func (f *Feature) setBuilding(on bool) {
	f.building, f.camera.OnClick = on, nil
	f.host.Doc().Edits.Cancel()
	if on {
		f.camera.OnClick = f.click
		f.host.Say("Click to place the chosen tile. Right-click to remove a tile.")
	}
	f.host.Changed() // A view can take the keyboard only once it shows.
	f.host.FocusLevel()
}

func (f *Feature) renderBuilder() {
	f.back.SetLabel(f.host.Commands.Keymap.WithKey("Back to the grid", command.Cancel))
	if f.large.Visible() == f.building {
		return
	}
	f.grid.SetInset(f.building)
	f.gridSlot.Objects, f.insetSlot.Objects = f.insetSlot.Objects, f.gridSlot.Objects
	f.previewSlot.Objects, f.largeSlot.Objects = f.largeSlot.Objects, f.previewSlot.Objects
	ui.SetVisible(f.usual, !f.building)
	ui.SetVisible(f.large, f.building)
	f.both.Refresh()
}

// click places the chosen tile in front of what was clicked, or removes that.
func (f *Feature) click(hit, before model.Cell, secondary bool) {
	edits, pen, at := f.host.Doc().Edits, f.pen(), before
	pen.Size = 1
	switch role := edits.Level().Legend().Role(pen.Tile); {
	case secondary || pen.Tool == edit.Eraser:
		pen.Tool, at = edit.Eraser, hit
	case role == model.Floor || role == model.Void:
		pen.Tool, at = edit.Brush, hit
	case role == model.Wall && at == f.cameras.Active().pose.Cell():
		f.host.Say("You are standing there. Step back first.")
		return
	default:
		pen.Tool = edit.Brush
	}
	edits.Press(pen, at, edit.Modifiers{})
	f.releaseWithWallsBehind(pen.Tool.String())
	f.host.Changed()
}

// releaseWithWallsBehind ends an edit, and keeps the map closed in the same undo step.
func (f *Feature) releaseWithWallsBehind(label string) {
	edits := f.host.Doc().Edits
	closed, shift := drawing.WithWallsBehind(edits.Settled(), edits.Level())
	if closed == edits.Level() {
		edits.Release()
		return
	}
	edits.Apply(label, closed)
	camera := f.cameras.Active() // It moves with the cells, so that the picture stays.
	camera.pose.X, camera.pose.Y = camera.pose.X+float64(shift.X), camera.pose.Y+float64(shift.Y)
	camera.start.Cell = model.Cell(image.Point(camera.start.Cell).Add(shift))
	f.host.Say("That was an outer wall, so Cubber has put a new wall behind it.")
}
