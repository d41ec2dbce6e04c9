package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/feature/editing"
	"cubber/editor/internal/feature/exports"
	"cubber/editor/internal/feature/files"
	"cubber/editor/internal/feature/gamerun"
	"cubber/editor/internal/feature/generating"
	"cubber/editor/internal/feature/mapsize"
	"cubber/editor/internal/feature/playing"
	"cubber/editor/internal/feature/rehearsing"
	"cubber/editor/internal/ui"
)

// frame holds the features' widgets in their places.
type frame struct {
	content          *fyne.Container
	leftSplit, split *container.Split
}

func (e *editor) layOut() {
	middle := ui.Ends(ui.Column(0, e.tabs.Strip, e.settings.Offer), e.view3d.GridArea, nil)
	right := container.New(previewOnTop{}, e.view3d.Preview, e.rightPages.Object)
	e.split = container.NewHSplit(middle, ui.AtLeast(344, 0, right))
	e.split.Offset = cmp.Or(e.prefs.PanelSplit, 0.67)
	left := ui.Ends(nil, e.leftPages.Object, e.viewing.Overview)
	e.settings.OnResize, e.viewing.OnResize, e.view3d.OnResize = middle.Refresh, left.Refresh, right.Refresh

	toast := e.prompter.Toast
	toast.Width = func() float32 {
		if e.view3d.Building() || e.Tabs.Front() != nil {
			return toast.Layer.Size().Width
		}
		return middle.Size().Width
	}
	statusBar := ui.Pad(6, 3, ui.Sides(ui.Row(8, e.problems.Badges, e.settings.RulesSwitch), e.viewing.Position, e.viewing.Zoom))
	leftPane, bottom := ui.AtLeast(feature.LeftPanelWidth, 0, left), ui.Column(0, ui.Divider(), container.NewHScroll(statusBar))
	e.leftSplit = container.NewHSplit(leftPane, container.NewStack(e.tabs.Over(e.view3d.Over(e.split), leftPane, bottom), toast.Layer))
	e.leftSplit.Offset = e.prefs.LeftSplit
	// The bars scroll, so that the window can be as narrow as half a screen.
	usual := ui.Ends(ui.Column(0, container.NewHScroll(e.toolbar()), ui.Divider()), e.leftSplit, bottom)
	e.tabs.OnResize = usual.Refresh
	e.content = container.NewStack(e.welcome.Over(usual), e.Hints.Layer)
}

func (e *editor) toolbar() fyne.CanvasObject {
	bar := ui.Row(3)
	for i, group := range [][]command.ID{
		{files.New, files.Open, feature.Save}, {feature.Undo, feature.Redo}, editing.PaintTools(), editing.OtherTools(), {mapsize.Resize},
	} {
		if i > 0 {
			bar.Add(ui.Pad(6, 5, ui.Divider()))
		}
		for _, id := range group {
			bar.Add(e.Buttons.New(id, ui.ButtonProps{Side: 22}))
		}
	}
	bar.Add(layout.NewSpacer())
	bar.Add(ui.Row(8, e.Buttons.Labelled(generating.Generate, "Generate"), e.Buttons.Labelled(exports.Export, "Export"),
		e.Buttons.New(gamerun.Run, ui.ButtonProps{Label: "Run my game", Icon: theme.ComputerIcon(), Weight: ui.Plain}),
		e.Buttons.New(rehearsing.Rehearse, ui.ButtonProps{Label: "Rehearse", Icon: theme.ConfirmIcon(), Weight: ui.Plain}),
		ui.AtLeast(88, 0, e.Buttons.New(playing.Play, ui.ButtonProps{Label: "Play", Weight: ui.Primary}))))
	return ui.Pad(8, 5, bar)
}

func (e *editor) savedSize() fyne.Size {
	if size := fyne.NewSize(e.prefs.WindowWidth, e.prefs.WindowHeight); min(size.Width, size.Height) >= 300 && max(size.Width, size.Height) <= 8192 {
		return size
	}
	return fyne.NewSize(1260, 690) // With its frame, this fits a 1280×720 screen.
}

func (e *editor) saveSize() {
	e.prefs.LeftSplit, e.prefs.PanelSplit = e.leftSplit.Offset, e.split.Offset
	e.prefs.WindowWidth, e.prefs.WindowHeight = e.Canvas.Size().Components()
	e.prefs.Save()
}

// previewOnTop gives its first object the shape of a screen, and the second one the rest.
type previewOnTop struct{}

func (previewOnTop) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().AddWidthHeight(0, 200)
}

func (previewOnTop) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	height := float32(int(max(objects[0].MinSize().Height, min(size.Width*5/8, size.Height/2))))
	objects[0].Resize(fyne.NewSize(size.Width, height))
	if !objects[0].Visible() {
		height = 0
	}
	objects[1].Move(fyne.NewPos(0, height))
	objects[1].Resize(size.SubtractWidthHeight(0, height))
}
