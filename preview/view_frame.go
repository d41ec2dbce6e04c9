package preview

import (
	"image"
	"slices"
)

// viewFrame is what all workers on one first-person frame share.
type viewFrame struct {
	projection
	frame   image.RGBA
	figures []sprite
	strips  []strip
}

func (p *viewFrame) prepare(dst *image.RGBA, v View, letterArt *letterArt) {
	p.frame, p.projection = atOrigin(dst), newProjection(v, letterArt, dst.Rect.Size())
	p.figures = p.appendFigures(p.figures[:0])
	strips := (p.wholeBlocks()+stripWidth-1)/stripWidth + min(1, p.size.X%blockSide)
	p.strips = slices.Grow(p.strips[:0], strips)[:strips]
}

// wholeBlocks returns the width that vectors can paint. The columns that are left over make a strip of their own.
func (p *viewFrame) wholeBlocks() int { return p.size.X - p.size.X%blockSide }

func (p *viewFrame) bands() int { return (p.size.Y + blockSide - 1) / blockSide }

func (p *viewFrame) castStrip(i int) {
	left, right := i*stripWidth, min((i+1)*stripWidth, p.wholeBlocks())
	if left >= right {
		left, right = p.wholeBlocks(), p.size.X
	}
	p.strips[i].cast(p, left, right)
}
