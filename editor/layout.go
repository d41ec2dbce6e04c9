package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/camera"
	"cubber/editor/internal/command"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/kit"
	"cubber/editor/internal/panel"
	"cubber/editor/internal/scene"
	"cubber/model"
)

// views are the parts of the window.
type views struct {
	content *fyne.Container
	hints   *kit.Hints
	toast   *kit.Toast
	buttons map[*kit.Button]*command.Command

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
	problemsTab, zoom, mandatory *kit.Button
	penSize, place               *kit.Text
}

func (e *editor) buildViews() {
	e.hints, e.toast, e.buttons = kit.NewHints(e.post), kit.NewToast(e.post), map[*kit.Button]*command.Command{}
	e.buildGrid()
	e.buildCamera()
	e.strip = panel.NewTabs(e.hints)
	e.strip.OnSelect = func(i int) { e.activate(e.tabs[i]) }
	e.strip.OnClose = func(i int) { e.closeTab(e.tabs[i]) }

	e.split = container.NewHSplit(kit.Ends(kit.Column(0, e.strip.Object, e.newOffer()), e.gridSlot, nil), e.sidePanel())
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
	e.content = container.NewStack(kit.Ends(
		kit.Column(0, e.toolbar(), kit.Divider()),
		kit.Flush(kit.Row(0, e.leftPanel(), kit.Divider()), middle, nil),
		kit.Column(0, kit.Divider(), e.statusBar()),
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
func (e *editor) button(name, label string, weight kit.Weight) *kit.Button {
	c := e.commands.Find(name)
	face := kit.Face{Label: label, Weight: weight, Hint: c.Tip()}
	if c.Icon != "" {
		face.Icon = kit.Icon(c.Icon)
		if label == "" {
			face.Side = 22
		}
	}
	button := e.hints.Button(face, func() { e.run(c) })
	e.buttons[button] = c
	return button
}

// iconButton is button with one of Fyne's icons, for the few that Cubber's family lacks.
func (e *editor) iconButton(name string, icon fyne.Resource, weight kit.Weight) *kit.Button {
	button := e.button(name, "", weight)
	button.Change(func(f *kit.Face) { f.Icon, f.Side = icon, 18 })
	return button
}

func (e *editor) toolbar() fyne.CanvasObject {
	bar := kit.Row(3)
	for i, group := range [][]string{
		{"New", "Open", "Save"}, {"Undo", "Redo"},
		{"Brush", "Eraser", "Fill", "Line", "Rectangle", "Ellipse", "Room"}, {"Picker", "Select", "Wand"}, {"Resize"},
	} {
		if i > 0 {
			bar.Add(kit.Pad(6, 5, kit.Divider()))
		}
		for _, name := range group {
			bar.Add(e.button(name, "", kit.Flat))
		}
	}
	bar.Add(layout.NewSpacer())
	bar.Add(kit.Row(8, e.button("Generate a level", "Generate", kit.Plain), e.button("Export", "Export", kit.Plain),
		kit.AtLeast(88, 0, e.button("Play", "Play", kit.Primary))))
	return kit.Pad(8, 5, bar)
}

func (e *editor) leftPanel() fyne.CanvasObject {
	e.palette = panel.NewPalette(e.hints)
	e.palette.OnPick = e.pickTile
	e.penSize = kit.NewText("")
	heading := func(text string) fyne.CanvasObject { return kit.Pad(3, 3, kit.NewHeading(text)) }
	pair := func(a, b fyne.CanvasObject) fyne.CanvasObject { return container.NewGridWithColumns(2, a, b) }
	tiles := kit.Column(4, e.palette.Object, e.button("Own tiles", "Doors, enemies…", kit.Flat))
	pen := kit.Column(4, heading("Brush"),
		kit.Sides(e.iconButton("Smaller brush", theme.ContentRemoveIcon(), kit.Plain), container.NewCenter(e.penSize),
			e.iconButton("Larger brush", theme.ContentAddIcon(), kit.Plain)),
		e.button("Filled shapes", "Filled shapes", kit.Plain), kit.Space(0, 2), heading("Mirror"),
		pair(e.button("Mirror across", "Across", kit.Plain), e.button("Mirror down", "Down", kit.Plain)))
	e.overview = kit.Pad(8, 8, e.minimap)
	e.tilesPage = kit.Ends(nil, container.NewVScroll(kit.Pad(8, 6, tiles)), kit.Column(0, kit.Divider(), kit.Pad(8, 6, pen)))
	e.leftPages = panel.NewPages()
	e.leftPages.OnSwitch = e.display
	e.leftPages.Add("Tiles", e.tilesPage)
	e.leftPages.Add("Maps", e.newMapsPanel())
	e.left = kit.Ends(nil, e.leftPages.Object, e.overview)
	return kit.AtLeast(172, 0, e.left)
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

	corner := kit.Pad(6, 6, kit.Column(0, kit.Row(4, layout.NewSpacer(),
		e.iconButton("Camera to the player", theme.AccountIcon(), kit.Plain), e.iconButton("Build in 3D", theme.ViewFullScreenIcon(), kit.Plain))))
	return kit.AtLeast(344, 0, container.New(previewOnTop{}, container.NewStack(e.cameraSlot, corner), e.pages.Object))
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
	e.place = kit.NewText("").In(kit.Muted)
	e.zoom = e.button("Actual size", "100 %", kit.Flat)
	small := func(name string) *kit.Button {
		button := e.button(name, "", kit.Flat)
		button.Change(func(f *kit.Face) { f.Side = 18 })
		return button
	}
	// The text's width changes with every cell, which must not lay out the window again.
	e.mandatory = e.button("Judge by the mandatory rules", "Mandatory only", kit.Plain)
	return kit.Pad(6, 3, kit.Sides(kit.Row(8, e.badges.Object, e.mandatory), container.New(rightAligned{}, e.place),
		kit.Row(0, small("Zoom out"), kit.AtLeast(62, 0, e.zoom), small("Zoom in"), small("Fit the map"))))
}

// rightAligned puts its object at the right, in a fixed least width.
type rightAligned struct{}

func (rightAligned) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(120, 0) }

func (rightAligned) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := objects[0].MinSize().Width
	objects[0].Resize(fyne.NewSize(width, size.Height))
	objects[0].Move(fyne.NewPos(max(0, size.Width-width-8), 0))
}
