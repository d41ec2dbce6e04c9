package frames

import (
	"image"
	"time"

	"fyne.io/fyne/v2/canvas"
)

// NewSurface returns a raster whose device pixels come from draw, in a buffer that is reused.
func NewSurface(draw func(*image.RGBA)) *canvas.Raster {
	return newSurface(draw, func() float64 { return 1 })
}

// Screen is a surface that lowers its resolution rather than stutter.
type Screen struct {
	Raster *canvas.Raster

	resolution autoResolution
	drawing    time.Duration // How long the picture took, if one was drawn since the last Pace.
}

// NewScreen returns a screen that stretches what draw gives it.
func NewScreen(draw func(*image.RGBA)) *Screen {
	s := new(Screen)
	s.Raster = newSurface(func(dst *image.RGBA) {
		began := time.Now()
		draw(dst)
		s.drawing = time.Since(began)
	}, s.resolution.scale)
	return s
}

// Pace tells the screen how long a Loop's last frame took.
func (s *Screen) Pace(elapsed time.Duration) {
	if s.drawing > 0 {
		s.resolution.observe(elapsed, s.drawing)
	}
	s.drawing = 0
}

func newSurface(draw func(*image.RGBA), scale func() float64) *canvas.Raster {
	buffer := new(image.RGBA)
	side := func(pixels int) int { return max(int(float64(pixels)*scale()), 1) }
	raster := canvas.NewRaster(func(width, height int) image.Image {
		if bounds := image.Rect(0, 0, side(width), side(height)); bounds != buffer.Rect {
			buffer = image.NewRGBA(bounds)
		}
		draw(buffer)
		return buffer
	})
	raster.ScaleMode = canvas.ImageScalePixels
	return raster
}
