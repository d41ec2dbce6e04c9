package grid

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"cubber/model"
	"cubber/preview"
)

// With the Camera tool, the cone has a handle at its tip and a knob on its arc, which turns it.
const handleRadius = 7

// cone returns the tip and the knob in pixels.
func cone(camera model.Pose, v preview.Viewport, scale float64) (tipX, tipY, knobX, knobY float64) {
	length := max(2.5*v.Cell, 44*scale)
	dx, dy := camera.Forward()
	tipX, tipY = v.X+camera.X*v.Cell, v.Y+camera.Y*v.Cell
	return tipX, tipY, tipX + dx*length, tipY + dy*length
}

func (w *Widget) movesCamera() bool {
	return w.content.MovesCamera && w.OnChoose == nil && !w.content.Doc.Pasting()
}

func (w *Widget) grabCamera(at fyne.Position) {
	_, _, knobX, knobY := cone(w.camera, w.view().viewport, scaleOf(w))
	x, y := pixelsIn(w, at)
	w.drag = movingCamera
	if math.Hypot(x-knobX, y-knobY) <= 2*handleRadius*scaleOf(w) {
		w.drag = turningCamera
	}
	w.dragCamera(at)
}

func (w *Widget) dragCamera(at fyne.Position) {
	v, level, pose := w.view().viewport, w.level(), w.camera
	x, y := pixelsIn(w, at)
	x, y = (x-v.X)/v.Cell, (y-v.Y)/v.Cell
	if w.drag == movingCamera {
		const edge = 0.01
		pose.X, pose.Y = max(edge, min(x, float64(level.Width)-edge)), max(edge, min(y, float64(level.Height())-edge))
	} else {
		pose = pose.Turned(math.Atan2(x-pose.X, pose.Y-y) - pose.Angle)
	}
	w.OnCamera(pose)
}

func (p painter) drawCone(camera model.Pose, fieldOfView float64, withHandles bool) {
	tipX, tipY, knobX, knobY := cone(camera, p.viewport, p.scale)
	length := math.Hypot(knobX-tipX, knobY-tipY)
	dx, dy := camera.Forward()
	sin, cos := math.Sincos(fieldOfView / 2)
	light := color.RGBA{0xFF, 0xCE, 0x5C, 0xFF} // It must show on a light backdrop too.

	box := image.Rect(int(tipX-length), int(tipY-length), int(tipX+length)+1, int(tipY+length)+1).Intersect(p.dst.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			px, py := float64(x)+0.5-tipX, float64(y)+0.5-tipY
			inside := (px*dx+py*dy)*sin - math.Abs(px*dy-py*dx)*cos // This is the distance from the nearer side.
			if inside <= 0 {
				continue
			}
			distance := math.Sqrt(px*px + py*py)
			inside = min(inside, length-distance)
			if inside > 0 {
				rim := max(0, min(1, 2*p.scale-inside))
				p.blend(x, y, light, min(1, inside)*(0.32-0.22*distance/length+0.4*rim))
			}
		}
	}
	if !withHandles {
		return
	}
	dark := color.RGBA{0x15, 0x17, 0x22, 0xFF}
	handle := func(x, y float64) {
		p.disc(x, y, (handleRadius-1)*p.scale, dark)
		p.disc(x, y, (handleRadius-2.5)*p.scale, light)
	}
	handle(knobX, knobY)
	handle(tipX, tipY)
}
