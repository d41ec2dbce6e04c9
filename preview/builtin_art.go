package preview

import (
	"image"
	"sync"

	"cubber/assets"
	"cubber/model"
)

// builtinArt is the images that stand in where a game has none of its own.
type builtinArt struct {
	barrel, collectible, exitClosed, exitOpen, secretMark, missingWall *frame

	jamb, sky          *texture
	ground             ground
	wallFront, ceiling *image.RGBA
	player             [4][assets.WalkFrames]*frame

	// The rest is for bonus letters. The letters of one role take turns.
	walls, floors, decorations []animation
	enemies                    map[model.Movement]animation
	door, pickup, trap, grate  animation
}

// sharedBuiltinArt serves every Art, because no look changes it and it is slow to make.
var sharedBuiltinArt = sync.OnceValue(newBuiltinArt)

func newBuiltinArt() *builtinArt {
	tile := func(name assets.SpriteName) *image.RGBA { return asTile(assets.Sprite(name)) }
	sprite := func(name assets.SpriteName) *frame { return newFrame(assets.Sprite(name)) }
	still := func(name assets.SpriteName) animation { return animation{sprite(name)} }
	moving := func(name assets.AnimationName) animation { return newAnimation(assets.Animation(name)...) }
	wall := func(name assets.WallName) animation {
		picture, _ := assets.Wall(name)
		return newAnimation(picture)
	}
	b := &builtinArt{
		barrel:      sprite(assets.Barrel),
		collectible: sprite(assets.Collectible),
		exitClosed:  sprite(assets.ExitClosed),
		exitOpen:    sprite(assets.ExitOpen),
		secretMark:  newFrame(faded(tile(assets.SecretMark))),
		missingWall: newFrame(checker(tileSide, tileSide/4, absent, absent.dimmed(whole/2))),
		jamb:        newTexture(assets.Sprite(assets.Jamb)),
		sky:         newTexture(assets.Sky()),
		ground:      ground{floors: [...]*image.RGBA{tile(assets.Floor), tile(assets.FloorCracked), tile(assets.FloorMossy)}},
		wallFront:   tile(assets.WallFront),
		ceiling:     tile(assets.Ceiling),
		walls:       []animation{still(assets.WallGlazed), wall("bookshelf"), wall("pipes"), wall("window")},
		floors:      []animation{still(assets.Carpet), still(assets.Planks)},
		decorations: []animation{moving(assets.Brazier), still(assets.Barrel)},
		enemies: map[model.Movement]animation{
			model.Stands: moving(assets.Slime), model.Patrols: moving(assets.Skeleton), model.Chases: moving(assets.Wraith),
		},
		door:   still(assets.Door),
		pickup: moving(assets.Gem),
		trap:   animation{{texture: newTexture(assets.Sprite(assets.Spikes)), tile: tile(assets.Trap)}},
		grate:  still(assets.Grate),
	}
	b.ground.floorColour = meanColour(b.ground.floors[0])
	b.ground.setWall(tile(assets.WallTop))
	for d := range b.player {
		for step := range b.player[d] {
			b.player[d][step] = &frame{tile: asTile(assets.Player(d, step))}
		}
	}
	return b
}

func faded(tile *image.RGBA) *image.RGBA {
	recolour(tile, tile.Rect, func(_, _ int, p pixel) pixel { return p.times(whole * 2 / 3) })
	return tile
}

// partOf dresses a letter in its own frames, else in built-in art.
// Earlier counts the letters of the same role that come before it.
func (a *Art) partOf(t model.CustomTile, earlier int) part {
	p, s := part{role: t.Role, frames: a.bonus[t.Letter]}, a.builtin
	inTurn := func(choices []animation) animation { return choices[earlier%len(choices)] }
	switch {
	case t.Role == model.Floor && p.frames != nil:
		p.floor, p.frames = p.frames, nil
	case p.frames != nil:
	case t.Role == model.Floor:
		p.floor = inTurn(s.floors)
	case t.Role == model.Wall:
		p.frames = inTurn(s.walls)
	case t.Role == model.Decoration:
		p.frames = inTurn(s.decorations)
	case t.Role == model.Door:
		p.frames = s.door
	case t.Role == model.Pickup:
		p.frames = s.pickup
	case t.Role == model.Trap:
		p.frames, p.floor = s.trap, s.grate
	case t.Role == model.Enemy:
		p.frames = s.enemies[t.Movement]
	}
	return p
}
