package preview

import (
	"image"

	"cubber/model"
)

// flatColours gives each letter one colour. Empty space gets 0, because it is drawn as a checker.
type flatColours [128]pixel

func (p *topFrame) flatColours() (s flatColours) {
	for letter := range s {
		s[letter] = unknownColour
	}
	style := p.style()
	for _, letter := range p.letterArt.legend.Letters() {
		if key := p.keyOf(letter); key.role == model.Void {
			s[letter] = 0
		} else {
			s[letter] = style.flatColour(key)
		}
	}
	return s
}

func (s *flatColours) at(tiles []model.Tile, x int, void pixel) pixel {
	switch {
	case x >= len(tiles) || tiles[x] == model.NoTile:
		return void
	case uint(tiles[x]) >= uint(len(s)):
		return unknownColour
	case s[tiles[x]] == 0:
		return void
	}
	return s[tiles[x]]
}

// drawSamples draws cells as flat colours. It costs the same
// for each pixel, however many cells show. Where cells
// are smaller than pixels it mixes a block of 2×2, because a maze alternates wall
// and floor, and single cells of it would show as false stripes.
func (t *TopView) drawSamples(frame *image.RGBA, visible image.Rectangle, p *topFrame) {
	const square = 8 // of the checker of empty space, in pixels
	view, colours := p.Viewport, p.flatColours()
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
