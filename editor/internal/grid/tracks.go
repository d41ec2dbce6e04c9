package grid

import (
	"image"
	"image/color"

	"cubber/model"
)

// Tracks are a route or a search, drawn over the level.
type Tracks struct {
	Tint  func(model.Cell) (color.RGBA, bool) // It may be nil.
	Trail []model.Cell
	Flag  *model.Cell
}

var trailColour = color.RGBA{0xFF, 0xD8, 0x5A, 0xFF}

// HeatColour is a scale from near to far. It also grows lighter, so it reads without telling red from green.
func HeatColour(share float64) color.RGBA {
	return along(share, color.RGBA{0x2B, 0x3B, 0xD0, 0xFF}, color.RGBA{0xE0, 0x3C, 0x8C, 0xFF}, color.RGBA{0xFF, 0xE6, 0x4A, 0xFF})
}

// SearchColour is a scale from explored long ago to just now.
func SearchColour(share float64) color.RGBA {
	return along(share, color.RGBA{0x3A, 0x3F, 0xB8, 0xFF}, color.RGBA{0x2E, 0x8C, 0xE8, 0xFF}, color.RGBA{0x5C, 0xF0, 0xE6, 0xFF})
}

func along(share float64, from, middle, to color.RGBA) color.RGBA {
	if share > 0.5 {
		from, share = middle, share-0.5
	} else {
		to = middle
	}
	part := uint32(max(0, min(2*share, 1)) * 256)
	return color.RGBA{mix(from.R, to.R, part), mix(from.G, to.G, part), mix(from.B, to.B, part), 0xFF}
}

func (p painter) drawTracks(level *model.Level, t Tracks, walked []model.Cell) {
	if t.Tint != nil {
		p.tint(level, 0.55, t.Tint)
	}
	if t.Trail == nil {
		t.Trail = walked
	}
	p.drawTrail(t.Trail, trailColour)
	if t.Flag != nil {
		p.frame(p.mark(*t.Flag).Inset(-p.width(1)), p.width(2), white)
	}
}

// drawTrail draws a walk. Where there is room, a dark edge lets it show on a light floor.
func (p painter) drawTrail(walk []model.Cell, c color.RGBA) {
	width := max(1, min(int(p.viewport.Cell/8), p.width(3)))
	if width > 1 {
		p.drawStretches(walk, width+2*p.width(1), rim)
	}
	p.drawStretches(walk, width, c)
}

// drawStretches keeps each stretch of a walk to its right, so a way there and back shows as two.
func (p painter) drawStretches(walk []model.Cell, width int, c color.RGBA) {
	visible := p.visibleCells().Inset(-1)
	lane := int(p.viewport.Cell / 9)
	corner := func(i int) image.Point {
		box := p.viewport.Bounds(walk[i])
		var shift image.Point
		for _, pair := range [...][2]int{{max(0, i-1), i}, {i, min(i+1, len(walk)-1)}} {
			dx, dy := walk[pair[1]].X-walk[pair[0]].X, walk[pair[1]].Y-walk[pair[0]].Y
			shift = image.Pt(max(-1, min(shift.X-dy, 1)), max(-1, min(shift.Y+dx, 1)))
		}
		return box.Min.Add(box.Size().Div(2)).Add(shift.Mul(lane))
	}
	for i := 1; i < len(walk); i++ {
		if !image.Point(walk[i]).In(visible) {
			continue
		}
		from, to := corner(i-1), corner(i)
		turnsBack := func(i int) bool { return i > 0 && i+1 < len(walk) && walk[i-1] == walk[i+1] }
		// Where the walk turns back its lanes cancel out, so the other end of the stretch gives the lane.
		bend := image.Pt(to.X, from.Y)
		if (walk[i].X == walk[i-1].X) != turnsBack(i-1) {
			bend = image.Pt(from.X, to.Y)
		}
		for _, stretch := range [...]image.Rectangle{{from, bend}, {bend, to}} {
			stretch = stretch.Canon().Sub(image.Pt(width/2, width/2))
			stretch.Max = stretch.Max.Add(image.Pt(width, width))
			p.fill(stretch, c, 1)
		}
	}
}
