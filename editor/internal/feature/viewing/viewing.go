// Package viewing is how the grid is looked at: the zoom, the overview, the pointer's position, the lines and the theme.
package viewing

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/ui"
)

// Feature is the viewing.
type Feature struct {
	feature.Base
	Overview, Position, Zoom fyne.CanvasObject
	OnResize                 func() // The overview has come or gone.

	host     *feature.Host
	grid     *grid.Widget
	minimap  *grid.Minimap
	position *ui.Text
	percent  *ui.Button
}

// New returns the feature, and adds its commands.
func New(host *feature.Host, g *grid.Widget, store *prefs.Store, settings fyne.Settings) *Feature {
	f := &Feature{host: host, grid: g, minimap: grid.NewMinimap(g), position: ui.NewText("").In(ui.Muted)}
	g.OnLook = f.Render // The pointer moves too often for every feature to render.
	g.GridLines = !store.HideGridLines
	host.Commands.Add(command.ViewZoom,
		&command.Command{ID: feature.ZoomIn, Label: "Zoom in", Icon: assets.IconZoomIn, Run: func() { g.ZoomBy(1) },
			Keys: command.Ctrl(fyne.KeyPlus)},
		&command.Command{ID: feature.ZoomOut, Label: "Zoom out", Keys: command.Ctrl(fyne.KeyMinus), Icon: assets.IconZoomOut, Run: func() { g.ZoomBy(-1) }},
		&command.Command{ID: feature.ActualSize, Label: "Actual size", Keys: command.Ctrl(fyne.Key0), Run: func() { g.SetZoom(1) }},
		&command.Command{ID: feature.ShowAll, Label: "Show the whole map", Hint: "Fits the map in the window.", Keys: command.Ctrl(fyne.KeyF, fyne.KeySlash), Icon: assets.IconFit, Run: g.Fit})
	host.Commands.Add(command.ViewOverlays,
		&command.Command{ID: "view.grid-lines", Label: "Grid lines", Keys: command.Bare(fyne.KeyG), Checked: func() bool { return !store.HideGridLines }, Run: func() {
			store.HideGridLines = !store.HideGridLines
			store.Save()
			g.GridLines = !store.HideGridLines
		}})
	isLight := func() bool { return store.Theme == prefs.Light }
	host.Commands.Add(command.ViewTheme,
		&command.Command{ID: "view.theme", Label: "Light theme", AnyTab: true, Hint: "Switches between light and dark colours.", Checked: isLight, Run: func() {
			store.Theme = map[bool]prefs.Theme{true: prefs.Dark, false: prefs.Light}[isLight()]
			store.Save()
			settings.SetTheme(ui.Theme{Light: isLight()})
		}})

	button := func(id command.ID) *ui.Button { return host.Buttons.New(id, ui.ButtonProps{}) }
	f.percent = host.Buttons.New(feature.ActualSize, ui.ButtonProps{Label: "100 %"})
	f.Overview, f.Position = ui.Pad(8, 8, f.minimap), container.New(rightAligned{}, f.position)
	f.Zoom = ui.Row(0, button(feature.ZoomOut), ui.AtLeast(62, 0, f.percent), button(feature.ZoomIn), button(feature.ShowAll))
	return f
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	level, percent := f.host.Doc().Level(), 100*f.grid.Zoom()
	var parts []string
	if size := f.host.Doc().Edits.Selection().Bounds().Size(); size.X > 0 {
		parts = append(parts, fmt.Sprintf("%d×%d selected", size.X, size.Y))
	}
	if cell, live := f.grid.Target(); live {
		parts = append(parts, cell.String())
	}
	f.position.Set(strings.Join(append(parts, fmt.Sprintf("%d×%d", level.Width, level.Height())), "      "))
	label := fmt.Sprintf("%.0f %%", percent)
	if percent < 1 {
		label = fmt.Sprintf("%.1f %%", percent)
	}
	f.percent.SetLabel(label)

	if wanted := f.grid.NeedsOverview(); wanted != f.Overview.Visible() {
		ui.SetVisible(f.Overview, wanted)
		f.OnResize()
	} else if wanted {
		f.minimap.Refresh()
	}
}

// rightAligned puts its object at the right. Its least width is fixed, since the
// position's text changes with every cell and must not lay out the window again.
type rightAligned struct{}

func (rightAligned) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(200, 0) }

func (rightAligned) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	width := objects[0].MinSize().Width
	objects[0].Resize(fyne.NewSize(width, size.Height))
	objects[0].Move(fyne.NewPos(max(0, size.Width-width-8), 0))
}
