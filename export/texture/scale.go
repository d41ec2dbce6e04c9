package texture

import (
	"bytes"
	"image"
	"image/color"
)

// Scale gives a new image of w×h pixels, without blur: each pixel is the one
// under its centre. So pixel art stays crisp, and comes back exactly after
// having been enlarged.
//
// That would turn a photograph to noise, so each pixel is instead the average
// of those it covers when img has more than 64 colours and shrinks to less
// than half its width or height, not counting repeated columns and rows.
//
// The result is empty unless w and h are positive. The caller bounds them.
func Scale(img image.Image, w, h int) *image.NRGBA {
	if w < 1 || h < 1 {
		return &image.NRGBA{}
	}
	scaled := image.NewNRGBA(image.Rect(0, 0, w, h))
	if img.Bounds().Empty() {
		return scaled
	}
	source := asNRGBA(img)
	width, height := source.Rect.Dx(), source.Rect.Dy()
	averaging := needsAveraging(source, w, h)
	for y := range h {
		for x := range w {
			if averaging {
				left, right := span(x, w, width)
				top, bottom := span(y, h, height)
				scaled.SetNRGBA(x, y, average(source, image.Rect(left, top, right, bottom)))
			} else {
				scaled.SetNRGBA(x, y, source.NRGBAAt(centre(x, w, width), centre(y, h, height)))
			}
		}
	}
	return scaled
}

// centre finds the source pixel under the middle of pixel i of count.
func centre(i, count, sourceCount int) int { return (2*i + 1) * sourceCount / (2 * count) }

// span finds the source pixels under pixel i of count: at least one.
func span(i, count, sourceCount int) (from, to int) {
	from = i * sourceCount / count
	return from, max(from+1, (i+1)*sourceCount/count)
}

func needsAveraging(img *image.NRGBA, w, h int) bool {
	const mostPixelArtColours = 64
	if columns, rows := detail(img); columns <= 2*w && rows <= 2*h {
		return false
	}
	_, isPixelArt := exactPalette(pixels(img, img.Rect), mostPixelArtColours)
	return !isPixelArt
}

// detail counts the columns and the rows that do not repeat the one before.
// Enlarging pixel art adds none.
func detail(img *image.NRGBA) (columns, rows int) {
	columns, rows = 1, 1
	differs := make([]bool, img.Rect.Dx())
	for y := range img.Rect.Dy() {
		if y > 0 {
			if bytes.Equal(row(img, y), row(img, y-1)) {
				continue
			}
			rows++
		}
		for x := 1; x < len(differs); x++ {
			if !differs[x] && img.NRGBAAt(x, y) != img.NRGBAAt(x-1, y) {
				differs[x] = true
				columns++
			}
		}
	}
	return columns, rows
}

// average weighs by opacity, so that what is invisible does not tint the edges.
func average(img *image.NRGBA, area image.Rectangle) color.NRGBA {
	var weighted pixelSum
	for c := range pixels(img, area) {
		a := int64(c.A)
		weighted.add(pixelSum{a, [4]int64{a * int64(c.R), a * int64(c.G), a * int64(c.B)}})
	}
	if weighted.count == 0 {
		return color.NRGBA{}
	}
	size := int64(area.Dx() * area.Dy())
	return color.NRGBA{weighted.mean(0), weighted.mean(1), weighted.mean(2), uint8((weighted.count + size/2) / size)}
}
