package workshop

import (
	"image"
	"math"
)

const leastZoom, mostZoom = 1.0 / 32, 96

// viewport says where a sheet lies in its view, in the pixels of the screen.
type viewport struct {
	zoom  float64
	x, y  float64 // The sheet's corner.
	moved bool    // Until the user zooms or pans, it shows the whole sheet.
}

// settle fits the sheet in its room, or keeps some of it in sight.
func (v *viewport) settle(size, room image.Point) {
	const border = 12
	if !v.moved {
		v.zoom = max(leastZoom, min(float64(room.X-2*border)/float64(size.X), float64(room.Y-2*border)/float64(size.Y), mostZoom))
		if v.zoom >= 2 { // Below that, even pixels would cost too much of the room.
			v.zoom = math.Floor(v.zoom)
		}
		v.x, v.y = (float64(room.X)-v.zoom*float64(size.X))/2, (float64(room.Y)-v.zoom*float64(size.Y))/2
	}
	v.x = math.Round(max(4*border-v.zoom*float64(size.X), min(v.x, float64(room.X-4*border))))
	v.y = math.Round(max(4*border-v.zoom*float64(size.Y), min(v.y, float64(room.Y-4*border))))
}

func (v *viewport) pan(dx, dy float64) { v.x, v.y, v.moved = v.x+dx, v.y+dy, true }

// zoomAt keeps the pixel at a place of the view where it is.
func (v *viewport) zoomAt(zoom, x, y float64) {
	zoom = max(leastZoom, min(zoom, mostZoom))
	v.x, v.y = x-(x-v.x)*zoom/v.zoom, y-(y-v.y)*zoom/v.zoom
	v.zoom, v.moved = zoom, true
}

// nextZoom steps in or out. Above 1 it gives whole numbers, so that all pixels are equally large.
func (v *viewport) nextZoom(way float64) float64 {
	zoom := v.zoom * math.Pow(1.5, way)
	if zoom < 1 {
		return zoom
	}
	return math.Round(zoom)
}

// pixelAt returns the pixel of the sheet at a place of the view, which may be outside the sheet.
func (v *viewport) pixelAt(x, y float64) image.Point {
	return image.Pt(int(math.Floor((x-v.x)/v.zoom)), int(math.Floor((y-v.y)/v.zoom)))
}

// onScreen returns the part of the view that shows a part of the sheet.
func (v *viewport) onScreen(box image.Rectangle) image.Rectangle {
	at := func(p image.Point) image.Point {
		return image.Pt(int(math.Ceil(v.x+float64(p.X)*v.zoom)), int(math.Ceil(v.y+float64(p.Y)*v.zoom)))
	}
	return image.Rectangle{at(box.Min), at(box.Max)}
}

// reveal pans as little as it takes to show a part of the sheet.
func (v *viewport) reveal(box image.Rectangle, room image.Point) {
	box = v.onScreen(box)
	if !box.In(image.Rectangle{Max: room}) {
		v.pan(float64(max(-box.Min.X, min(0, room.X-box.Max.X))), float64(max(-box.Min.Y, min(0, room.Y-box.Max.Y))))
	}
}
