package grid

import (
	"image/color"
	"math"

	"cubber/editor/internal/ui"
	"cubber/internal/rayinfo"
)

// SetRay shows the ray of one column of the 3D view, or none.
func (w *Widget) SetRay(ray *rayinfo.Ray) {
	if ray != w.ray {
		w.ray = ray
		w.surface.Refresh()
	}
}

// drawRay draws a ray from the camera to its wall, and marks the face that it meets.
func (p painter) drawRay(ray *rayinfo.Ray) {
	v, dark := p.viewport, color.RGBA{0x15, 0x17, 0x22, 0xFF}
	endX, endY := ray.End()
	fromX, fromY, toX, toY := v.X+ray.Eye.X*v.Cell, v.Y+ray.Eye.Y*v.Cell, v.X+endX*v.Cell, v.Y+endY*v.Cell
	if ray.Hit {
		p.frame(p.mark(ray.Cell), p.width(1), ui.RayColour())
		p.edge(p.mark(ray.Cell), ray.Heading.Turn(2), p.width(3), ui.RayColour())
	}
	p.line(fromX, fromY, toX, toY, 2*p.scale, dark)
	p.line(fromX, fromY, toX, toY, p.scale, ui.RayColour())
	if ray.Hit {
		p.disc(toX, toY, 4*p.scale, dark)
		p.disc(toX, toY, 3*p.scale, white)
	}
}

// line draws a smooth line that reaches so far to each side. Its cost is bounded by the picture, however long it is.
func (p painter) line(fromX, fromY, toX, toY, reach float64, c color.RGBA) {
	plot, length := p.blend, p.dst.Rect.Dx()
	if math.Abs(toY-fromY) > math.Abs(toX-fromX) { // A steep line is drawn with the axes swapped.
		fromX, fromY, toX, toY, length = fromY, fromX, toY, toX, p.dst.Rect.Dy()
		plot = func(y, x int, c color.RGBA, opacity float64) { p.blend(x, y, c, opacity) }
	}
	if fromX == toX {
		return
	}
	slope := (toY - fromY) / (toX - fromX)
	reach *= math.Hypot(1, slope)
	for x := max(0, int(min(fromX, toX))); x < min(length, int(max(fromX, toX))+1); x++ {
		middle := fromY + (float64(x)+0.5-fromX)*slope
		for y := int(middle - reach - 1); y <= int(middle+reach+1); y++ {
			if cover := reach + 0.5 - math.Abs(float64(y)+0.5-middle); cover > 0 {
				plot(x, y, c, min(1, cover))
			}
		}
	}
}
