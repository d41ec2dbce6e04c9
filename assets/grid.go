package assets

import (
	"bytes"
	"embed"
	"image"
	"image/color"
)

const (
	gridSize  = 32 // letters along each side of a pixel grid
	tileScale = 2  // so that tiles have the 64 pixels that the games expect
)

//go:embed art
var artFiles embed.FS

// drawGrids paints the named pixel grids over one another, first to last, with
// scale×scale pixels for each letter. A name without a grid paints nothing.
func drawGrids(scale int, names ...string) *image.NRGBA {
	return drawSized(image.Pt(gridSize, gridSize), scale, names...)
}

// drawSized is drawGrids for grids of another size.
func drawSized(letters image.Point, scale int, names ...string) *image.NRGBA {
	picture := image.NewNRGBA(image.Rectangle{Max: letters.Mul(scale)})
	colours := palette()
	for _, name := range names {
		grid, err := artFiles.ReadFile("art/" + name + ".txt")
		if err != nil {
			continue
		}
		for y, row := range bytes.Fields(grid) {
			for x, letter := range row {
				if colour := colours[letter]; colour.A != 0 {
					fillSquare(picture, x*scale, y*scale, scale, colour)
				}
			}
		}
	}
	return picture
}

func fillSquare(picture *image.NRGBA, left, top, side int, colour color.NRGBA) {
	for y := range side {
		for x := range side {
			picture.SetNRGBA(left+x, top+y, colour)
		}
	}
}
