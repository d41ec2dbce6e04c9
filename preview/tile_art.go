package preview

import (
	"image"
	"image/draw"

	"cubber/assets"
	"cubber/model"
)

const (
	tileSide      = 64 // tiles are composed at this size and then scaled
	floorVariants = 3
	wallContrast  = 72 // the least difference in luma between a .cub's floor and its wall tops
)

// tileArt is the pictures that only the top view needs, all tileSide square.
type tileArt struct {
	ber, cub ground
	ownWall  bool           // a .ber has the game's wall image, which is drawn as it is
	faces    [4]*image.RGBA // of .cub, by the direction looked in
	player   [4][assets.WalkFrames]*frame
}

// ground is the floors and wall top of one format, and their average colours.
type ground struct {
	floors                  [floorVariants]*image.RGBA
	wallTop                 *image.RGBA
	floorColour, wallColour pixel
}

func (c *Cache) newTileArt(look Look, builtin *builtinArt, faces [4]*image.RGBA, floor pixel) tileArt {
	a := tileArt{faces: faces, ber: builtin.ground, player: builtin.player}
	a.cub = a.ber.tinted(floor, contrasting(floor, meanColour(faces[model.North])))
	a.cub.useFloor(c.frameOf(look.FloorTexture))
	a.ber.useFloor(c.frameOf(look.Standard[model.Floor]))
	if wall := c.frameOf(look.Standard[model.Wall]); wall != nil {
		a.ownWall = true
		a.ber.setWall(laidOver(a.ber.floors[0], wall.tile))
	}
	if player := c.frameOf(look.Standard[model.Spawn]); player != nil {
		for d := range a.player {
			for step := range a.player[d] {
				a.player[d][step] = player
			}
		}
	}
	return a
}

func (g *ground) setWall(tile *image.RGBA) { g.wallTop, g.wallColour = tile, meanColour(tile) }

// useFloor replaces all variants with the game's own floor, if it has one.
func (g *ground) useFloor(own *frame) {
	if own == nil {
		return
	}
	tile := opaque(own.tile)
	g.floors, g.floorColour = [...]*image.RGBA{tile, tile, tile}, meanColour(tile)
}

func asTile(picture image.Image) *image.RGBA { return scaled(picture, tileSide, tileSide) }

// opaque returns a new tile with black behind it.
func opaque(picture *image.RGBA) *image.RGBA {
	tile := asTile(picture)
	recolour(tile, tile.Rect, func(_, _ int, p pixel) pixel { return p | black })
	return tile
}

// laidOver returns a new tile of one picture on another.
func laidOver(under, over *image.RGBA) *image.RGBA {
	tile := asTile(under)
	draw.Draw(tile, tile.Rect, over, image.Point{}, draw.Over)
	return tile
}

// tinted returns the same patterns in other colours.
func (g ground) tinted(floor, wall pixel) ground {
	next := ground{wallTop: tinted(g.wallTop, g.wallColour, wall), floorColour: floor, wallColour: wall}
	for i, pattern := range g.floors {
		next.floors[i] = tinted(pattern, g.floorColour, floor)
	}
	return next
}

// tinted returns a pattern whose average was one colour with another instead.
func tinted(pattern *image.RGBA, from, to pixel) *image.RGBA {
	tile := asTile(pattern)
	recolour(tile, tile.Rect, func(_, _ int, p pixel) pixel { return withLuma(to, to.luma()+p.luma()-from.luma()) })
	return tile
}

// contrasting returns the wall's colour, made lighter or darker if it is too like the floor's.
func contrasting(floor, wall pixel) pixel {
	switch difference := wall.luma() - floor.luma(); {
	case max(difference, -difference) >= wallContrast:
		return wall
	case floor.luma() < 140:
		return withLuma(wall, floor.luma()+wallContrast)
	}
	return withLuma(wall, floor.luma()-wallContrast)
}

// withLuma mixes white or black into a colour until it has about that brightness.
func withLuma(p pixel, luma int) pixel {
	now, want := p.luma(), max(0, min(luma, 255))
	switch {
	case want > now:
		return p.towards(white, full*(want-now)/(255-now))
	case want < now:
		return p.dimmed(full * want / now)
	}
	return p
}
