package preview

import "image"

// viewFrame is what all strips of one first-person frame share.
type viewFrame struct {
	projection
	frame     image.RGBA
	scanlines []scanline
	figures   []sprite
}

func (p *viewFrame) prepare(dst *image.RGBA, v View, letterArt *letterArt) {
	p.frame, p.projection = atOrigin(dst), newProjection(v, letterArt, dst.Rect.Size())
	p.figures, p.scanlines = p.appendFigures(p.figures[:0]), p.scanlines[:0]
	for y := range p.size.Y {
		p.scanlines = append(p.scanlines, p.scanlineAt(y))
	}
}
