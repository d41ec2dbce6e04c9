package playtest

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"cubber/model"
	"cubber/preview"
)

const (
	minimapCells = 15 // This many fit along each side.
	coneLength   = 6  // The unit is a cell.
	coneRays     = 64
)

var (
	minimapBackground = color.RGBA{0x10, 0x12, 0x1C, 0xFF}
	coneLight         = color.RGBA{0xFF, 0xE9, 0x9A, 0xFF}
	playerDot         = color.RGBA{0xFF, 0xFF, 0xFF, 0xFF}
)

// minimap draws the player's surroundings into the corner of a first-person picture, north up.
type minimap struct {
	view    preview.TopView
	picture image.RGBA
}

// Scale is the number of pixels in one of Fyne's units.
func (m *minimap) draw(dst *image.RGBA, top preview.Top, eye model.Pose, fieldOfView, scale float64) {
	cell := max(math.Round(min(12*scale, float64(dst.Rect.Dy())/3/minimapCells)), 2)
	side := int(cell) * minimapCells
	if m.picture.Rect.Dx() != side {
		m.picture = *image.NewRGBA(image.Rect(0, 0, side, side))
	}
	middle := float64(side) / 2
	top.Viewport = preview.Viewport{X: math.Round(middle - eye.X*cell), Y: math.Round(middle - eye.Y*cell), Cell: cell}
	top.Backdrop = minimapBackground
	m.view.Draw(&m.picture, top)
	m.drawCone(sightLines(top, eye, fieldOfView), eye, fieldOfView, cell)

	place := m.picture.Rect.Add(image.Pt(int(cell), int(cell)))
	draw.Draw(dst, place.Inset(-max(int(2*scale), 1)), image.NewUniform(minimapBackground), image.Point{}, draw.Src)
	draw.Draw(dst, place, &m.picture, image.Point{}, draw.Src)
}

// sightLines returns how far the eye sees, from the left of its view to the right.
func sightLines(top preview.Top, eye model.Pose, fieldOfView float64) (lengths [coneRays]float64) {
	const stride = 0.1
	legend := top.Level.Legend()
	hides := func(c model.Cell) bool {
		role := legend.Role(top.Level.At(c))
		return role == model.Wall || role == model.Void || role.Opens() && top.Motion.Open(c) < 0.5
	}
	for ray := range lengths {
		dx, dy := eye.Turned(((float64(ray)+0.5)/coneRays - 0.5) * fieldOfView).Forward()
		for far := &lengths[ray]; *far < coneLength && !hides(model.Pose{X: eye.X + dx**far, Y: eye.Y + dy**far}.Cell()); {
			*far += stride
		}
	}
	return lengths
}

func (m *minimap) drawCone(sight [coneRays]float64, eye model.Pose, fieldOfView, cell float64) {
	const dot, rim = 0.28, 0.42 // The unit is a cell.
	forwardX, forwardY := eye.Forward()
	side, spread := m.picture.Rect.Dx(), math.Tan(fieldOfView/2)
	for y := range side {
		for x := range side {
			dx, dy := (float64(x)+0.5-float64(side)/2)/cell, (float64(y)+0.5-float64(side)/2)/cell
			ahead, right, far := dx*forwardX+dy*forwardY, dy*forwardX-dx*forwardY, math.Sqrt(dx*dx+dy*dy)
			switch {
			case far < dot:
				m.picture.SetRGBA(x, y, playerDot)
			case far < rim:
				m.picture.SetRGBA(x, y, minimapBackground)
			case far < coneLength && math.Abs(right) < ahead*spread:
				if ray := int((math.Atan(right/ahead)/fieldOfView + 0.5) * coneRays); far < sight[min(ray, coneRays-1)] {
					m.picture.SetRGBA(x, y, mix(m.picture.RGBAAt(x, y), coneLight, 0.7*(1-far/coneLength)))
				}
			}
		}
	}
}

func mix(from, to color.RGBA, share float64) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 0xFF}
}
