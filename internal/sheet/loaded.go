package sheet

import (
	"cmp"
	"image"
	"image/draw"
	"path/filepath"
	"regexp"
)

var sheetName = regexp.MustCompile(`(?i)sheet|sprites|atlas|tileset|frames`)

// FrameSize returns the size of the frames that a game cuts one of its images into. side is its tile size, or 0.
// The result is zero for one picture, which may well be larger than a tile.
func FrameSize(path string, picture *image.NRGBA, side int) image.Point {
	if frame := OwnFrameSize(picture, side); frame != (image.Point{}) {
		return frame
	}
	if holdsTiles(path, picture, side) {
		return image.Pt(side, side)
	}
	return image.Point{}
}

// OwnFrameSize is FrameSize for a game that resizes its images, where only the picture itself can tell.
func OwnFrameSize(picture *image.NRGBA, side int) image.Point {
	const largeTile = 128
	if size := picture.Rect.Size(); size.X == size.Y && size.X < 2*cmp.Or(side, largeTile) { // A tile may show a few small things.
		return image.Point{}
	}
	return frameBetweenGaps(picture)
}

func holdsTiles(path string, picture *image.NRGBA, side int) bool {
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

// FirstFrame copies the top left frame of a sheet. With frames of no size, it returns the picture itself.
func FirstFrame(picture *image.NRGBA, frame image.Point) *image.NRGBA {
	if frame == (image.Point{}) {
		return picture
	}
	return Part(picture, image.Rectangle{Max: frame})
}

// Shown returns what stands for a game's image on one tile: only the first frame of a sheet, and a figure without its wide margin.
func Shown(path string, picture *image.NRGBA, side int) *image.NRGBA {
	picture = FirstFrame(picture, FrameSize(path, picture, side))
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
