package preview

import (
	"image"
	"image/draw"

	"cubber/model"
)

// tileStyle is all that the tiles of one picture have in common.
type tileStyle struct {
	art      *Art
	format   model.Format
	backdrop pixel
}

func (s tileStyle) isLight() bool { return s.backdrop.luma() > 127 }

func (s tileStyle) ground() *ground {
	if s.format == model.Cub && s.isLight() {
		return &s.art.tiles.cubOnLight
	}
	return s.art.tiles.groundOf(s.format)
}

// voidColours both differ a little from the backdrop, so that the grid's size shows.
func (s tileStyle) voidColours() [2]pixel {
	ink := white
	if s.isLight() {
		ink = black
	}
	return [2]pixel{s.backdrop.towards(ink, 9), s.backdrop.towards(ink, 19)}
}

// flatColour stands for a tile where there is no room for its picture.
func (s tileStyle) flatColour(key tileKey) pixel {
	switch {
	case key.role == model.Spawn:
		return 0xFFFFD040
	case key.role == model.Exit:
		return 0xFF60E060
	case key.role == model.Collectible:
		return gold
	case key.role == model.Unknown:
		return unknownColour
	case key.role.Hurts():
		return 0xFF4545E0
	case key.marked:
		return s.ground().wallColour.towards(gold, tintAmount)
	case key.picture != nil:
		return meanColour(key.picture.tile)
	case key.isWall():
		return s.ground().wallColour
	}
	return s.ground().floorColour
}

// compose returns a tile at tileSide.
func (s tileStyle) compose(key tileKey) *image.RGBA {
	switch {
	case key.actor:
		return actorTile(key)
	case key.role == model.Void:
		colours := s.voidColours()
		return checker(tileSide, tileSide/2, colours[0], colours[1])
	case key.role == model.Unknown:
		return letterTile(key.letter)
	case key.isWall():
		return slidOver(asTile(s.ground().floors[0]), s.wall(key), key)
	}
	tile := asTile(s.ground().floors[key.variant])
	if key.role == model.Floor && key.picture != nil {
		tile = laidOver(tile, key.picture.tile)
	}
	castShadows(tile, key.sides)
	switch {
	case key.role == model.Door:
		tile = slidOver(tile, s.door(key), key)
	case key.role != model.Floor && key.picture != nil:
		tile = laidOver(tile, key.picture.tile)
	}
	if key.arrow {
		drawArrow(tile, key.facing)
	}
	return tile
}

func actorTile(key tileKey) *image.RGBA {
	tile := image.NewRGBA(key.picture.tile.Rect)
	recolour(tile, tile.Rect, func(x, y int, _ pixel) pixel {
		if key.facing == model.West {
			x = tileSide - 1 - x
		}
		p := pixelAt(key.picture.tile, x, y)
		if key.marked {
			return p.towards(hurtTint, tintAmount)
		}
		return p
	})
	return tile
}

func (s tileStyle) wall(key tileKey) (tile *image.RGBA) {
	art := &s.art.tiles
	switch {
	case key.picture != nil:
		tile = outlined(laidOver(s.ground().floors[0], key.picture.tile), key.sides|key.rim)
	case s.format == model.Cub:
		tile = outlined(s.texturedWall(key.sides), key.rim)
	case art.ownWall:
		tile = art.ber.wallTop
	case key.sides.has(model.South):
		tile = outlined(asTile(s.art.builtin.wallFront), key.sides|key.rim)
	default:
		tile = outlined(asTile(art.ber.wallTop), key.sides|key.rim)
	}
	if key.marked {
		return laidOver(tile, s.art.builtin.secretMark.tile)
	}
	return tile
}

// door narrows the built-in door where it is seen from its edge. A game's door is drawn as it is.
func (s tileStyle) door(key tileKey) *image.RGBA {
	const width = 26
	if key.facing != model.South || key.picture != s.art.builtin.door[0] {
		return key.picture.tile
	}
	tile := image.NewRGBA(key.picture.tile.Rect)
	leaf := image.Rect((tileSide-width)/2, 0, (tileSide+width)/2, tileSide)
	fill(tile, leaf.Inset(-2), black)
	draw.Draw(tile, leaf, scaled(key.picture.tile, width, tileSide), image.Point{}, draw.Src)
	return tile
}

// slidOver draws as much of a door or wall on a floor as is still in the cell.
func slidOver(floor, leaf *image.RGBA, key tileKey) *image.RGBA {
	shift := image.Pt(key.facing.Delta()).Mul(int(key.slid) * tileSide / slideSteps)
	draw.Draw(floor, floor.Rect.Add(shift), leaf, image.Point{}, draw.Over)
	return floor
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
				return p.dimmed(full * 2 / 5)
			}
		}
		return p
	})
	return tile
}

// texturedWall shows a strip of each open face, in the texture that a player sees there.
func (s tileStyle) texturedWall(open sides) *image.RGBA {
	depths := [4]int{model.North: 10, model.East: 10, model.South: 26, model.West: 10}
	var faces [4]*image.RGBA
	for _, side := range model.Directions() {
		if open.has(side) {
			faces[side] = scaled(s.art.tiles.faces[side.Turn(2)], tileSide, depths[side])
		}
	}
	tile := asTile(s.ground().wallTop)
	recolour(tile, tile.Rect, func(x, y int, p pixel) pixel {
		lowest := 1.0 // Where two faces overlap in a corner, the one whose edge is nearer wins.
		for side, face := range faces {
			depth, along := fromSide(model.Direction(side), x, y)
			height := float64(depth) / float64(depths[side])
			if face == nil || height >= lowest {
				continue
			}
			lowest, p = height, pixelAt(face, along, depths[side]-1-depth).dimmed(full*7/8)
			if depth == 0 || depth == depths[side]-1 {
				p = p.dimmed(full * 2 / 5)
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
				return p.dimmed(full - full*2/5*max(0, reach-depth)/reach)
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
			return gold.dimmed(full / 6)
		}
		return gold
	})
}
