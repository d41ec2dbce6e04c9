package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"cubber/editor/internal/grid"
	"cubber/editor/internal/ui"
	"cubber/model"
	"cubber/model/edit"
)

// builder is the window while building in 3D: the camera fills it, and the grid is an inset.
type builder struct {
	object, cameraSlot, gridSlot *fyne.Container
	view                         grid.View
}

func (e *editor) newBuilder() fyne.CanvasObject {
	b := &e.builder
	b.cameraSlot, b.gridSlot = container.NewStack(), container.NewStack()
	back := e.hints.Button(ui.ButtonProps{Label: "Back to the grid (Esc)", Weight: ui.Plain}, e.toggleBuilding)
	inset := container.NewStack(ui.NewFill(ui.Rule), ui.Pad(1, 1, ui.AtLeast(280, 200, b.gridSlot)))
	b.object = container.NewStack(b.cameraSlot, ui.Pad(10, 10, ui.Column(0,
		ui.Row(0, layout.NewSpacer(), back), layout.NewSpacer(), ui.Row(0, layout.NewSpacer(), inset))))
	b.object.Hide()
	return b.object
}

func (e *editor) toggleBuilding() {
	b := &e.builder
	e.building, b.view, e.camera.OnClick = !e.building, grid.View{}, nil
	if e.tab.Doc.Cancel(); e.building {
		e.camera.OnClick = e.build
		e.say("A click places the chosen tile, and a right click removes one.")
	}
	e.gridSlot.Objects, b.gridSlot.Objects = b.gridSlot.Objects, e.gridSlot.Objects
	e.cameraSlot.Objects, b.cameraSlot.Objects = b.cameraSlot.Objects, e.cameraSlot.Objects
	e.edited() // first, so that the grid has the right view when it is resized
	ui.SetVisible(e.split, !e.building)
	ui.SetVisible(b.object, e.building)
	e.content.Refresh()
	e.focusCanvas()
}

// build places the chosen tile in front of what was clicked, or removes that.
func (e *editor) build(hit, before model.Cell, secondary bool) {
	doc, pen, at := e.tab.Doc, e.currentPen(), before
	pen.Size = 1
	role := doc.Level().Legend().Role(pen.Tile)
	switch {
	case secondary || pen.Tool == edit.Eraser:
		pen.Tool, at = edit.Eraser, hit
	case role == model.Floor || role == model.Void:
		pen.Tool, at = edit.Brush, hit
	case role == model.Wall && at == e.tab.camera.Cell():
		e.say("You are standing there. Step back first.")
		return
	default:
		pen.Tool = edit.Brush
	}
	doc.Press(pen, at, edit.Modifiers{})
	doc.Release()
	e.edited()
}
