package forms

import (
	"context"
	"fmt"
	"image"
	"path"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
	"cubber/internal/gallery"
)

// frameTime is how long the gallery shows each frame of an animation.
const frameTime = 150 * time.Millisecond

// Gallery is the one dialog in which images are chosen, whatever the field.
type Gallery struct {
	gallery.Field
	Title    string
	Frames   bool // The field takes several images, as an animation.
	TileSize int  // If it is set, a button shows the first tile of a sprite sheet, as the grid does.

	// Use gets the chosen paths. It gets none for the built-in image of an empty field.
	Use func(paths []string)
	// UseForAllWalls gets a button of its own, if it is set.
	UseForAllWalls func(path string)
	// Edit gets a button that makes a texture from the chosen image, if it is set.
	Edit func(path string)
}

// galleryDialog is an open Gallery.
type galleryDialog struct {
	Gallery
	host   *feature.Host
	dialog *ui.Dialog

	all     []gallery.Entry
	chosen  []string // in the order of the clicks
	status  string   // It is about the list, and shows while nothing else does.
	lastTap time.Time
	running time.Duration

	listing    background.Latest
	thumbnails *thumbnails
	animation  frames.Loop

	filter         *ui.Entry
	source         *ui.Choice[imageSource]
	several        *ui.Check
	grid           *galleryGrid
	foot           *fyne.Container
	preview        *canvas.Image
	name, detail   *ui.Text
	empty          *ui.Text
	numbered       *ui.Button
	needsSomething []*ui.Button
}

// imageSource narrows the gallery, since the built-in images can lie below thousands.
type imageSource uint8

const (
	everywhere imageSource = iota
	fromGame
	fromCubber
)

// Show opens the gallery at once, and fills it as the game's folder is read.
func (g Gallery) Show(host *feature.Host) {
	d := &galleryDialog{Gallery: g, host: host, listing: background.Latest{Runner: host.Runner}, status: "Looking for your game's images…"}
	for _, value := range g.Current {
		d.chosen = append(d.chosen, gallery.Clean(value))
	}
	d.thumbnails, d.animation.Step = newThumbnails(host, g.Root, 0, d.render), d.animate
	d.dialog = &ui.Dialog{Title: g.Title, Width: gridWidth, Content: d.build(), OnClose: func() {
		d.listing.Stop()
		d.thumbnails.loading.Stop()
		d.animation.Stop()
	}}
	d.dialog.Focus = d.filter
	d.addButtons()
	host.Dialogs.Show(d.dialog)
	d.listing.Start(func(ctx context.Context) func() {
		entries, cut := g.Entries(ctx)
		return func() {
			d.all, d.status = entries, ""
			if cut {
				d.status = "The game folder is very large, so some of its images may be missing here."
			}
			d.narrow()
		}
	})
	d.update()
}

func (d *galleryDialog) build() fyne.CanvasObject {
	d.filter, d.grid = ui.NewEntry(""), newGalleryGrid()
	d.filter.PlaceHolder = "Type a part of the name"
	d.filter.OnTyped, d.filter.OnKey = func(string) { d.narrow() }, d.filterKey
	d.grid.onTap, d.grid.onKey, d.grid.onRune, d.grid.onScroll = d.tap, d.gridKey, d.gridRune, d.update
	d.grid.thumbnail = func(entry gallery.Entry) thumbnail { return d.thumbnailOf(entry.Path) }
	type option = ui.Option[imageSource]
	d.source = ui.NewChoice(everywhere, d.narrow, option{Label: "All", Value: everywhere}, option{Label: "My game", Value: fromGame}, option{Label: "Built-in", Value: fromCubber})
	d.several = ui.NewCheck("Several frames", false, d.update)
	ui.SetVisible(d.several, d.Frames)
	d.numbered = ui.NewButton(ui.ButtonProps{Label: "Take all frames", Weight: ui.Plain}, func() { d.choose(d.series()) })
	d.preview, d.name, d.detail, d.empty = newPixelImage(56), ui.NewText("").Bold().CutMiddle(), ui.NewText("").Larger(-1).In(ui.Muted).Cut(), ui.NewText("").In(ui.Muted)
	d.foot = ui.Sides(container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.Pad(3, 3, d.preview)), ui.Pad(6, 10, ui.Column(2, d.name, d.detail)),
		container.NewCenter(ui.Row(8, d.numbered, d.several)))
	return ui.Column(8, ui.Sides(nil, d.filter, d.source.Object), container.NewStack(d.grid, container.NewCenter(d.empty)), ui.Divider(), d.foot)
}

func (d *galleryDialog) addButtons() {
	d.dialog.Action("Another file…", ui.Plain, d.browse)
	add := func(label string, weight ui.Weight, action func()) {
		d.needsSomething = append(d.needsSomething, d.dialog.Button(label, weight, action))
	}
	if d.Edit != nil {
		add("Edit in the workshop", ui.Plain, func() { d.Edit(d.chosen[0]) })
	}
	if d.UseForAllWalls != nil {
		add("Use for all four walls", ui.Plain, func() { d.UseForAllWalls(d.chosen[0]) })
	}
	d.dialog.Button("Cancel", ui.Plain, nil)
	add("Use", ui.Primary, func() { d.Use(slices.DeleteFunc(d.chosen, func(path string) bool { return path == "" })) })
}

// browse puts a file from elsewhere among the entries, so that it can be a frame or go to all walls like any other.
func (d *galleryDialog) browse() {
	d.host.Choose(ask.OpenImage(d.Title, d.Folder), func(file string) {
		value := gallery.Clean(d.PathOf(file))
		if !slices.ContainsFunc(d.all, func(entry gallery.Entry) bool { return entry.Path == value }) {
			d.all = slices.Insert(d.all, 0, gallery.Entry{Path: value, Name: path.Base(value), Place: path.Dir(value) + "/"})
		}
		d.filter.Put("")
		d.source.Set(everywhere)
		d.narrow()
		d.pick(slices.IndexFunc(d.grid.entries, func(entry gallery.Entry) bool { return entry.Path == value }), 0)
		d.host.Canvas.Focus(d.grid)
	})
}

// narrow shows the entries that the filter leaves. Typing chooses the first, so that Enter takes it.
func (d *galleryDialog) narrow() {
	entries := slices.DeleteFunc(gallery.Matching(d.all, d.filter.Text), func(entry gallery.Entry) bool {
		return d.source.Value() != everywhere && (entry.Group == gallery.Builtin) != (d.source.Value() == fromCubber)
	})
	d.grid.setEntries(entries)
	if d.filter.Text != "" && !d.several.Checked {
		d.chosen = nil
		if len(entries) > 0 {
			d.chosen = []string{entries[0].Path}
		}
	}
	d.update()
}

func (d *galleryDialog) choose(paths []string) {
	d.chosen, d.running = paths, 0
	d.update()
}

// series returns the frames that belong with the last image chosen, unless they are chosen already.
func (d *galleryDialog) series() []string {
	if !d.Frames || len(d.chosen) == 0 {
		return nil
	}
	series := gallery.Numbered(d.all, d.chosen[len(d.chosen)-1])
	if len(series) < 2 || slices.Equal(series, d.chosen) {
		return nil
	}
	return series
}

// update follows a change of what is chosen or in sight.
func (d *galleryDialog) update() {
	wanted := slices.Clone(d.chosen[:min(len(d.chosen), 1)])
	from, to := d.grid.inSight()
	for _, entry := range d.grid.entries[from:to] {
		wanted = append(wanted, entry.Path)
	}
	d.thumbnails.want(append(wanted, d.chosen...))
	if len(d.chosen) > 1 {
		d.animation.Wake()
	}
	count := len(d.series())
	d.numbered.SetLabel(fmt.Sprintf("Take all %d numbered frames", count))
	ui.SetVisible(d.numbered, count > 0)
	for _, button := range d.needsSomething {
		button.SetEnabled(len(d.chosen) > 0)
	}
	d.empty.Say("")
	if len(d.grid.entries) == 0 && !d.listing.Busy() {
		d.empty.Say("No image is found here.")
	}
	d.render()
	d.foot.Refresh()
}

func (d *galleryDialog) render() {
	d.grid.chosen = d.chosen
	d.grid.render()
	d.showFrame()
	name, detail := d.describe()
	d.name.Set(name)
	if d.status != "" {
		detail = d.status
	}
	d.detail.Set(detail)
}

func (d *galleryDialog) describe() (name, detail string) {
	switch {
	case len(d.chosen) == 0:
		return "Click an image.", ""
	case len(d.chosen) > 1:
		return fmt.Sprintf("%d frames", len(d.chosen)), "They run in the order that you chose them."
	case d.chosen[0] == "":
		return "Cubber's own image", "The field stays empty."
	}
	switch small := d.thumbnailOf(d.chosen[0]); {
	case small.err != nil:
		detail = problemWith(d.chosen[0], small.err)
	case small.picture != nil:
		detail = fmt.Sprintf("%d × %d pixels", small.size.X, small.size.Y)
	}
	return d.chosen[0], detail
}

func (d *galleryDialog) thumbnailOf(path string) thumbnail {
	if i := slices.IndexFunc(d.Builtins, func(entry gallery.Entry) bool { return entry.Path == path && entry.Picture != nil }); i >= 0 {
		return thumbnail{picture: d.Builtins[i].Picture}
	}
	return d.thumbnails.read[path]
}

func (d *galleryDialog) animate(elapsed time.Duration) (again bool) {
	d.running += elapsed
	d.showFrame()
	return len(d.chosen) > 1
}

func (d *galleryDialog) showFrame() {
	var picture image.Image
	if len(d.chosen) > 0 {
		picture = d.thumbnailOf(d.chosen[int(d.running/frameTime)%len(d.chosen)]).picture
	}
	if picture != d.preview.Image {
		d.preview.Image = picture
		d.preview.Refresh()
	}
}
