package preview

import (
	"image"
	"image/draw"
	"math"

	"cubber/assets"
	"cubber/internal/fightart"
	"cubber/model"
)

// withCracks darkens the cracks and lightens their edges, so that they show on any colour. What is clear stays clear.
func withCracks(img *image.RGBA, step int) *image.RGBA {
	cracks := scaled(assets.Sprite(fightart.Cracks()[step]), img.Rect.Dx(), img.Rect.Dy())
	recolour(img, img.Rect, func(x, y int, p pixel) pixel {
		crack := pixelAt(cracks, x, y)
		if crack.luma() > crack.alpha()/2 {
			return p.towards(white, crack.alpha()/2)
		}
		return p.dimmed(full - crack.alpha()*7/8)
	})
	return img
}

func withBreakableMark(img *image.RGBA) *image.RGBA {
	layOver(withCracks(img, 0), fightart.BreakableMark)
	return img
}

// crumbled cuts a picture into pieces, which fall and end as a heap.
func crumbled(img *image.RGBA, step int) *image.RGBA {
	const pieces, heapHeight = 6, 0.2 // along each side; as a share of the picture's height
	withCracks(img, crackSteps-1)
	next, size := image.NewRGBA(img.Rect), img.Rect.Size()
	width, height := float64(size.X), float64(size.Y)
	progress := float64(step+1) / crumbleSteps
	for i := range pieces * pieces {
		column, row := i%pieces, i/pieces
		piece := image.Rect(column*size.X/pieces, row*size.Y/pieces, (column+1)*size.X/pieces, (row+1)*size.Y/pieces)
		delay := 0.3 * scatter(i, 0)
		fall := math.Pow(max(progress-delay, 0)/(1-delay), 1.6)
		across := 0.6*float64(column)/(pieces-1) + 0.4*scatter(i, 1) // It lands on a mound, the upper pieces on top.
		up := heapHeight * math.Sin(math.Pi*across) * float64(pieces-1-row) / (pieces - 1)
		landed := image.Pt(int(across*(width-float64(piece.Dx()))), int(height*(1-up))-piece.Dy()*3/4)
		moved := landed.Sub(piece.Min)
		at := piece.Min.Add(image.Pt(int(float64(moved.X)*fall), int(float64(moved.Y)*fall)))
		stone := chipped(img, piece, 0.25+0.35*progress+0.2*scatter(i, 2))
		draw.Draw(next, stone.Rect.Add(at), stone, image.Point{}, draw.Over)
	}
	if dust, last := fightart.Dust(), crumbleSteps-1; step < last && step >= last-len(dust) {
		layOver(next, dust[step-(last-len(dust))])
	}
	return next
}

// chipped returns a piece of a picture without some of its corners, and with a shadow at its lower right.
func chipped(img *image.RGBA, piece image.Rectangle, chip float64) *image.RGBA {
	stone := image.NewRGBA(image.Rectangle{Max: piece.Size()})
	recolour(stone, stone.Rect, func(x, y int, _ pixel) pixel {
		right, down := (2*float64(x)+1)/float64(piece.Dx())-1, (2*float64(y)+1)/float64(piece.Dy())-1
		p, corner := pixelAt(img, piece.Min.X+x, piece.Min.Y+y), math.Abs(right)+math.Abs(down)
		switch {
		case corner > 2-chip:
			return 0
		case right > 0.75 || down > 0.75 || right+down > 1.65-chip:
			return p.dimmed(full * 2 / 5)
		}
		return p
	})
	return stone
}

// scatter returns a number from 0 to 1 that looks random, and is always the same.
func scatter(i, kind int) float64 {
	hash := uint32(i+1)*0x9E3779B1 ^ uint32(kind+1)*0x85EBCA77
	return float64((hash^hash>>15)*0x2C1B3C6D) / math.MaxUint32
}

// worn returns a tile's picture with the cracks that it has, if it is breakable. A revealed one carries a mark instead.
func (tile *appearance) worn(picture *frame, m *Motion, c model.Cell, reveal bool) *frame {
	switch {
	case !tile.breaks || picture == nil:
		return picture
	case reveal:
		return picture.variant(markedBreakable)
	case m.Cracked == nil || !(m.Cracked(c) > 0):
		return picture.variant(cracked)
	}
	return picture.variant((cracked + 1).at(m.Cracked(c), crackSteps-1))
}
