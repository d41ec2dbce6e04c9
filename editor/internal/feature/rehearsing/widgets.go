package rehearsing

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
	"cubber/internal/rehearse/check"
)

// lookOf gives each status a shape and a colour. The empty status is that of a check that has not finished.
func lookOf(status check.Status) (fyne.Resource, fyne.ThemeColorName) {
	if status == "" {
		return theme.HistoryIcon(), ui.Muted
	}
	look := map[check.Status]ui.Status{check.Skipped: ui.Waits, check.Pass: ui.Passes, check.Fail: ui.Fails, check.Note: ui.Warns}[status]
	return look.Icon(), look.Colour()
}

// statusIcon draws a status at a size.
type statusIcon struct {
	widget.Icon
	side   float32
	status check.Status
}

func newStatusIcon(side float32) *statusIcon {
	icon := &statusIcon{side: side}
	icon.ExtendBaseWidget(icon)
	return icon
}

func (i *statusIcon) MinSize() fyne.Size { return fyne.NewSquareSize(i.side) }

func (i *statusIcon) show(status check.Status) {
	if i.Resource == nil || status != i.status {
		i.status = status
		i.SetResource(theme.NewColoredResource(lookOf(status)))
	}
}

// figure is a picture below its title.
type figure struct {
	object fyne.CanvasObject
	image  *canvas.Image
}

func newFigure(title string, width, height float32) *figure {
	f := &figure{image: &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScaleFastest}}
	f.image.SetMinSize(fyne.NewSize(width, height))
	f.object = ui.Column(3, ui.NewHeading(title), container.NewStack(ui.NewCard(ui.Well, ui.Rule), ui.Pad(4, 4, f.image)))
	return f
}

// show hides the figure if there is no picture.
func (f *figure) show(picture image.Image) {
	ui.SetVisible(f.object, picture != nil)
	if picture != f.image.Image {
		f.image.Image = picture
		f.image.Refresh()
	}
}

// progressBar is thin, and plainly empty at its start, which Fyne's own is not.
type progressBar struct {
	object *fyne.Container
	share  float32
}

func newProgressBar() *progressBar {
	b := new(progressBar)
	b.object = container.New(b, ui.NewCard(ui.Raised, ""), ui.NewCard(ui.Accent, ""))
	return b
}

func (b *progressBar) show(share float32) {
	if share != b.share {
		b.share = share
		b.object.Refresh()
	}
}

func (b *progressBar) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(240, 8) }

func (b *progressBar) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	objects[0].Resize(size)
	objects[1].Resize(fyne.NewSize(max(size.Height, size.Width*b.share), size.Height))
}

// shape stands for all that decides the sizes of an object's parts.
type shape string

// layOutIfChanged is needed because Fyne leaves parts where they were if several change size at once.
func (s *shape) layOutIfChanged(object fyne.CanvasObject, now string) {
	if *s != shape(now) {
		*s = shape(now)
		object.Refresh()
	}
}
