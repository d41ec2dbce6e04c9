package forms

import (
	"context"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/load"
)

// mostThumbnails bounds the memory of a gallery. The filter reaches the other images.
const mostThumbnails = 600

// Thumbnail reads an image of a game, and returns it small enough for a button. It may be slow.
func Thumbnail(cache *load.Cache, root, path string) (image.Image, error) {
	const side = 96
	t := export.Source{Root: root, ReadTexture: cache.Texture}.Pictures([]string{path})[path]
	if t.Err != nil {
		return nil, t.Err
	}
	size := t.Content.Image.Rect.Size()
	longer := max(size.X, size.Y, side)
	return texture.Scale(t.Content.Image, max(1, size.X*side/longer), max(1, size.Y*side/longer)), nil
}

// PickImage shows a game's images, which are named from its folder, and calls picked with the one that the user clicks.
func PickImage(host *feature.Host, title, root string, images []string, picked func(path string)) {
	browse := func() {
		host.Choose(ask.OpenImage(title, root), func(file string) {
			name, _ := export.PathFrom(root, file)
			picked(name)
		})
	}
	if len(images) == 0 {
		browse()
		return
	}
	const width = 720
	d := &ui.Dialog{Title: title, Width: width}
	var matching []string
	thumbnails := map[string]image.Image{}
	gallery := widget.NewGridWrap(func() int { return len(matching) },
		func() fyne.CanvasObject {
			picture := &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}
			picture.SetMinSize(fyne.NewSize(108, 64))
			return ui.Column(0, picture, ui.NewText("").Larger(-2).CutMiddle().Centred(), ui.NewText("").Larger(-3).In(ui.Muted).CutMiddle().Centred(), ui.Space(0, 8))
		},
		func(i widget.GridWrapItemID, item fyne.CanvasObject) {
			parts := item.(*fyne.Container).Objects
			parts[0].(*canvas.Image).Image = thumbnails[matching[i]]
			parts[1].(*ui.Text).Set(path.Base(matching[i]))
			parts[2].(*ui.Text).Set(path.Base(path.Dir(matching[i])) + "/")
			item.Refresh()
		})
	gallery.OnSelected = func(i widget.GridWrapItemID) {
		d.Close()
		picked(matching[i])
	}

	filter, loading, cache := ui.NewEntry(""), &background.Latest{Runner: host.Runner}, host.Workspace.Projects.Loader().Cache
	filter.PlaceHolder = "Type a part of the name"
	filter.OnTyped = func(text string) {
		matching = slices.DeleteFunc(slices.Clone(images), func(name string) bool { return !strings.Contains(strings.ToLower(name), strings.ToLower(text)) })
		gallery.ScrollToTop()
		gallery.Refresh()
		unread := slices.DeleteFunc(slices.Clone(matching[:min(len(matching), mostThumbnails)]), func(name string) bool { return thumbnails[name] != nil })
		loading.Start(func(ctx context.Context) func() {
			for batch := range slices.Chunk(unread, 12) {
				read := map[string]image.Image{}
				for _, name := range batch {
					if ctx.Err() == nil {
						read[name], _ = Thumbnail(cache, root, name) // An image that cannot be read shows only its name.
					}
				}
				loading.Report(ctx, func() {
					maps.Copy(thumbnails, read)
					gallery.Refresh()
				})
			}
			return func() {}
		})
	}
	filter.OnKey = func(event *fyne.KeyEvent) bool {
		picks := ui.IsEnter(event) && len(matching) > 0
		if picks {
			gallery.OnSelected(0)
		}
		return picks
	}
	d.Content, d.Focus, d.OnClose = ui.Column(8, filter, ui.AtLeast(0, 400, gallery)), filter, loading.Stop
	d.Button("Another file…", ui.Plain, browse)
	d.Button("Cancel", ui.Plain, nil)
	host.Dialogs.Show(d)
	filter.OnTyped("")
}
