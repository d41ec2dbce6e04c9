package preview

import (
	"image"
	"slices"
	"sync"

	"cubber/model"
)

const (
	flatBlockSide    = 128 // in pixels
	smallestLandmark = 3   // Where cells have fewer pixels, the player and the exit are drawn as marks of this size.
)

// flatPicture is the part of a level that is in sight, in flat colours. It is kept between frames
// in blocks, so that a pan costs little, and an edit only the pixels near it.
type flatPicture struct {
	style  flatStyle
	blocks map[image.Point]*flatBlock // by their corner, in pixels from that of the map
}

// flatStyle is all that the blocks of one picture have in common.
type flatStyle struct {
	colours flatColours
	cell    float64
	cells   image.Point // the size of the level
}

// draw shows cells that are too small for their pictures. The map starts
// on a whole pixel, so that it does not shimmer while it is panned.
func (f *flatPicture) draw(frame image.RGBA, visible image.Rectangle, p *topFrame) {
	level, whole, voids := p.Level, p.Viewport.extent(p.Level), p.style().voidColours()
	if style := (flatStyle{p.flatColours(), p.Viewport.Cell, image.Pt(level.Width, level.Height())}); style != f.style {
		f.style, f.blocks = style, nil
	}
	frame.Rect = frame.Rect.Sub(whole.Min) // From here on, pixels count from the corner of the map.
	visible, whole = visible.Sub(whole.Min), whole.Sub(whole.Min)

	var inSight []*flatBlock
	var drawing sync.WaitGroup
	kept := map[image.Point]*flatBlock{}
	for y := visible.Min.Y / flatBlockSide * flatBlockSide; y < visible.Max.Y; y += flatBlockSide {
		for x := visible.Min.X / flatBlockSide * flatBlockSide; x < visible.Max.X; x += flatBlockSide {
			area := image.Rect(x, y, x+flatBlockSide, y+flatBlockSide).Intersect(whole)
			block := f.blocks[area.Min]
			if block == nil || block.area != area {
				block = newFlatBlock(&f.style, area)
			}
			kept[area.Min], inSight = block, append(inSight, block)
			drawing.Go(func() {
				block.update(level)
				block.copyTo(&frame, visible, voids)
			})
		}
	}
	drawing.Wait()
	f.blocks = kept
	if f.style.cell < smallestLandmark {
		for _, block := range inSight {
			block.drawLandmarks(&frame, whole)
		}
	}
}

// sameTiles compares whole arrays where it can, which is several times faster than slices.Equal.
func sameTiles(a, b []model.Tile) bool {
	const step = 32
	if len(a) != len(b) {
		return false
	}
	if len(a) == 0 || &a[0] == &b[0] {
		return true
	}
	for ; len(a) >= step; a, b = a[step:], b[step:] {
		if *(*[step]model.Tile)(a) != *(*[step]model.Tile)(b) {
			return false
		}
	}
	return slices.Equal(a, b)
}
