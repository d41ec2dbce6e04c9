package texture

import (
	"fmt"
	"image"
	"image/draw"
)

// Over gives a new image of sprite laid over floor, which is scaled to its size.
// MiniLibX on Linux needs this: its transparent pixels erase what is under them.
func Over(sprite, floor image.Image) *image.NRGBA {
	bounds := sprite.Bounds()
	out := Scale(floor, bounds.Dx(), bounds.Dy())
	draw.Draw(out, out.Rect, sprite, bounds.Min, draw.Over)
	return out
}

// Cut gives copies of the w×h tiles of a sprite sheet, in reading order.
// They must fill the sheet exactly, and number at most 65,536.
func Cut(sheet image.Image, w, h int) ([]*image.NRGBA, error) {
	const mostTiles = 1 << 16
	width, height := sheet.Bounds().Dx(), sheet.Bounds().Dy()
	switch {
	case w < 1 || h < 1:
		return nil, fmt.Errorf("a tile cannot be %d×%d pixels: its width and height must be at least 1", w, h)
	case w > width || h > height:
		return nil, fmt.Errorf("a tile of %d×%d pixels does not fit in the image, which is %d×%d", w, h, width, height)
	case width%w != 0 || height%h != 0:
		return nil, fmt.Errorf("tiles of %d×%d pixels do not fill the %d×%d image, but leave %d at the right and %d at the bottom: choose a size that divides it",
			w, h, width, height, width%w, height%h)
	case (width/w)*(height/h) > mostTiles:
		return nil, LimitError(fmt.Sprintf("that would make %d tiles, and the limit is %d: choose larger tiles", (width/w)*(height/h), mostTiles))
	}
	source := asNRGBA(sheet)
	var tiles []*image.NRGBA
	for top := 0; top < height; top += h {
		for left := 0; left < width; left += w {
			tile := image.NewNRGBA(image.Rect(0, 0, w, h))
			for y := range h {
				copy(row(tile, y), row(source, top+y)[4*left:])
			}
			tiles = append(tiles, tile)
		}
	}
	return tiles, nil
}
