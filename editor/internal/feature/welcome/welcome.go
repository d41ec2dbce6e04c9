// Package welcome is the first screen: open my game, a new level, the samples and what was open lately.
package welcome

import (
	"image"
	"path/filepath"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/model"
	"cubber/preview"
)

const recentShown = 5

// Feature is the first screen.
type Feature struct {
	feature.Base
	host  *feature.Host
	prefs *prefs.Store
	shown bool

	screen, usual fyne.CanvasObject
	first         *ui.Button
	recent        *fyne.Container
	recentPaths   []string
}

// New returns a screen that is not shown yet. newLevel opens the dialog for a new level.
func New(host *feature.Host, store *prefs.Store, newLevel, showGuide func()) *Feature {
	f := &Feature{host: host, prefs: store, recent: ui.Column(0)}
	w := host.Workspace
	hide := func(*document.Document) { f.shown = false }
	w.On(workspace.Activated, hide)
	w.On(workspace.FolderOpened, hide)
	host.Commands.Add(command.HelpSearch, &command.Command{ID: "help.welcome", Label: "Start screen", AnyTab: true, Run: f.Show})

	f.first = f.button(ui.ButtonProps{Label: "Open my game", Icon: ui.Icon(assets.IconFolder), Side: 24, Weight: ui.Primary}, w.ChooseFolder)
	start := ui.Column(8, ui.NewHeading("Start"), ui.AtLeast(0, 52, f.first),
		ui.NewNote("Choose the folder of your so_long or cub3D. Cubber finds your program, images and levels. It changes nothing there.", columnWidth),
		ui.Space(0, 2), container.NewGridWithColumns(2,
			ui.AtLeast(0, 40, f.button(ui.ButtonProps{Label: "New level", Icon: ui.Icon(assets.IconNew), Weight: ui.Plain}, newLevel)),
			f.button(ui.ButtonProps{Label: "Open a level", Icon: ui.Icon(assets.IconOpen), Weight: ui.Plain}, w.ChooseLevel)),
		ui.Space(0, 8), f.recent)
	samples := container.NewGridWithColumns(2, f.sample("so_long", model.Ber, false), f.sample("cub3D", model.Cub, false),
		f.sample("so_long bonus", model.Ber, true), f.sample("cub3D bonus", model.Cub, true))

	logo := canvas.NewImageFromResource(fyne.NewStaticResource("cubber.png", assets.AppIcon()))
	logo.ScaleMode = canvas.ImageScalePixels
	logo.SetMinSize(fyne.NewSquareSize(64))
	title := ui.Row(14, logo, ui.Column(0, ui.NewText("Cubber").Bold().Larger(15), ui.NewText("Make levels for your so_long and cub3D.").In(ui.Muted)))
	guide := f.button(ui.ButtonProps{Label: "Read the guide", Icon: theme.HelpIcon(), Weight: ui.Plain}, showGuide)
	title = ui.Sides(title, layout.NewSpacer(), container.NewCenter(guide))
	columns := ui.Row(48, ui.AtLeast(columnWidth, 0, start), ui.Column(8, ui.NewHeading("Or try a sample"), samples, f.testRoom()))
	f.screen = container.NewStack(ui.NewFill(ui.Panel), container.NewScroll(container.NewCenter(ui.Pad(16, 12, ui.Column(24, title, columns)))))
	f.screen.Hide()
	return f
}

const columnWidth = 340

func (f *Feature) button(props ui.ButtonProps, action func()) *ui.Button {
	return f.host.Hints.Button(props, func() {
		action()
		f.host.Changed()
	})
}

func (f *Feature) sample(name string, format model.Format, bonus bool) fyne.CanvasObject {
	w, top := f.host.Workspace, new(preview.TopView)
	level, art := workspace.Sample(format, bonus), sync.OnceValue(w.Projects.Loader().BuiltinArt)
	picture := frames.NewSurface(func(dst *image.RGBA) {
		top.Draw(dst, preview.Top{Level: level, Art: art(), Viewport: preview.Fit(level, dst.Rect.Size()), Backdrop: ui.RGBA(ui.Well)})
	})
	picture.SetMinSize(fyne.NewSize(210, 135))
	open := f.button(ui.ButtonProps{Label: name}, func() {
		w.ShowSample(format, bonus)
		f.shown = false
	})
	return container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.NewTapArea(open.OnTap), ui.Pad(6, 6, ui.Column(4, picture, open)))
}

// testRoom offers the sample for debugging, and shows its walls.
func (f *Feature) testRoom() fyne.CanvasObject {
	var walls []fyne.CanvasObject
	for _, side := range model.Directions() {
		wall, _ := assets.Wall(assets.WallName(side.String()))
		picture := canvas.NewImageFromImage(wall)
		picture.ScaleMode = canvas.ImageScalePixels
		picture.SetMinSize(fyne.NewSquareSize(64))
		walls = append(walls, picture)
	}
	open := f.button(ui.ButtonProps{Label: "cub3D test room"}, func() {
		f.host.Workspace.ShowTestRoom()
		f.shown = false
	})
	return container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.NewTapArea(open.OnTap), ui.Pad(6, 6, ui.Sides(ui.Row(4, walls...), open, nil)))
}

// Over returns what shows the usual window or, in its place, this screen.
func (f *Feature) Over(usual fyne.CanvasObject) fyne.CanvasObject {
	f.usual = usual
	return container.NewStack(usual, f.screen)
}

// Show brings up the screen.
func (f *Feature) Show() {
	f.shown = true
	f.host.Tabs.ShowLevel()
}

// InFront reports whether the screen shows. A tab such as the guide covers it until that tab closes.
func (f *Feature) InFront() bool { return f.shown && f.host.Tabs.Front() == nil }

// Focusable returns what should have the keyboard, or nil if the screen is not shown.
func (f *Feature) Focusable() fyne.Focusable {
	if !f.InFront() {
		return nil
	}
	return f.first
}

// Cancel implements feature.Feature.
func (f *Feature) Cancel() bool {
	if !f.InFront() {
		return false
	}
	f.shown = false
	return true
}

// Render implements feature.Feature.
func (f *Feature) Render() {
	if paths := f.prefs.Recent[:min(len(f.prefs.Recent), recentShown)]; f.shown && !slices.Equal(paths, f.recentPaths) {
		f.recentPaths, f.recent.Objects = paths, []fyne.CanvasObject{ui.NewHeading("Recent"), ui.Space(0, 4)}
		for _, path := range paths {
			props := ui.ButtonProps{Label: filepath.Base(path), Detail: filepath.Base(filepath.Dir(path)), Hint: words.Path(path), Icon: ui.Icon(assets.IconFolder)}
			if _, isLevel := export.FormatOf(path); isLevel {
				props.Icon = theme.FileIcon()
			}
			f.recent.Add(f.button(props, func() { f.host.Workspace.OpenThen(func() { f.shown = false }, path) }))
		}
	}
	ui.SetVisible(f.screen, f.InFront())
	ui.SetVisible(f.usual, !f.InFront())
}
