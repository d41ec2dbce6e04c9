package workshop

import (
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/frames"
	"cubber/editor/internal/ui"
)

// frameTime is how long the preview shows each frame.
const frameTime = time.Second / 7

// strip shows pictures side by side, as many as fit. A nil one leaves an empty square.
type strip struct {
	*canvas.Raster
	pictures []*image.NRGBA
}

func newStrip(height float32) *strip {
	s := new(strip)
	s.Raster = frames.NewSurface(func(dst *image.RGBA) {
		clear(dst.Pix)
		side := dst.Rect.Dy()
		for i, picture := range s.pictures {
			box := image.Rect(0, 0, side, side).Add(image.Pt(i*(side+side/10), 0))
			switch {
			case !box.In(dst.Rect):
			case picture == nil:
				outline(dst, box, 1, ui.RGBA(ui.Rule))
			default:
				drawFitted(dst, box, picture)
			}
		}
	})
	s.SetMinSize(fyne.NewSize(0, height))
	return s
}

func (s *strip) show(pictures []*image.NRGBA) {
	s.pictures = pictures
	s.Refresh()
}

// animation runs through frames.
type animation struct {
	*canvas.Raster
	frames  []*image.NRGBA
	loop    frames.Loop
	elapsed time.Duration
}

func newAnimation(height float32) *animation {
	a := new(animation)
	a.Raster = frames.NewSurface(func(dst *image.RGBA) {
		paint(dst, dst.Rect, ui.RGBA(ui.Backdrop))
		if len(a.frames) > 0 {
			drawFitted(dst, dst.Rect.Inset(dst.Rect.Dy()/18), a.frames[int(a.elapsed/frameTime)%len(a.frames)])
		}
	})
	a.SetMinSize(fyne.NewSize(0, height))
	a.loop.Step = func(elapsed time.Duration) (again bool) {
		a.elapsed += elapsed
		if a.elapsed%frameTime < elapsed {
			a.Refresh()
		}
		return len(a.frames) > 1
	}
	return a
}

func (a *animation) show(frames []*image.NRGBA) {
	a.frames = frames
	a.Refresh()
	a.loop.Wake()
}
