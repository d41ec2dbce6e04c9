package frames

import (
	"image"

	"fyne.io/fyne/v2/canvas"
)

// NewSurface returns a raster whose device pixels come from draw, in a buffer that is reused.
func NewSurface(draw func(*image.RGBA)) *canvas.Raster {
	buffer := new(image.RGBA)
	raster := canvas.NewRaster(func(width, height int) image.Image {
		if bounds := image.Rect(0, 0, max(width, 1), max(height, 1)); bounds != buffer.Rect {
			buffer = image.NewRGBA(bounds)
		}
		draw(buffer)
		return buffer
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}
