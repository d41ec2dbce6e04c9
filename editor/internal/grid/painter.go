package grid

import (
	"encoding/binary"
	"image"
	"image/color"
	"iter"
	"math"

	"cubber/model"
	"cubber/preview"
)

// painter draws marks over a picture of a level.
type painter struct {
	dst      *image.RGBA
	viewport preview.Viewport
	scale    float64
}

func mix(under, over uint8, share uint32) uint8 {
	return uint8((uint32(under)*(256-share) + uint32(over)*share) >> 8)
}

// mixPixel is mix for all four bytes of a pixel, two with each multiplication.
func mixPixel(pix []byte, over, share uint32) {
	const even = 0x00FF00FF
	under := binary.LittleEndian.Uint32(pix)
	redBlue := under&even*(256-share) + over&even*share
	greenAlpha := under>>8&even*(256-share) + over>>8&even*share
	binary.LittleEndian.PutUint32(pix, redBlue>>8&even|greenAlpha&^even)
}

func (p painter) blend(x, y int, c color.RGBA, opacity float64) {
	p.fill(image.Rect(x, y, x+1, y+1), c, opacity)
}

func (p painter) fill(box image.Rectangle, c color.RGBA, opacity float64) {
	box, share := box.Intersect(p.dst.Rect), uint32(opacity*256)
	over := binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, 0xFF})
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := p.dst.Pix[p.dst.PixOffset(box.Min.X, y):][:4*box.Dx()]
		for ; len(row) >= 4; row = row[4:] {
			mixPixel(row, over, share)
		}
	}
}

// overlay blends part of another picture of the same size over this one.
func (p painter) overlay(src *image.RGBA, box image.Rectangle, opacity float64) {
	box, share := box.Intersect(p.dst.Rect), uint32(opacity*256)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		from, to := p.dst.PixOffset(box.Min.X, y), p.dst.PixOffset(box.Max.X, y)
		for row, over := p.dst.Pix[from:to], src.Pix[from:to]; len(row) >= 4 && len(over) >= 4; row, over = row[4:], over[4:] {
			mixPixel(row, binary.LittleEndian.Uint32(over), share)
		}
	}
}

// width returns a line's width in whole pixels.
func (p painter) width(units float64) int { return max(1, int(math.Round(units*p.scale))) }

// edge draws one side of a box, on its inside.
func (p painter) edge(box image.Rectangle, side model.Direction, width int, c color.RGBA) {
	strip := box
	switch side {
	case model.North:
		strip.Max.Y = box.Min.Y + width
	case model.South:
		strip.Min.Y = box.Max.Y - width
	case model.West:
		strip.Max.X = box.Min.X + width
	case model.East:
		strip.Min.X = box.Max.X - width
	}
	p.fill(strip.Intersect(box), c, 1)
}

func (p painter) frame(box image.Rectangle, width int, c color.RGBA) {
	for _, side := range model.Directions() {
		p.edge(box, side, width, c)
	}
}

func (p painter) disc(x, y, radius float64, c color.RGBA) {
	for py := int(y - radius - 1); py <= int(y+radius+1); py++ {
		for px := int(x - radius - 1); px <= int(x+radius+1); px++ {
			if cover := radius - math.Hypot(float64(px)+0.5-x, float64(py)+0.5-y) + 0.5; cover > 0 {
				p.blend(px, py, c, min(1, cover))
			}
		}
	}
}

// box returns the pixels of a rectangle of cells.
func (p painter) box(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{p.viewport.Bounds(model.Cell(cells.Min)).Min, p.viewport.Bounds(model.Cell(cells.Max)).Min}
}

// visibleCells returns the cells that the picture covers, also outside the map.
func (p painter) visibleCells() image.Rectangle {
	return (&View{viewport: p.viewport, size: p.dst.Rect.Size()}).visibleCells()
}

// neededCells returns the cells that the picture depends on: tiles follow their neighbours, and tiny cells are mixed with theirs.
func (p painter) neededCells() image.Rectangle {
	return p.visibleCells().Inset(-2 - int(2/p.viewport.Cell))
}

// tint lays a colour over each cell that has one. Where cells are smaller than pixels, it mixes
// a block of 2×2, because single cells of a maze would show as false stripes.
func (p painter) tint(level *model.Level, opacity float64, colourOf func(model.Cell) (color.RGBA, bool)) {
	block := []model.Cell{{}}
	if p.viewport.Cell < 1 {
		block = []model.Cell{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}
	}
	for cell, box := range p.visible(extent(level), nil) {
		var red, green, blue, tinted uint32
		for _, by := range block {
			if c, ok := colourOf(model.Cell{X: min(cell.X+by.X, level.Width-1), Y: min(cell.Y+by.Y, level.Height()-1)}); ok {
				red, green, blue, tinted = red+uint32(c.R), green+uint32(c.G), blue+uint32(c.B), tinted+1
			}
		}
		if tinted > 0 {
			p.fill(box, color.RGBA{uint8(red / tinted), uint8(green / tinted), uint8(blue / tinted), 0xFF}, opacity*float64(tinted)/float64(len(block)))
		}
	}
}

// mark returns a cell's pixels, grown where they would be too few to see.
func (p painter) mark(cell model.Cell) image.Rectangle {
	box := p.viewport.Bounds(cell)
	if least := p.width(4); box.Dx() < least {
		return box.Inset(-(least - box.Dx() + 1) / 2)
	}
	return box
}

// visible yields the cells of a rectangle that have pixels, so its cost is bounded
// by the picture and not the map. Rows for which wanted is false are passed over.
func (p painter) visible(cells image.Rectangle, wanted func(y int) bool) iter.Seq2[model.Cell, image.Rectangle] {
	return func(yield func(model.Cell, image.Rectangle) bool) {
		box := p.box(cells).Intersect(p.dst.Rect)
		type span struct{ cell, from, to int }
		var columns []span
		for x := box.Min.X; x < box.Max.X; x = columns[len(columns)-1].to {
			cell := p.viewport.CellAt(float64(x), 0)
			bounds := p.viewport.Bounds(cell)
			columns = append(columns, span{cell.X, bounds.Min.X, max(x+1, bounds.Max.X)})
		}
		for y := box.Min.Y; y < box.Max.Y; {
			row := p.viewport.CellAt(0, float64(y))
			bounds := p.viewport.Bounds(row)
			y = max(y+1, bounds.Max.Y)
			if wanted != nil && !wanted(row.Y) {
				continue
			}
			for _, c := range columns {
				if !yield(model.Cell{X: c.cell, Y: row.Y}, image.Rect(c.from, bounds.Min.Y, c.to, y)) {
					return
				}
			}
		}
	}
}

// outline draws the sides of a cell that no other cell of its set lies beyond.
func (p painter) outline(cell model.Cell, box image.Rectangle, inSet func(model.Cell) bool, width int, c color.RGBA) {
	for _, side := range model.Directions() {
		if !inSet(cell.Step(side)) {
			p.edge(box, side, width, c)
		}
	}
}
