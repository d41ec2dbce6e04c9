package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/camera"
	"cubber/editor/internal/command"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/panel"
	"cubber/editor/internal/scene"
	"cubber/editor/internal/ui"
	"cubber/model"
)

// views are the parts of the window.
type views struct {
	content *fyne.Container
	hints   *ui.Hints
	toast   *ui.Toast
	buttons map[*ui.Button]*command.Command

	grid             *grid.Widget
	minimap          *grid.Minimap
	camera           *camera.Widget
	palette          *panel.Palette
	strip            *panel.Tabs
	badges           *panel.Badges
	pages, leftPages *panel.Pages
	scene            *scene.Form
	problems         *panel.Problems
	text             *panel.FileText

	split                        *container.Split
	gridSlot, cameraSlot         *fyne.Container // where the two are, but for building in 3D
	builder                      builder
	left, tilesPage, overview    fyne.CanvasObject
	problemsTab, zoom, mandatory *ui.Button
	penSize, place               *ui.Text
}

func (e *editor) buildViews() {
	e.hints, e.toast, e.buttons = ui.NewHints(e.post), ui.NewToast(e.post), map[*ui.Button]*command.Command{}
	e.buildGrid()
	e.buildCamera()
	e.strip = panel.NewTabs(e.hints)
	e.strip.OnSelect = func(i int) { e.activate(e.tabs[i]) }
	e.strip.OnClose = func(i int) { e.closeTab(e.tabs[i]) }

	e.split = container.NewHSplit(ui.Ends(ui.Column(0, e.strip.Object, e.newOffer()), e.gridSlot, nil), e.sidePanel())
	if e.split.Offset = e.prefs.PanelSplit; e.split.Offset <= 0 || e.split.Offset > 1 {
		e.split.Offset = 0.67
	}
	e.toast.Width = func() float32 {
		if e.building {
			return e.toast.Layer.Size().Width
		}
		return e.gridSlot.Size().Width
	}
	middle := container.NewStack(e.split, e.newBuilder(), e.toast.Layer)
	e.content = container.NewStack(ui.Ends(
		ui.Column(0, e.toolbar(), ui.Divider()),
		ui.Flush(ui.Row(0, e.leftPanel(), ui.Divider()), middle, nil),
		ui.Column(0, ui.Divider(), e.statusBar()),
	), e.hints.Layer)
}

func (e *editor) buildGrid() {
	e.grid = grid.New()
	e.grid.OnEdit, e.grid.OnPick, e.grid.OnPress = e.edited, e.pickTile, e.claimPress
	e.grid.OnLook, e.grid.OnKey, e.grid.OnCamera = e.displayLook, e.runKey, e.moveCamera
	e.minimap = grid.NewMinimap(e.grid)
	e.gridSlot = container.NewStack(e.grid)
}

func (e *editor) buildCamera() {
	e.camera = camera.New()
	e.camera.OnMoved, e.camera.OnKey = e.moveCamera, e.runKey
	e.camera.OnHover = func(cell model.Cell, ok bool) {
		if ok {
			e.grid.SetPointed(&cell)
		} else {
			e.grid.SetPointed(nil)
		}
	}
	e.cameraSlot = container.NewStack(e.camera)
}

// button returns a button for a command. With a label it shows that, else only the icon.
func (e *editor) button(name, label string, weight ui.Weight) *ui.Button {
	c := e.commands.Find(name)
	face := ui.ButtonProps{Label: label, Weight: weight, Hint: c.Tip()}
	if c.Icon != "" {
		face.Icon = ui.Icon(c.Icon)
		if label == "" {
			face.Side = 22
		}
	}
	button := e.hints.Button(face, func() { e.run(c) })
	e.buttons[button] = c
	return button
}

// iconButton is button with one of Fyne's icons, for the few that Cubber's family lacks.
func (e *editor) iconButton(name string, icon fyne.Resource, weight ui.Weight) *ui.Button {
	button := e.button(name, "", weight)
	button.Change(func(f *ui.ButtonProps) { f.Icon, f.Side = icon, 18 })
	return button
}

func (e *editor) toolbar() fyne.CanvasObject {
	bar := ui.Row(3)
	for i, group := range [][]string{
		{"New", "Open", "Save"}, {"Undo", "Redo"},
		{"Brush", "Eraser", "Fill", "Line", "Rectangle", "Ellipse", "Room"}, {"Picker", "Select", "Wand"}, {"Resize"},
	} {
		if i > 0 {
			bar.Add(ui.Pad(6, 5, ui.Divider()))
		}
		for _, name := range group {
			bar.Add(e.button(name, "", ui.Flat))
		}
	}
	bar.Add(layout.NewSpacer())
	bar.Add(ui.Row(8, e.button("Generate a level", "Generate", ui.Plain), e.button("Export", "Export", ui.Plain),
		ui.AtLeast(88, 0, e.button("Play", "Play", ui.Primary))))
	return ui.Pad(8, 5, bar)
}

func (e *editor) leftPanel() fyne.CanvasObject {
	e.palette = panel.NewPalette(e.hints)
	e.palette.OnPick = e.pickTile
	e.penSize = ui.NewText("")
	heading := func(text string) fyne.CanvasObject { return ui.Pad(3, 3, ui.NewHeading(text)) }
	pair := func(a, b fyne.CanvasObject) fyne.CanvasObject { return container.NewGridWithColumns(2, a, b) }
	tiles := ui.Column(4, e.palette.Object, e.button("Own tiles", "Doors, enemies…", ui.Flat))
	pen := ui.Column(4, heading("Brush"),
		ui.Sides(e.iconButton("Smaller brush", theme.ContentRemoveIcon(), ui.Plain), container.NewCenter(e.penSize),
			e.iconButton("Larger brush", theme.ContentAddIcon(), ui.Plain)),
		e.button("Filled shapes", "Filled shapes", ui.Plain), ui.Space(0, 2), heading("Mirror"),
		pair(e.button("Mirror across", "Across", ui.Plain), e.button("Mirror down", "Down", ui.Plain)))
	e.overview = ui.Pad(8, 8, e.minimap)
	e.tilesPage = ui.Ends(nil, container.NewVScroll(ui.Pad(8, 6, tiles)), ui.Column(0, ui.Divider(), ui.Pad(8, 6, pen)))
	e.leftPages = panel.NewPages()
	e.leftPages.OnSwitch = e.display
	e.leftPages.Add("Tiles", e.tilesPage)
	e.leftPages.Add("Maps", e.newMapsPanel())
	e.left = ui.Ends(nil, e.leftPages.Object, e.overview)
	return ui.AtLeast(172, 0, e.left)
}

func (e *editor) sidePanel() fyne.CanvasObject {
	e.scene = scene.NewForm(e.hints, e.dialogs)
	e.scene.OnSet, e.scene.OnBrowse, e.scene.OnAdapt = e.setScene, e.browseTexture, e.adaptTexture
	e.scene.OnAbandon = e.abandonScene
	e.problems = panel.NewProblems(e.hints)
	e.problems.OnGo, e.problems.OnFix, e.problems.OnPreview = e.goToProblem, e.fix, e.previewFix
	e.text = panel.NewFileText()

	e.pages = panel.NewPages()
	e.pages.OnSwitch = e.display
	e.pages.Add("Scene", e.scene.Object)
	e.problemsTab = e.pages.Add("Problems", e.problems.Object)
	e.pages.Add("Route", e.newRoutePanel())
	e.pages.Add("Text", e.text.Object)
	e.pages.Add("Game", e.newGamePanel())

	corner := ui.Pad(6, 6, ui.Column(0, ui.Row(4, layout.NewSpacer(),
		e.iconButton("Camera to the player", theme.AccountIcon(), ui.Plain), e.iconButton("Build in 3D", theme.ViewFullScreenIcon(), ui.Plain))))
	return ui.AtLeast(344, 0, container.New(previewOnTop{}, container.NewStack(e.cameraSlot, corner), e.pages.Object))
}

// previewOnTop gives its first object the shape of a screen, and the second one the rest.
type previewOnTop struct{}

func (previewOnTop) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().AddWidthHeight(0, 200)
}

func (previewOnTop) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	height := float32(int(max(objects[0].MinSize().Height, min(size.Width*5/8, size.Height/2))))
	objects[0].Resize(fyne.NewSize(size.Width, height))
	objects[1].Move(fyne.NewPos(0, height))
	objects[1].Resize(size.SubtractWidthHeight(0, height))
}

func (e *editor) statusBar() fyne.CanvasObject {
	e.badges = panel.NewBadges(e.hints)
	e.badges.OnTap = e.goToBadge
	e.place = ui.NewText("").In(ui.Muted)
	e.zoom = e.button("Actual size", "100 %", ui.Flat)
	small := func(name string) *ui.Button {
		button := e.button(name, "", ui.Flat)
		button.Change(func(f *ui.ButtonProps) { f.Side = 18 })
		return button
	}
	// The text's width changes with every cell, which must not lay out the window again.
	e.mandatory = e.button("Judge by the mandatory rules", "Mandatory only", ui.Plain)
	return ui.Pad(6, 3, ui.Sides(ui.Row(8, e.badges.Object, e.mandatory), container.New(rightAligned{}, e.place),
		ui.Row(0, small("Zoom out"), ui.AtLeast(62, 0, e.zoom), small("Zoom in"), small("Fit the map"))))
}

// rightAligned puts its object at the right, in a fixed least width.
type rightAligned struct{}

func (rightAligned) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(120, 0) }

func (rightAligned) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := objects[0].MinSize().Width
	objects[0].Resize(fyne.NewSize(width, size.Height))
	objects[0].Move(fyne.NewPos(max(0, size.Width-width-8), 0))
}
