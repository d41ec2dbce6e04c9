package preview

import (
	"image"
	"sync"

	"cubber/assets"
	"cubber/internal/fightart"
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
	pickups                    map[model.Reward]animation
	door, trap, grate          animation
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
		missingWall: newFrame(checker(tileSide, tileSide/4, missingColour, missingColour.dimmed(full/2))),
		jamb:        newTexture(assets.Sprite(assets.Jamb)),
		sky:         newTexture(assets.Sky()),
		ground:      ground{floors: []*image.RGBA{tile(assets.Floor), tile(assets.FloorCracked), tile(assets.FloorMossy)}},
		wallFront:   tile(assets.WallFront),
		ceiling:     tile(assets.Ceiling),
		walls:       []animation{still(assets.WallGlazed), wall("bookshelf"), wall("pipes"), wall("window")},
		floors:      []animation{still(assets.Carpet), still(assets.Planks)},
		decorations: []animation{moving(assets.Brazier), still(assets.Barrel)},
		enemies: map[model.Movement]animation{
			model.Stands: moving(assets.Slime), model.Patrols: moving(assets.Skeleton), model.Chases: moving(assets.Wraith),
		},
		pickups: map[model.Reward]animation{
			model.GivesPoints: moving(assets.Gem), model.GivesLife: moving(fightart.Potion), model.GivesAmmunition: moving(fightart.Bullets),
		},
		door:  still(assets.Door),
		trap:  animation{{texture: newTexture(assets.Sprite(assets.Spikes)), tile: tile(assets.Trap)}},
		grate: still(assets.Grate),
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
	recolour(tile, tile.Rect, func(_, _ int, p pixel) pixel { return p.times(full * 2 / 3) })
	return tile
}

// appearanceOf gives a bonus letter the game's images for it, or else built-in ones.
// earlier counts the letters of the same role that come before it.
func (a *Art) appearanceOf(t model.CustomTile, earlier int) appearance {
	tile, builtin := appearance{role: t.Role, frames: a.bonus[t.Letter]}, a.builtin
	inTurn := func(choices []animation) animation { return choices[earlier%len(choices)] }
	switch {
	case t.Role == model.Floor && tile.frames != nil:
		tile.floor, tile.frames = tile.frames, nil
	case tile.frames != nil:
		tile.own = true
	case t.Role == model.Floor:
		tile.floor = inTurn(builtin.floors)
	case t.Role == model.Wall:
		tile.frames = inTurn(builtin.walls)
	case t.Role == model.Decoration:
		tile.frames = inTurn(builtin.decorations)
	case t.Role == model.Door:
		tile.frames = builtin.door
	case t.Role == model.Collectible || t.Role == model.Exit:
		tile.frames = a.standard[t.Role]
	case t.Role == model.Pickup:
		tile.frames = builtin.pickups[t.Gives]
	case t.Role == model.Trap:
		tile.frames, tile.floor = builtin.trap, builtin.grate
	case t.Role == model.Enemy:
		tile.frames = builtin.enemies[t.Movement]
	}
	return tile
}
