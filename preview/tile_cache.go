package preview

import "image"

// tileCache keeps composed tiles, and their copies at the current zoom. Cells
// of a fractional size differ by a pixel, so a tile has up to four copies.
type tileCache struct {
	style    tileStyle
	composed map[tileKey]*image.RGBA

	cell      int
	gridLines bool
	copies    map[sizedKey]*image.RGBA
}

type sizedKey struct {
	tileKey
	width, height uint16
}

// prepare forgets what the next picture cannot use.
func (c *tileCache) prepare(style tileStyle, cell float64, gridLines bool) {
	if c.style != style || len(c.composed) > maxCachedTiles {
		c.style, c.composed, c.copies = style, map[tileKey]*image.RGBA{}, nil
	}
	if c.copies == nil || c.cell != int(cell) || c.gridLines != gridLines {
		c.cell, c.gridLines, c.copies = int(cell), gridLines, map[sizedKey]*image.RGBA{}
	}
}

func (c *tileCache) fullSize(key tileKey) *image.RGBA {
	if c.composed[key] == nil {
		c.composed[key] = c.style.compose(key)
	}
	return c.composed[key]
}

func (c *tileCache) scaled(key tileKey, size image.Point) *image.RGBA {
	sized := sizedKey{key, uint16(size.X), uint16(size.Y)}
	tile := c.copies[sized]
	if tile == nil {
		tile = scaled(c.fullSize(key), size.X, size.Y)
		if c.gridLines && !key.actor {
			drawGridLines(tile)
		}
		c.copies[sized] = tile
	}
	return tile
}

// drawGridLines draws faint grid lines along the top and left, light on a dark tile and dark on a light one.
func drawGridLines(tile *image.RGBA) {
	ink := white
	if meanColour(tile).luma() > 110 {
		ink = black
	}
	line := func(_, _ int, p pixel) pixel { return p.towards(ink, full/9) }
	recolour(tile, image.Rect(0, 0, tile.Rect.Dx(), 1), line)
	recolour(tile, image.Rect(0, 1, 1, tile.Rect.Dy()), line)
}
