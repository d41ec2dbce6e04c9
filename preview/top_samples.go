package preview

import (
	"image"

	"cubber/model"
)

// swatches gives each letter one colour. The void's is 0, since it is a checker.
type swatches [128]pixel

func (p *plan) swatches() (s swatches) {
	for letter := range s {
		s[letter] = alarm
	}
	style := p.style()
	for _, letter := range p.scenery.legend.Letters() {
		if key := p.keyOf(letter); key.role == model.Void {
			s[letter] = 0
		} else {
			s[letter] = style.flatColour(key)
		}
	}
	return s
}

func (s *swatches) at(tiles []model.Tile, x int, void pixel) pixel {
	switch {
	case x >= len(tiles) || tiles[x] == model.NoTile:
		return void
	case uint(tiles[x]) >= uint(len(s)):
		return alarm
	case s[tiles[x]] == 0:
		return void
	}
	return s[tiles[x]]
}

// drawSamples costs the same for each pixel, however many cells show. Where cells
// are smaller than pixels it mixes a block of 2×2, because a maze alternates wall
// and floor, and single cells of it would beat against the pixels in bands.
func (t *TopView) drawSamples(frame *image.RGBA, visible image.Rectangle, p *plan) {
	const square = 8 // of the void's checker, in pixels
	view, colours := p.Viewport, p.swatches()
	t.columns = t.columns[:0]
	for x := visible.Min.X; x < visible.Max.X; x++ {
		t.columns = append(t.columns, view.index(view.X, x))
	}
	voids, corner := p.style().voidColours(), view.extent(p.Level).Min
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		index := view.index(view.Y, y)
		tiles, below := p.Level.Rows[index].Tiles, p.Level.Rows[min(index+1, p.Level.Height()-1)].Tiles
		row := rowOf(frame, y, visible.Min.X, visible.Max.X)
		for i, x := range t.columns {
			void := voids[((visible.Min.X+i-corner.X)/square+(y-corner.Y)/square)&1]
			colour := colours.at(tiles, x, void)
			if view.Cell < 1 {
				next := min(x+1, p.Level.Width-1)
				colour = colour.mixed(colours.at(tiles, next, void)).mixed(colours.at(below, x, void).mixed(colours.at(below, next, void)))
			}
			colour.store(row[4*i : 4*i+4])
		}
	}
}
