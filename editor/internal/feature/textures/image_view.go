package textures

import (
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	xdraw "golang.org/x/image/draw"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
)

// imageView shows an image with its transparency, and lets one of its tiles be clicked.
type imageView struct {
	widget.BaseWidget
	surface *canvas.Raster
	onPick  func(tile int)

	source *image.NRGBA
	tile   image.Point
	chosen int
	box    image.Rectangle // Where the image is drawn.
	pixels float32         // How many make one of Fyne's units.
}

func newImageView(width, height float32, onPick func(tile int)) *imageView {
	p := &imageView{onPick: onPick}
	p.surface = frames.NewSurface(p.draw)
	p.surface.SetMinSize(fyne.NewSize(width, height))
	p.ExtendBaseWidget(p)
	return p
}

func (p *imageView) show(source *image.NRGBA, tile image.Point, chosen int) {
	p.source, p.tile, p.chosen = source, tile, chosen
	p.surface.Refresh()
}

func (p *imageView) tiles() (columns, rows int) {
	return p.source.Rect.Dx() / p.tile.X, p.source.Rect.Dy() / p.tile.Y
}

func (p *imageView) draw(dst *image.RGBA) {
	fill := func(r image.Rectangle, colour fyne.ThemeColorName) {
		draw.Draw(dst, r, image.NewUniform(ui.RGBA(colour)), image.Point{}, draw.Src)
	}
	fill(dst.Rect, ui.Backdrop)
	if p.source == nil {
		return
	}
	room, size := dst.Rect.Inset(6).Size(), p.source.Rect.Size()
	zoom := min(float64(room.X)/float64(size.X), float64(room.Y)/float64(size.Y))
	if zoom > 1 {
		zoom = math.Floor(zoom)
	}
	size = image.Pt(max(1, int(zoom*float64(size.X))), max(1, int(zoom*float64(size.Y))))
	p.box, p.pixels = image.Rectangle{Max: size}.Add(dst.Rect.Size().Sub(size).Div(2)), float32(dst.Rect.Dx())/p.Size().Width

	const square = 8
	for y := 0; y < size.Y; y += square {
		for x := y % (2 * square); x < size.X; x += 2 * square {
			fill(image.Rect(x, y, x+square, y+square).Add(p.box.Min).Intersect(p.box), ui.Raised)
		}
	}
	xdraw.NearestNeighbor.Scale(dst, p.box, p.source, p.source.Rect, draw.Over, nil)

	if columns, rows := p.tiles(); columns*rows > 1 {
		corner := func(x, y int) image.Point { return p.box.Min.Add(image.Pt(x*size.X/columns, y*size.Y/rows)) }
		x, y := p.chosen%columns, p.chosen/columns
		inner := image.Rectangle{corner(x, y), corner(x+1, y+1)}
		outer := inner.Inset(-2)
		fill(image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y), ui.Accent)
		fill(image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y), ui.Accent)
		fill(image.Rect(outer.Min.X, outer.Min.Y, inner.Min.X, outer.Max.Y), ui.Accent)
		fill(image.Rect(inner.Max.X, outer.Min.Y, outer.Max.X, outer.Max.Y), ui.Accent)
	}
}

func (p *imageView) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.surface) }

func (p *imageView) Tapped(event *fyne.PointEvent) {
	if at := image.Pt(int(event.Position.X*p.pixels), int(event.Position.Y*p.pixels)); at.In(p.box) {
		columns, rows := p.tiles()
		at = at.Sub(p.box.Min)
		p.onPick(at.Y*rows/p.box.Dy()*columns + at.X*columns/p.box.Dx())
	}
}
