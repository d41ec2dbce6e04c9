package artsets

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/artset"
)

const (
	confirmWidth   = 900
	confirmColumns = 3
	previewSide    = 32
)

// confirm shows each image beside the one that will replace it, so that a wrong guess is seen before it is written.
func (w writer) confirm(p plan, replace func(plan)) {
	nameOf := func(path string) string {
		name, _ := export.PathFrom(p.folder, path)
		return name
	}
	ticks := map[string]*ui.Check{}
	changes := container.NewGridWithColumns(confirmColumns)
	for _, change := range p.replaced {
		ticks[change.Path] = ui.NewCheck("", true, func() {})
		ui.SetVisible(ticks[change.Path], p.mayOmit)
		pictures := ui.Row(0, ticks[change.Path], thumbnail(change.Old), widget.NewIcon(theme.NavigateNextIcon()), thumbnail(change.New), ui.Space(4, 0))
		changes.Add(ui.Sides(pictures, ui.Pad(0, 8, ui.NewText(shortened(nameOf(change.Path))).Larger(-1).CutMiddle()), ui.Space(8, 0)))
	}
	content := ui.Column(8)
	if p.mayOmit {
		content.Add(ui.NewText("To keep one of your images, take away its tick.").Wrapped(confirmWidth))
	}
	content.Add(changes)
	if len(p.others) > 0 {
		var names []string
		for _, path := range p.others {
			names = append(names, nameOf(path))
		}
		content.Add(ui.NewText("The set has no picture for these, so they stay as they are:").Wrapped(confirmWidth))
		content.Add(ui.NewNote(strings.Join(names, ", "), confirmWidth))
	}
	d := &ui.Dialog{Title: fmt.Sprintf("Replace %d images in your game?", len(p.replaced)), Width: confirmWidth, Content: content,
		Note: ui.NewNote(fmt.Sprintf("Cubber keeps your own images in %s. To get them back, choose Art, Ready art sets, Bring back my images.",
			words.Path(filepath.Join(p.folder, artset.BackupFolder))), confirmWidth)}
	if len(p.replaced) == 1 {
		d.Title = "Replace this image in your game?"
	}
	d.Button("Cancel", ui.Plain, nil)
	d.Button("Replace", ui.Primary, func() {
		p.files = slices.DeleteFunc(p.files, func(file export.File) bool { return ticks[file.Path] != nil && !ticks[file.Path].Checked })
		if len(p.files) > 0 {
			replace(p)
		}
	})
	w.host.Dialogs.Show(d)
}

// shortened drops the first folders of a path that would not fit its column.
func shortened(name string) string {
	const longest = 24
	for len(name) > longest && strings.Contains(name, "/") {
		_, name, _ = strings.Cut(name, "/")
	}
	return name
}

func thumbnail(picture image.Image) fyne.CanvasObject {
	return ui.AtLeast(previewSide, previewSide, &canvas.Image{Image: picture, FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels})
}
