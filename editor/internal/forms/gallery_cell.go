package forms

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"cubber/editor/internal/ui"
	"cubber/internal/gallery"
)

// cellState is what can change in a cell.
type cellState struct {
	thumbnail        thumbnail
	chosen, atCursor bool
	number           string // Its place among the frames.
}

// galleryCell is one image of the gallery. It takes no focus, so that Tab passes the whole grid at once.
type galleryCell struct {
	widget.BaseWidget
	entry   gallery.Entry
	state   cellState
	hovered bool
	onTap   func()
}

func newGalleryCell(entry gallery.Entry, onTap func()) *galleryCell {
	c := &galleryCell{entry: entry, onTap: onTap}
	c.ExtendBaseWidget(c)
	return c
}

func (c *galleryCell) show(state cellState) {
	if state != c.state {
		c.state = state
		c.Refresh()
	}
}

func (c *galleryCell) CreateRenderer() fyne.WidgetRenderer {
	picture := newPixelImage(64)
	hover, chosen := ui.NewCard(theme.ColorNameHover, theme.ColorNameHover), ui.NewCard(theme.ColorNameSelection, ui.Accent)
	cursor := canvas.NewRectangle(nil)
	cursor.StrokeWidth, cursor.CornerRadius = 1.5, 5
	number, unreadable := ui.NewText("").Bold().Larger(-2).In(theme.ColorNameForegroundOnPrimary), ui.NewText("Cannot be read").Larger(-3).In(ui.Bad)
	badge := container.NewStack(ui.NewCard(ui.Accent, ui.Accent), ui.Pad(5, 0, number))
	body := ui.Column(0, container.NewStack(picture, container.NewCenter(unreadable)), ui.Space(0, 2),
		ui.NewText(c.entry.Name).Larger(-2).CutMiddle().Centred(), ui.NewText(c.entry.Place).Larger(-4).In(ui.Muted).CutMiddle().Centred())
	return ui.NewRenderer(container.NewStack(hover, chosen, cursor, ui.Pad(3, 4, body), ui.Pad(2, 2, ui.Column(0, ui.Row(0, badge)))), func() {
		picture.Image, cursor.StrokeColor = c.state.thumbnail.picture, ui.RGBA(ui.Ink)
		number.Set(c.state.number)
		ui.SetVisible(hover, c.hovered)
		ui.SetVisible(chosen, c.state.chosen)
		ui.SetVisible(cursor, c.state.atCursor)
		ui.SetVisible(badge, c.state.number != "")
		ui.SetVisible(unreadable, c.state.thumbnail.err != nil)
	})
}

func (c *galleryCell) Tapped(*fyne.PointEvent)        { c.onTap() }
func (c *galleryCell) MouseIn(*desktop.MouseEvent)    { c.hovered = true; c.Refresh() }
func (c *galleryCell) MouseOut()                      { c.hovered = false; c.Refresh() }
func (c *galleryCell) MouseMoved(*desktop.MouseEvent) {}

func newPixelImage(side float32) *canvas.Image {
	picture := &canvas.Image{FillMode: canvas.ImageFillContain, ScaleMode: canvas.ImageScalePixels}
	picture.SetMinSize(fyne.NewSquareSize(side))
	return picture
}
