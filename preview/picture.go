package preview

import "image"

// picture is what all strips of one frame share.
type picture struct {
	lens
	frame     image.RGBA
	scanlines []scanline
	figures   []sprite
}

func (p *picture) prepare(dst *image.RGBA, v View, scenery *scenery) {
	p.frame, p.lens = atOrigin(dst), newLens(v, scenery, dst.Rect.Size())
	p.figures, p.scanlines = p.appendFigures(p.figures[:0]), p.scanlines[:0]
	for y := range p.size.Y {
		p.scanlines = append(p.scanlines, p.scanlineAt(y))
	}
}
