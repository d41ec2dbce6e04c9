package preview

import (
	"image"

	"cubber/assets"
	"cubber/model"
)

const (
	tileSide      = 64 // tiles are composed at this size and then scaled
	floorVariants = 3
	wallContrast  = 72 // the least difference in luma between a .cub's floor and its wall tops
)

// tileArt is the pictures that tiles are composed of, all tileSide square.
type tileArt struct {
	ber, cub  ground
	wallFront *image.RGBA    // of .ber
	faces     [4]*image.RGBA // of .cub, by the direction looked in

	collectible, exitClosed, exitOpen, sprite *image.RGBA
	player                                    [4][assets.WalkFrames]*image.RGBA

	thingColours [model.Unknown + 1]pixel // by role, for cells too small for a picture
}

// ground is the floors and wall top of one format, and their average colours.
type ground struct {
	floors                  [floorVariants]*image.RGBA
	wallTop                 *image.RGBA
	floorColour, wallColour pixel
}

func newTileArt(walls [4]*image.RGBA, sprite *image.RGBA, floor pixel) tileArt {
	builtIn := func(name assets.SpriteName) *image.RGBA { return asTile(assets.Sprite(name)) }
	a := tileArt{
		ber: ground{
			floors:  [...]*image.RGBA{builtIn(assets.Floor), builtIn(assets.FloorCracked), builtIn(assets.FloorMossy)},
			wallTop: builtIn(assets.WallTop),
		},
		wallFront:   builtIn(assets.WallFront),
		collectible: builtIn(assets.Collectible),
		exitClosed:  builtIn(assets.ExitClosed),
		exitOpen:    builtIn(assets.ExitOpen),
		sprite:      asTile(sprite),
	}
	a.ber.floorColour, a.ber.wallColour = meanColour(a.ber.floors[0]), meanColour(a.ber.wallTop)
	for d := range walls {
		a.faces[d] = asTile(walls[d])
		for frame := range a.player[d] {
			a.player[d][frame] = asTile(assets.Player(d, frame))
		}
	}
	a.cub = a.ber.tinted(floor, apartFrom(floor, meanColour(a.faces[model.North])))
	a.thingColours = [...]pixel{model.Spawn: 0xFFFFD040, model.Collectible: gold, model.Exit: 0xFF60E060,
		model.Sprite: meanColour(a.sprite), model.Unknown: alarm}
	return a
}

func asTile(picture image.Image) *image.RGBA { return scaled(picture, tileSide, tileSide) }

// tinted returns the same patterns in other colours.
func (g ground) tinted(floor, wall pixel) ground {
	tint := func(pattern *image.RGBA, from, to pixel) *image.RGBA {
		tile := asTile(pattern)
		recolour(tile, tile.Rect, func(_, _ int, p pixel) pixel { return withLuma(to, to.luma()+p.luma()-from.luma()) })
		return tile
	}
	next := ground{wallTop: tint(g.wallTop, g.wallColour, wall), floorColour: floor, wallColour: wall}
	for i, pattern := range g.floors {
		next.floors[i] = tint(pattern, g.floorColour, floor)
	}
	return next
}

// apartFrom returns the wall's colour, made lighter or darker if it is too like the floor's.
func apartFrom(floor, wall pixel) pixel {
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
		return p.towards(white, whole*(want-now)/(255-now))
	case want < now:
		return p.dimmed(whole * want / now)
	}
	return p
}
