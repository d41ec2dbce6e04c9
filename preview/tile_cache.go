package preview

import "image"

// tileCache keeps composed tiles, and their copies at the current zoom. Cells
// of a fractional size differ by a pixel, so a tile has up to four copies.
type tileCache struct {
	style   tileStyle
	masters map[tileKey]*image.RGBA

	cell   int
	ruled  bool
	copies map[sizedKey]*image.RGBA
}

type sizedKey struct {
	tileKey
	width, height uint16
}

// prepare forgets what the next picture cannot use.
func (c *tileCache) prepare(style tileStyle, cell float64, ruled bool) {
	if c.style != style || len(c.masters) > maxCachedTiles {
		c.style, c.masters, c.copies = style, map[tileKey]*image.RGBA{}, nil
	}
	if c.copies == nil || c.cell != int(cell) || c.ruled != ruled {
		c.cell, c.ruled, c.copies = int(cell), ruled, map[sizedKey]*image.RGBA{}
	}
}

func (c *tileCache) master(key tileKey) *image.RGBA {
	if c.masters[key] == nil {
		c.masters[key] = c.style.compose(key)
	}
	return c.masters[key]
}

func (c *tileCache) scaled(key tileKey, size image.Point) *image.RGBA {
	sized := sizedKey{key, uint16(size.X), uint16(size.Y)}
	tile := c.copies[sized]
	if tile == nil {
		tile = scaled(c.master(key), size.X, size.Y)
		if c.ruled && !key.actor {
			rule(tile)
		}
		c.copies[sized] = tile
	}
	return tile
}

// rule draws faint grid lines along the top and left, light on a dark tile and dark on a light one.
func rule(tile *image.RGBA) {
	ink := white
	if meanColour(tile).luma() > 110 {
		ink = black
	}
	line := func(_, _ int, p pixel) pixel { return p.towards(ink, whole/9) }
	recolour(tile, image.Rect(0, 0, tile.Rect.Dx(), 1), line)
	recolour(tile, image.Rect(0, 1, 1, tile.Rect.Dy()), line)
}
