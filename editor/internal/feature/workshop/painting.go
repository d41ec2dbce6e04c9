package workshop

import (
	"image"
	"image/color"
	"image/draw"

	"cubber/editor/internal/ui"
	"cubber/internal/border"
)

// checks are the two colours that show through clear pixels.
type checks [2]color.RGBA

// themeChecks are greys on which both black and white outlines can be seen.
func themeChecks() checks {
	if ui.RGBA(ui.Panel).G > 0x80 {
		return checks{{0xd0, 0xd2, 0xd8, 0xff}, {0xe2, 0xe4, 0xe9, 0xff}}
	}
	return checks{{0x4a, 0x4d, 0x58, 0xff}, {0x56, 0x59, 0x65, 0xff}}
}

// put draws one pixel over the checks.
func (c checks) put(dst *image.RGBA, x, y int, pixel color.NRGBA) {
	const square = 8
	under, a := c[(x/square+y/square)&1], int(pixel.A)
	mix := func(top, bottom uint8) uint8 { return uint8((int(top)*a + int(bottom)*(0xff-a)) / 0xff) }
	*(*[4]byte)(dst.Pix[dst.PixOffset(x, y):]) = [4]byte{mix(pixel.R, under.R), mix(pixel.G, under.G), mix(pixel.B, under.B), 0xff}
}

func paint(dst *image.RGBA, box image.Rectangle, c color.Color) {
	draw.Draw(dst, box, image.NewUniform(c), image.Point{}, draw.Over)
}

// outline draws along the inside of a box.
func outline(dst *image.RGBA, box image.Rectangle, width int, c color.Color) {
	if box.Empty() || !box.Overlaps(dst.Rect) {
		return
	}
	for _, strip := range border.Of(box, width) {
		paint(dst, strip, c)
	}
}

// drawSheet takes as long as the view is large, however large the sheet is. line is the width of a thin line.
func drawSheet(dst *image.RGBA, s *openSheet, pointedAt image.Rectangle, line int) {
	paint(dst, dst.Rect, ui.RGBA(ui.Backdrop))
	picture, port, under := s.picture(), &s.viewport, themeChecks()
	shown := port.onScreen(picture.Bounds()).Intersect(dst.Rect)
	columns := make([]int, shown.Max.X)
	for x := shown.Min.X; x < shown.Max.X; x++ {
		columns[x] = max(0, min(port.pixelAt(float64(x), 0).X, s.size().X-1))
	}
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		row := max(0, min(port.pixelAt(0, float64(y)).Y, s.size().Y-1))
		for x := shown.Min.X; x < shown.Max.X; x++ {
			pixel := picture.At(columns[x], row)
			if pixel == s.options.Clear {
				pixel.A = 0
			}
			under.put(dst, x, y, pixel)
		}
	}
	drawGrid(dst, s, shown)
	line = max(1, line)
	accent, count := ui.RGBA(ui.Accent), s.grid.Count(s.size())
	for _, tile := range s.picked {
		outline(dst, port.onScreen(s.grid.Box(tile)).Inset(-2*line), line, color.Black)
	}
	for _, tile := range s.picked {
		box := port.onScreen(s.grid.Box(tile))
		if s.tool == tilePicker && len(s.picked) < count.X*count.Y { // Whoever draws must see the true colours.
			paint(dst, box, color.NRGBA{accent.R, accent.G, accent.B, 0x40})
		}
		outline(dst, box.Inset(-line), 2*line, accent)
	}
	if !pointedAt.Empty() {
		outline(dst, port.onScreen(pointedAt).Inset(-line), line, color.Black)
		outline(dst, port.onScreen(pointedAt), line, color.White)
	}
}

// drawGrid dims what belongs to no tile, and draws a line where tiles touch. Tiles that are too small to see get neither.
func drawGrid(dst *image.RGBA, s *openSheet, shown image.Rectangle) {
	const smallest = 5
	port, count := &s.viewport, s.grid.Count(s.size())
	if port.zoom*float64(min(s.grid.Tile.X, s.grid.Tile.Y)) < smallest {
		return
	}
	backdrop := ui.RGBA(ui.Backdrop)
	dim := color.NRGBA{backdrop.R, backdrop.G, backdrop.B, 0xa0}
	for end, column := shown.Min.X, 0; column <= count.X; column++ {
		box := port.onScreen(s.grid.Box(image.Pt(column, 0)))
		if column == count.X {
			box.Min.X = shown.Max.X + 1
		}
		paint(dst, image.Rectangle{image.Pt(min(end, box.Min.X-1), shown.Min.Y), image.Pt(box.Min.X, shown.Max.Y)}.Intersect(shown), dim)
		end = box.Max.X
	}
	for end, row := shown.Min.Y, 0; row <= count.Y; row++ {
		box := port.onScreen(s.grid.Box(image.Pt(0, row)))
		if row == count.Y {
			box.Min.Y = shown.Max.Y + 1
		}
		paint(dst, image.Rectangle{image.Pt(shown.Min.X, min(end, box.Min.Y-1)), image.Pt(shown.Max.X, box.Min.Y)}.Intersect(shown), dim)
		end = box.Max.Y
	}
}

// drawFitted draws an image as large as it fits in the middle of a box.
func drawFitted(dst *image.RGBA, room image.Rectangle, img *image.NRGBA) {
	own := img.Rect.Size()
	zoom := min(float64(room.Dx())/float64(own.X), float64(room.Dy())/float64(own.Y))
	size := image.Pt(max(1, int(zoom*float64(own.X))), max(1, int(zoom*float64(own.Y))))
	box, under := image.Rectangle{Max: size}.Add(room.Min).Add(room.Size().Sub(size).Div(2)), themeChecks()
	shown := box.Intersect(dst.Rect)
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			under.put(dst, x, y, img.NRGBAAt((x-box.Min.X)*own.X/size.X, (y-box.Min.Y)*own.Y/size.Y))
		}
	}
}
