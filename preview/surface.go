package preview

import (
	"math"

	"cubber/model"
)

// fractionBits is the number of bits after the point in places on the grid.
const fractionBits = 32

// surface is a floor or a ceiling.
type surface struct {
	colour  pixel
	texture *texture
	isOwn   bool // the texture is the level's, not a built-in pattern
}

// scanline is the floor or ceiling in one row of the picture. All of it is
// equally far away, so it runs across the grid in equal steps.
type scanline struct {
	colour      pixel    // after lighting, where there is no texture
	texture     *texture // nil if flat
	light       int
	cellsDiffer bool // it is a floor on which some cell may look different from the others

	x, y         int64   // where column 0 is on the grid, in fixed point
	stepX, stepY int64   // from one column to the next
	cellSize     float64 // about how many pixels a cell measures
}

// show works out the scanline of a row. Where it is flat and no cell differs from the others, its colour is enough.
func (s *scanline) show(pr *projection, row int, cellsDiffer bool) {
	floor, distance := pr.showsFloor(row), pr.distanceAt(row)
	surface := &pr.Art.ceiling
	if floor {
		surface = &pr.Art.floor
	} else if pr.Effects.Sky {
		*s = scanline{colour: pr.Art.builtin.sky.texels[0]}
		return
	}
	*s = scanline{}
	s.light = pr.lightAt(distance)
	s.colour = surface.colour.dimmed(s.light)
	textured := pr.Effects.Surfaces || pr.Effects.OwnSurfaces && surface.isOwn
	if !(distance < farthestWall) || !textured && !(floor && cellsDiffer) {
		return
	}
	fixed := func(cells float64) int64 { return int64(cells * (1 << fractionBits)) }
	first, step := pr.rayAt(0), distance/pr.focal
	s.x, s.y = fixed(pr.Eye.X+first.dx*distance), fixed(pr.Eye.Y+first.dy*distance)
	s.stepX, s.stepY = fixed(-pr.aheadY*step), fixed(pr.aheadX*step)
	s.cellsDiffer, s.cellSize = floor && cellsDiffer, math.Inf(1)
	if pr.Shaded {
		// A floor cell looks far wider than high. Using only its width would shimmer, and only its height would blur.
		s.cellSize = math.Sqrt(math.Abs(float64(row)+0.5-pr.horizon) / distance / step)
	}
	if textured {
		s.texture = surface.texture.reducedFor(s.cellSize)
	}
}

// drawScanline fills part of a row, from column left on, one cell at a time.
// Unless some cell differs from the others, it need not look at the level.
func (pr *projection) drawScanline(row []byte, left int, s *scanline) {
	if s.texture == nil && !s.cellsDiffer {
		fillLongRow(row, s.colour)
		return
	}
	x, y := s.x+int64(left)*s.stepX, s.y+int64(left)*s.stepY
	for len(row) > 0 {
		pixels, texture, tint := len(row)/4, s.texture, pixel(0)
		if s.cellsDiffer {
			pixels = stepsInCell(y, s.stepY, stepsInCell(x, s.stepX, pixels))
			cell := model.Cell{X: int(x >> fractionBits), Y: int(y >> fractionBits)}
			if own := pr.letterArt.appearance(pr.Level.At(cell)).floor; own != nil {
				texture = own.at(pr.Motion.Time).solid.reducedFor(s.cellSize)
			}
			tint = pr.tintOf(cell)
		}
		run := row[:4*pixels]
		if texture == nil {
			fillLongRow(run, s.colour)
		} else {
			line := surfaceLine{texture, uint32(x), uint32(y), uint32(s.stepX), uint32(s.stepY), s.light}
			line.draw(run)
		}
		for i := 0; tint != 0 && i < len(run); i += 4 {
			load(run[i:]).towards(tint, tintAmount).store(run[i:])
		}
		row, x, y = row[len(run):], x+int64(pixels)*s.stepX, y+int64(pixels)*s.stepY
	}
}

// stepsInCell counts the places at, at+step, ... that share a cell, up to a limit.
func stepsInCell(at, step int64, limit int) int {
	if (at+int64(limit-1)*step)>>fractionBits == at>>fractionBits && step>>fractionBits == step>>63 {
		return limit
	}
	room, stride := uint64(^uint32(at)), uint64(step)
	if step < 0 {
		room, stride = uint64(uint32(at)), uint64(-step)
	}
	return int(min(room/stride+1, uint64(limit)))
}
