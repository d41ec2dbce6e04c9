package preview

import (
	"image"
	"image/draw"

	"cubber/model"
)

// tileStyle is all that the tiles of one picture have in common.
type tileStyle struct {
	art      *tileArt
	format   model.Format
	backdrop pixel
}

func (s tileStyle) ground() *ground {
	if s.format == model.Cub {
		return &s.art.cub
	}
	return &s.art.ber
}

// voidColours are both a little off the backdrop, so that the grid's extent shows.
func (s tileStyle) voidColours() [2]pixel {
	ink := white
	if s.backdrop.luma() > 127 {
		ink = black
	}
	return [2]pixel{s.backdrop.towards(ink, 9), s.backdrop.towards(ink, 19)}
}

// flatColour stands for a tile where there is no room for its picture.
func (s tileStyle) flatColour(role model.Role) pixel {
	switch role {
	case model.Wall:
		return s.ground().wallColour
	case model.Floor:
		return s.ground().floorColour
	}
	return s.art.thingColours[role]
}

// compose returns a tile at tileSide. The caller must not change it.
func (s tileStyle) compose(key tileKey) *image.RGBA {
	switch {
	case key.actor:
		return s.art.player[key.facing][key.variant]
	case key.role == model.Void:
		colours := s.voidColours()
		return checker(tileSide, tileSide/2, colours[0], colours[1])
	case key.role == model.Unknown:
		return letterTile(key.letter)
	case key.role == model.Wall && s.format == model.Cub:
		return outlined(s.texturedWall(key.sides), key.rim)
	case key.role == model.Wall && key.sides.has(model.South):
		return outlined(asTile(s.art.wallFront), key.sides|key.rim)
	case key.role == model.Wall:
		return outlined(asTile(s.art.ber.wallTop), key.sides|key.rim)
	}
	tile := asTile(s.ground().floors[key.variant])
	castShadows(tile, key.sides)
	if thing := s.thingOn(key); thing != nil {
		draw.Draw(tile, tile.Rect, thing, image.Point{}, draw.Over)
	}
	if key.arrow {
		drawArrow(tile, key.facing)
	}
	return tile
}

func (s tileStyle) thingOn(key tileKey) *image.RGBA {
	switch {
	case key.role == model.Spawn:
		return s.art.player[key.facing][0]
	case key.role == model.Collectible:
		return s.art.collectible
	case key.role == model.Sprite:
		return s.art.sprite
	case key.open:
		return s.art.exitOpen
	case key.role == model.Exit:
		return s.art.exitClosed
	}
	return nil
}

// fromSide returns how far a tile's pixel is from one side, and how far along
// that side it is from the left for someone who stands outside and faces it.
func fromSide(side model.Direction, x, y int) (depth, along int) {
	const last = tileSide - 1
	return [4]int{y, last - x, last - y, x}[side], [4]int{last - x, last - y, x, y}[side]
}

// outlined darkens some sides of a wall, so that it stands out from any neighbour.
func outlined(tile *image.RGBA, ends sides) *image.RGBA {
	const width = 2
	recolour(tile, tile.Rect, func(x, y int, p pixel) pixel {
		for _, side := range model.Directions() {
			if depth, _ := fromSide(side, x, y); ends.has(side) && depth < width {
				return p.dimmed(whole * 2 / 5)
			}
		}
		return p
	})
	return tile
}

// texturedWall leans each open face into view, in the texture that a player sees there.
func (s tileStyle) texturedWall(open sides) *image.RGBA {
	depths := [4]int{model.North: 10, model.East: 10, model.South: 26, model.West: 10}
	var faces [4]*image.RGBA
	for _, side := range model.Directions() {
		if open.has(side) {
			faces[side] = scaled(s.art.faces[side.Turn(2)], tileSide, depths[side])
		}
	}
	tile := asTile(s.art.cub.wallTop)
	recolour(tile, tile.Rect, func(x, y int, p pixel) pixel {
		lowest := 1.0 // where two faces meet, each takes the half nearer to its foot
		for side, face := range faces {
			depth, along := fromSide(model.Direction(side), x, y)
			height := float64(depth) / float64(depths[side])
			if face == nil || height >= lowest {
				continue
			}
			lowest, p = height, pixelAt(face, along, depths[side]-1-depth).dimmed(whole*7/8)
			if depth == 0 || depth == depths[side]-1 {
				p = p.dimmed(whole * 2 / 5)
			}
		}
		return p
	})
	return tile
}

// castShadows darkens a floor along the walls beside it.
func castShadows(tile *image.RGBA, walls sides) {
	reaches := [4]int{model.North: 20, model.West: 11}
	for side, reach := range reaches {
		if side := model.Direction(side); walls.has(side) {
			recolour(tile, tile.Rect, func(x, y int, p pixel) pixel {
				depth, _ := fromSide(side, x, y)
				return p.dimmed(whole - whole*2/5*max(0, reach-depth)/reach)
			})
		}
	}
}

// drawArrow puts an outlined arrowhead against the side that it points to.
func drawArrow(tile *image.RGBA, side model.Direction) {
	const length = 14
	recolour(tile, tile.Rect, func(x, y int, p pixel) pixel {
		depth, along := fromSide(side, x, y)
		offAxis := max(along-tileSide/2, tileSide/2-1-along)
		switch {
		case depth >= length || offAxis > depth:
			return p
		case depth >= length-2 || offAxis > depth-3:
			return gold.dimmed(whole / 6)
		}
		return gold
	})
}
