package grid

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"cubber/model"
	"cubber/model/edit"
	"cubber/preview"
)

// The camera's cone has two handles: its tip moves it, and a knob on its arc turns it.
const handleRadius = 7

// cone returns the tip and the knob in pixels. The knob lies on the border
// between two cells, out of the way of a click in either.
func (w *Widget) cone() (tipX, tipY, knobX, knobY float64) {
	v := w.content.View.viewport
	length := max(2.5*v.Cell, 44*w.scale())
	dx, dy := w.camera.Forward()
	tipX, tipY = v.X+w.camera.X*v.Cell, v.Y+w.camera.Y*v.Cell
	return tipX, tipY, tipX + dx*length, tipY + dy*length
}

func (w *Widget) handleAt(at fyne.Position) drag {
	tipX, tipY, knobX, knobY := w.cone()
	x, y := w.pixels(at)
	switch reach := (handleRadius + 1) * w.scale(); {
	case w.content.Doc.Pasting(), w.content.Doc.Selection().Contains(w.cellAt(at)):
	case math.Hypot(x-knobX, y-knobY) <= reach:
		return turningCamera
	case w.content.Pen.Tool == edit.Select, w.content.Pen.Tool == edit.Wand: // a selection often starts at the player
	case math.Hypot(x-tipX, y-tipY) <= reach && w.content.Pen.Solid(w.level()): // else the player there is being moved
		return movingCamera
	}
	return noDrag
}

func (w *Widget) dragCamera(at fyne.Position) {
	v, level, pose := w.content.View.viewport, w.level(), w.camera
	x, y := w.pixels(at)
	x, y = (x-v.X)/v.Cell, (y-v.Y)/v.Cell
	if w.drag == movingCamera {
		const edge = 0.01
		pose.X, pose.Y = max(edge, min(x, float64(level.Width)-edge)), max(edge, min(y, float64(level.Height())-edge))
	} else {
		pose = pose.Turned(math.Atan2(x-pose.X, pose.Y-y) - pose.Angle)
	}
	w.OnCamera(pose)
}

func (w *Widget) drawCone(p painter) {
	tipX, tipY, knobX, knobY := w.cone()
	length := math.Hypot(knobX-tipX, knobY-tipY)
	dx, dy := w.camera.Forward()
	sin, cos := math.Sincos(preview.FieldOfView / 2)
	light := color.RGBA{0xFF, 0xCE, 0x5C, 0xFF} // it must show on a light backdrop too

	box := image.Rect(int(tipX-length), int(tipY-length), int(tipX+length)+1, int(tipY+length)+1).Intersect(p.dst.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			px, py := float64(x)+0.5-tipX, float64(y)+0.5-tipY
			inside := (px*dx+py*dy)*sin - math.Abs(px*dy-py*dx)*cos // pixels from the nearer side
			if inside <= 0 {
				continue
			}
			distance := math.Sqrt(px*px + py*py)
			if inside = min(inside, length-distance); inside > 0 {
				rim := max(0, min(1, 2*p.scale-inside))
				p.blend(x, y, light, min(1, inside)*(0.32-0.22*distance/length+0.4*rim))
			}
		}
	}
	dark := color.RGBA{0x15, 0x17, 0x22, 0xFF}
	handle := func(x, y float64) {
		p.disc(x, y, (handleRadius-1)*p.scale, dark)
		p.disc(x, y, (handleRadius-2.5)*p.scale, light)
	}
	handle(knobX, knobY)
	// On the spawn, the tip would hide the player's face.
	if cell, _ := w.Target(); cell == w.camera.Cell() || w.level().Legend().Role(w.level().At(w.camera.Cell())) != model.Spawn {
		handle(tipX, tipY)
	}
}
