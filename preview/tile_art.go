package preview

import (
	"image"
	"image/draw"

	"cubber/internal/spritename"
	"cubber/model"
)

const (
	tileSide      = 64 // tiles are composed at this size and then scaled
	floorVariants = 3
	wallContrast  = 72 // the least difference in luma between a .cub's floor and its wall tops
)

// tileArt is the pictures that only the top view needs, all tileSide square.
type tileArt struct {
	ber, cub   ground
	cubOnLight ground         // with walls that also stand out from a light backdrop
	ownWall    bool           // a .ber has the game's wall image, which is drawn as it is
	faces      [4]*image.RGBA // of .cub, by the direction looked in
	walls      *wallPieces
	player     playerArt
	enemy      [4]animation // by direction; nil where the game has no such facing
}

// ground is the floors and wall top of one format, and their average colours.
type ground struct {
	floors                  []*image.RGBA // floorVariants of them, or the frames of the game's own
	ownFloor                bool
	wallTop                 *image.RGBA
	floorColour, wallColour pixel
}

func newTileArt(sprites spriteSet, floorTexture *frame, builtin *builtinArt, faces [4]*image.RGBA, floor pixel) tileArt {
	a := tileArt{faces: faces, ber: builtin.ground, walls: newWallPieces(sprites), player: newPlayerArt(sprites, builtin)}
	a.cub = a.ber.tinted(floor, contrasting(floor, meanColour(faces[model.North])))
	a.cubOnLight = a.ber.tinted(floor, contrastingOnLight(floor, a.cub.wallColour))
	if floorTexture != nil {
		a.cubOnLight.useFloor(animation{floorTexture})
		a.cub.useFloor(animation{floorTexture})
	}
	if own := sprites[spritename.Floor]; own != nil {
		a.ber.useFloor(own)
	}
	if wall := sprites[spritename.Wall]; wall != nil {
		a.ownWall = true
		a.ber.setWall(laidOver(a.ber.floors[0], wall[0].tile))
	}
	for d, name := range spritename.Facings(spritename.Enemy) {
		a.enemy[d] = sprites[name]
	}
	return a
}

func (a *tileArt) groundOf(format model.Format) *ground {
	if format == model.Cub {
		return &a.cub
	}
	return &a.ber
}

func (g *ground) setWall(tile *image.RGBA) { g.wallTop, g.wallColour = tile, meanColour(tile) }

// useFloor replaces the variants with the frames of the game's own floor.
func (g *ground) useFloor(own animation) {
	g.floors, g.ownFloor = nil, true
	for _, frame := range own {
		g.floors = append(g.floors, opaque(frame.tile))
	}
	g.floorColour = meanColour(g.floors[0])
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
	for _, pattern := range g.floors {
		next.floors = append(next.floors, tinted(pattern, g.floorColour, floor))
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

// contrastingOnLight darkens a wall that would fade into light empty space, and keeps it unlike the floor.
func contrastingOnLight(floor, wall pixel) pixel {
	const lightest = 150
	switch {
	case wall.luma() <= lightest:
		return wall
	case floor.luma()+wallContrast <= lightest:
		return withLuma(wall, lightest)
	}
	return withLuma(wall, min(floor.luma()-wallContrast, lightest))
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
