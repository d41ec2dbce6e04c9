package sheet

import (
	"image"
	"image/draw"
	"path/filepath"
	"regexp"
)

var sheetName = regexp.MustCompile(`(?i)sheet|sprites|atlas|tileset|frames`)

// HoldsTiles reports whether an image that a so_long loads is a sheet, which its code cuts into tiles of a side.
// Otherwise it is one picture, which may well be larger than a tile.
func HoldsTiles(path string, picture *image.NRGBA, side int) bool {
	size := picture.Rect.Size()
	if side <= 0 || size.X%side > side/4 || size.Y%side > side/4 {
		return false
	}
	columns, rows := size.X/side, size.Y/side
	switch {
	case columns*rows < 2:
		return false
	case rows == 1 || sheetName.MatchString(filepath.Base(path)):
		return true
	case columns == 1:
		return rows > 2 // A figure may be two tiles tall.
	}
	return startsWithFrames(picture, side)
}

// startsWithFrames reports whether the first tile has a figure in its middle, and the next one is much like it.
func startsWithFrames(picture *image.NRGBA, side int) bool {
	same := 0
	for y := range side {
		for x := range side {
			if picture.NRGBAAt(x, y) == picture.NRGBAAt(x+side, y) {
				same++
			}
		}
	}
	return 2*same > side*side && picture.NRGBAAt(side/2, side/2) != picture.NRGBAAt(0, 0)
}

// FirstTile copies the top left tile of a sheet.
func FirstTile(picture *image.NRGBA, side int) *image.NRGBA {
	return Part(picture, image.Rect(0, 0, side, side))
}

// Shown returns what stands for a so_long's image on one tile: the first of a sheet, a figure without its wide margin, or all of it.
func Shown(path string, picture *image.NRGBA, side int) *image.NRGBA {
	if HoldsTiles(path, picture, side) {
		return FirstTile(picture, side)
	}
	if figure := FigureInMargin(picture, side); !figure.Empty() {
		return Part(picture, figure)
	}
	return picture
}

// Repeated returns a sheet of a size that has the same picture in each tile.
func Repeated(tile *image.NRGBA, size image.Point) *image.NRGBA {
	result := image.NewNRGBA(image.Rectangle{Max: size})
	for y := 0; y < size.Y; y += tile.Rect.Dy() {
		for x := 0; x < size.X; x += tile.Rect.Dx() {
			draw.Draw(result, tile.Rect.Add(image.Pt(x, y)), tile, image.Point{}, draw.Src)
		}
	}
	return result
}
