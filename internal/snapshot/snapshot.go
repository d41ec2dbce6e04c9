// Package snapshot draws a whole level from above, for a picture file.
package snapshot

import (
	"image"
	"image/color"

	"cubber/export/texture"
	"cubber/model"
	"cubber/preview"
)

// UsualCell is a cell's side in pixels where no game says otherwise.
const UsualCell = 32

// Size returns the size of a picture with so many pixels to a cell, or with fewer if the level is large.
func Size(level *model.Level, cell int) image.Point {
	const comfortableSide = 4096
	longest := max(1, level.Width, level.Height())
	side := min(float64(texture.MaxSide)/float64(longest), float64(max(1, min(cell, comfortableSide/longest))))
	return image.Pt(max(1, int(side*float64(level.Width))), max(1, int(side*float64(level.Height()))))
}

// FromAbove draws the level as large as it fits. It sets the viewport and the backdrop itself.
func FromAbove(top preview.Top, size image.Point) *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: size})
	top.Viewport, top.Backdrop = preview.Fit(top.Level, size), color.RGBA{0x16, 0x18, 0x22, 0xFF}
	new(preview.TopView).Draw(img, top)
	return img
}
