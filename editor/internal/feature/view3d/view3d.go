// Package view3d is the first-person view beside the grid, and building in it.
package view3d

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/editor/internal/camera"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/workspace"
	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

const (
	cameraToStart command.ID = "view3d.to-player"
	show          command.ID = "view3d.show"
)

// Feature is the 3D view.
type Feature struct {
	feature.Base
	Preview  fyne.CanvasObject
	GridArea fyne.CanvasObject // The grid is here, except while building.
	OnResize func()            // The preview has come or gone.

	host     *feature.Host
	grid     *grid.Widget
	prefs    *prefs.Store
	putAway  *ui.Button
	added    *fyne.Container // It has the buttons of other features.
	rayCard  *rayCard
	camera   *camera.Widget
	pen      func() edit.Pen
	cameras  workspace.PerDocument[cameraState]
	building bool
	builder
}

// cameraState is where the camera stands in one level.
type cameraState struct {
	pose  model.Pose
	start document.Start // Where the player was when the camera last moved to it.
}

// New returns the view, and adds its commands. onKey gets the keys that are not for walking.
func New(host *feature.Host, g *grid.Widget, store *prefs.Store, pen func() edit.Pen, onKey func(*fyne.KeyEvent)) *Feature {
	f := &Feature{host: host, grid: g, prefs: store, camera: camera.New(), pen: pen, cameras: workspace.Track[cameraState](host.Workspace)}
	host.Workspace.On(workspace.Added, f.moveToStart)
	g.OnCamera, f.camera.OnMoved, f.camera.OnKey = f.MoveTo, f.MoveTo, onKey
	f.rayCard, f.camera.OnRay = newRayCard(), f.showRay
	f.camera.OnHover = func(cell model.Cell, ok bool) {
		if ok {
			g.SetPointed(&cell)
		} else {
			g.SetPointed(nil)
		}
	}
	host.Commands.Add(command.ViewPreview,
		&command.Command{ID: command.Build, Label: "Build in 3D", Hint: "Makes the 3D view large. There you click to place and remove tiles.",
			Keys: command.Bare(fyne.KeyF3), Run: func() { f.setBuilding(!f.building) }, Checked: f.Building, Enabled: f.Wanted},
		&command.Command{ID: "view3d.walk", Label: "Walk in the 3D view", Keys: command.Bare(fyne.KeyF4), Run: func() { host.Canvas.Focus(f.camera) }, Enabled: f.Wanted},
		&command.Command{ID: cameraToStart, Label: "Camera to the player", Keys: command.Bare(fyne.KeyHome), Run: func() { f.moveToStart(host.Doc()) }},
		&command.Command{ID: "view3d.ray", Label: "Ray under the pointer", Hint: "Point at the 3D view to see that column's ray on the grid, with its numbers.",
			Checked: func() bool { return !store.HideRay }, Run: f.toggleRay, Enabled: f.Wanted},
		&command.Command{ID: show, Label: "3D view for so_long", Hint: "Shows or hides the 3D view and the Scene panel while you edit a .ber.",
			Checked: func() bool { return !store.Hide3D }, Run: f.toggleWanted})

	f.putAway = host.Hints.Button(ui.ButtonProps{Icon: theme.CancelIcon(), Weight: ui.Plain, Hint: "Hide the 3D view. You do not need it for so_long."}, func() {
		f.toggleWanted()
		host.Say("To bring it back, use View > 3D view for so_long.")
		host.Changed()
	})
	f.gridSlot, f.previewSlot, f.added = container.NewStack(g), container.NewStack(f.camera), ui.Row(4)
	f.GridArea = container.NewStack(f.gridSlot, f.rayCard.layer)
	f.Preview = container.NewStack(f.previewSlot, ui.Pad(6, 6, ui.Column(0, ui.Row(4, layout.NewSpacer(),
		f.added, f.button(cameraToStart, theme.AccountIcon()), f.button(command.Build, theme.ViewFullScreenIcon()), f.putAway))))
	return f
}

func (f *Feature) button(id command.ID, icon fyne.Resource) *ui.Button {
	return f.host.Buttons.New(id, ui.ButtonProps{Icon: icon, Weight: ui.Plain})
}

// AddButton puts another feature's command on the 3D view.
func (f *Feature) AddButton(id command.ID, icon fyne.Resource) { f.added.Add(f.button(id, icon)) }

// Wanted reports whether the level in front has a 3D view. A so_long user may have put it away.
func (f *Feature) Wanted() bool { return !f.prefs.Hide3D || f.host.Doc().Level().Format == model.Cub }

func (f *Feature) toggleWanted() {
	f.prefs.Hide3D = !f.prefs.Hide3D
	f.prefs.Save()
}

func (f *Feature) toggleRay() {
	f.prefs.HideRay = !f.prefs.HideRay
	f.prefs.Save()
}

// Update takes the camera along when the player is placed.
func (f *Feature) Update() {
	if !f.Wanted() {
		f.ShowGrid()
	}
	start, last := f.host.Doc().Start(), f.cameras.Active().start
	if start.Exists && (start.Cell != last.Cell || start.Tile != last.Tile) {
		f.moveToStart(f.host.Doc())
	}
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	f.camera.Display(f.host.Doc().Level(), f.host.Doc().Art())
	f.camera.UseKeys(&f.host.Commands.Keymap)
	f.renderPose()
	f.camera.ShowRay(f.Wanted() && !f.building && !f.prefs.HideRay)
	f.renderBuilder()
	if isBer := f.host.Doc().Level().Format == model.Ber; isBer != f.putAway.Visible() {
		ui.SetVisible(f.putAway, isBer)
		f.Preview.Refresh() // The other buttons close the gap.
	}
	f.grid.HidesCamera = !f.Wanted()
	if f.Preview.Visible() != f.Wanted() {
		ui.SetVisible(f.Preview, f.Wanted())
		f.OnResize()
	}
}

func (f *Feature) renderPose() {
	f.camera.SetPose(f.cameras.Active().pose)
	f.grid.SetCamera(f.cameras.Active().pose)
}

// MainView returns the view that the level is edited in.
func (f *Feature) MainView() fyne.Focusable {
	if f.building {
		return f.camera
	}
	return f.grid
}

// Walking reports whether the 3D view has the keyboard.
func (f *Feature) Walking() bool { return f.host.Canvas.Focused() == f.camera }

// Pose returns where the camera stands and looks in the level in front.
func (f *Feature) Pose() model.Pose { return f.cameras.Active().pose }

// Seen returns what the 3D view shows, and how large it is.
func (f *Feature) Seen() (preview.View, fyne.Size) {
	return f.camera.Seen(), f.camera.Size().Max(f.camera.MinSize())
}

// Walker returns the camera's cell, and whether the user is walking with it.
func (f *Feature) Walker() (model.Cell, bool) { return f.cameras.Active().pose.Cell(), f.Walking() }

// MoveTo puts the camera somewhere. It runs for every frame of a walk, and nothing but the two views depends on the pose.
func (f *Feature) MoveTo(pose model.Pose) {
	f.cameras.Active().pose = pose
	f.renderPose()
}

func (f *Feature) moveToStart(doc *document.Document) {
	state, level := f.cameras.Of(doc), doc.Level()
	state.start = doc.Start()
	state.pose = model.PoseAt(state.start.Cell, state.start.Facing)
	if !state.start.Exists {
		state.pose = model.PoseAt(model.Cell{X: level.Width / 2, Y: max(0, level.Height()-2)}, model.North)
	}
}
