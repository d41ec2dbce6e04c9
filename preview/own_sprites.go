package preview

import (
	"cmp"
	"image"
	"time"

	"cubber/internal/spritename"
	"cubber/model"
)

// spriteSet is the sprites that a game has, by their names.
type spriteSet map[string]animation

func (c *Cache) spritesOf(look Look) spriteSet {
	pictures := map[string][]image.Image{
		spritename.Wall: {look.Standard[model.Wall]}, spritename.Floor: {look.Standard[model.Floor]},
		spritename.Player: {look.Standard[model.Spawn]}, spritename.Collectible: {look.Standard[model.Collectible]},
		spritename.Exit: {look.Standard[model.Exit]}, spritename.OpenExit: {look.OpenExit},
	}
	for name, frames := range look.Sprites {
		pictures[name] = frames
	}
	sprites := spriteSet{}
	for name, frames := range pictures {
		cut := cutoutOf(look)
		switch spritename.Base(name) {
		case spritename.Floor:
			cut = noCutout
		case spritename.Wall:
			cut = cutout{key: cmp.Or(look.ColourKey, model.NoColourKey)} // A wall may well have corners of one colour.
		}
		if a := c.animationOf(cut, frames...); a != nil {
			sprites[name] = a
		}
	}
	return sprites
}

func cutoutOf(look Look) cutout {
	cut := cutout{key: look.ColourKey}
	if floors := look.Sprites[spritename.Floor]; len(floors) == 1 { // Frames would show through a sprite that hides them in the game.
		cut.floor, _ = floors[0].(*image.NRGBA)
	}
	return cut
}

// first returns the first of some sprites that the game has, or nil.
func (s spriteSet) first(names ...string) animation {
	for _, name := range names {
		if s[name] != nil {
			return s[name]
		}
	}
	return nil
}

// playerArt is the player from above.
type playerArt struct {
	rest    animation    // It runs all the time. It is nil for the built-in player.
	walking [4]animation // by direction; nil where the game has no such facing
}

func newPlayerArt(sprites spriteSet, builtin *builtinArt) (p playerArt) {
	p.rest = sprites[spritename.Player]
	for _, d := range [...]model.Direction{model.South, model.East, model.West, model.North} {
		p.walking[d] = sprites[spritename.Facing(spritename.Player, d)]
		if p.rest == nil && p.walking[d] != nil {
			p.rest = p.walking[d][:1]
		}
	}
	if p.rest == nil {
		for d := range p.walking {
			p.walking[d] = builtin.player[d][:]
		}
	}
	return p
}

func (p *playerArt) frameOf(a Actor, atStart bool, now time.Duration) *frame {
	walking := p.walking[a.Facing%4]
	if walking == nil || atStart && p.rest != nil {
		return p.rest.at(now)
	}
	return walking[uint(a.Frame)%uint(len(walking))]
}

// Animated reports whether one of the game's own sprites or tiles has several frames that run by themselves.
func (a *Art) Animated() bool { return a.animated }

// Portrait returns what stands on a tile, without the ground, or nil if nothing does. Do not change it.
func (a *Art) Portrait(l *model.Level, tile model.Tile) *image.RGBA {
	var letters letterArt
	letters.prepare(l, a)
	p := topFrame{Top{Level: l, Art: a}, &letters}
	if picture := p.keyOf(tile).picture; picture != nil {
		return picture.tile
	}
	return nil
}
