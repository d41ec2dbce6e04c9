package preview

import (
	"math"

	"cubber/model"
)

// surface is a floor or a ceiling.
type surface struct {
	colour  pixel
	texture *texture
}

// scanline is the floor or ceiling in one row of the picture. All of it is
// equally far away, so it runs across the grid in equal steps.
type scanline struct {
	colour  pixel    // after lighting, where there is no texture
	texture *texture // nil if flat
	light   int
	floor   bool // near enough for cells to show on it

	x, y         int64   // where column 0 is on the grid, in fixed point
	stepX, stepY int64   // from one column to the next
	cellSize     float64 // about how many pixels a cell measures
}

func (l *lens) scanlineAt(row int) scanline {
	floor, distance := l.showsFloor(row), l.distanceAt(row)
	surface := &l.Art.ceiling
	if floor {
		surface = &l.Art.floor
	} else if l.Effects.Sky {
		return scanline{colour: l.Art.builtin.sky.texels[0]}
	}
	s := scanline{light: l.lightAt(distance)}
	s.colour = surface.colour.dimmed(s.light)
	if !(distance < farthestWall) {
		return s
	}
	fixed := func(cells float64) int64 { return int64(cells * (1 << fraction)) }
	first, step := l.rayAt(0), distance/l.focal
	s.x, s.y = fixed(l.Eye.X+first.dx*distance), fixed(l.Eye.Y+first.dy*distance)
	s.stepX, s.stepY = fixed(-l.aheadY*step), fixed(l.aheadX*step)
	s.floor, s.cellSize = floor, math.Inf(1)
	if l.Shaded {
		// A cell is far wider than it is high. Going by either alone would shimmer or blur.
		s.cellSize = math.Sqrt(math.Abs(float64(row)+0.5-l.horizon) / distance / step)
	}
	if l.Effects.Surfaces {
		s.texture = surface.texture.reducedFor(s.cellSize)
	}
	return s
}

// drawScanline fills part of a row, from column left on, one cell at a time.
// Unless some cell differs from the others, it need not look at the level.
func (l *lens) drawScanline(row []byte, left int, s *scanline, cellsDiffer bool) {
	cellsDiffer = cellsDiffer && s.floor
	if s.texture == nil && !cellsDiffer {
		fillRow(row, s.colour)
		return
	}
	x, y := s.x+int64(left)*s.stepX, s.y+int64(left)*s.stepY
	for len(row) > 0 {
		pixels := stepsInCell(y, s.stepY, stepsInCell(x, s.stepX, len(row)/4))
		run, texture, tint := row[:4*pixels], s.texture, pixel(0)
		if cellsDiffer {
			cell := model.Cell{X: int(x >> fraction), Y: int(y >> fraction)}
			if own := l.scenery.part(l.Level.At(cell)).floor; own != nil {
				texture = own.at(l.Motion.Time).solid.reducedFor(s.cellSize)
			}
			tint = l.tintOf(cell)
		}
		if texture == nil {
			fillRow(run, s.colour)
		} else {
			s.traceOn(texture, uint32(x), uint32(y)).draw(run)
		}
		for i := 0; tint != 0 && i < len(run); i += 4 {
			load(run[i:]).towards(tint, tintAmount).store(run[i:])
		}
		row, x, y = row[len(run):], x+int64(pixels)*s.stepX, y+int64(pixels)*s.stepY
	}
}

// stepsInCell counts the places at, at+step, ... that share a cell, up to a limit.
// It is exact, so a trace needs neither to wrap around nor to clamp.
func stepsInCell(at, step int64, limit int) int {
	if (at+int64(limit-1)*step)>>fraction == at>>fraction && step>>fraction == step>>63 {
		return limit
	}
	room, stride := uint64(^uint32(at)), uint64(step)
	if step < 0 {
		room, stride = uint64(uint32(at)), uint64(-step)
	}
	return int(min(room/stride+1, uint64(limit)))
}
