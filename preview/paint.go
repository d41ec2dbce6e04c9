package preview

import (
	"image"
	"math/bits"
)

// paintBand paints the rows of one block across the whole picture, which is the order that memory is fastest in.
func (p *viewFrame) paintBand(top int) {
	bottom := min(top+blockSide, p.size.Y)
	p.paintSurfaces(top, bottom)
	for i := range p.strips {
		if s := &p.strips[i]; s.reach.touches(top) {
			s.paint(&p.frame, top, bottom)
		}
	}
}

// paintSurfaces paints the floor or ceiling of a band, except in the blocks that columns will hide.
func (p *viewFrame) paintSurfaces(top, bottom int) {
	left, cellsDiffer := 0, p.Highlight != nil
	for i := range p.strips {
		cellsDiffer = cellsDiffer || p.strips[i].bonusFloor
	}
	var scanlines [blockSide]scanline
	for y := top; y < bottom; y++ {
		scanlines[y-top].show(&p.projection, y, cellsDiffer)
	}
	paintUpTo := func(right int) {
		for y := top; y < bottom && left < right; y++ {
			p.drawScanline(rowOf(&p.frame, y, left, right), left, &scanlines[y-top])
		}
	}
	for i := range p.strips {
		s := &p.strips[i]
		if s.hidden.covers(top) {
			paintUpTo(s.left)
			left = s.right
			continue
		}
		for hidden := s.solidBlocks(top); hidden != 0; { // Each turn skips one run of them.
			first := bits.TrailingZeros32(hidden)
			end := first + bits.TrailingZeros32(^(hidden >> first))
			paintUpTo(s.left + first*blockSide)
			left, hidden = s.left+end*blockSide, hidden>>end<<end
		}
	}
	paintUpTo(p.size.X)
}

// solidBlocks has a bit for each of the strip's blocks in a band, from the lowest on. It is set if a group hides the block.
func (s *strip) solidBlocks(top int) (blocks uint32) {
	if !s.reach.touches(top) {
		return 0
	}
	for i := range s.outlines {
		if o := &s.outlines[i]; o.solid.covers(top) {
			blocks |= 1 << (uint(o.x-s.left) / blockSide)
		}
	}
	return blocks
}

// paint lays the strip's groups over a band, first to last.
func (s *strip) paint(frame *image.RGBA, top, bottom int) {
	pix := frame.Pix[top*frame.Stride:]
	if !useAVX2 || bottom-top < blockSide || (s.right-s.left)%blockSide != 0 {
		paintBlocks(pix, frame.Stride, s.groups, s.outlines, top, bottom)
		return
	}
	pix = pix[:(blockSide-1)*frame.Stride+4*s.right] // The kernel checks no bounds.
	paintBlocksAVX2(&pix[0], frame.Stride, &s.groups[0], &s.outlines[0], len(s.groups), top)
}
