// Package preview draws a level into an image: in first person with a
// Raycaster, and from above with a TopView.
package preview

import (
	"cmp"
	"image"
	"math"

	"cubber/internal/spritename"
	"cubber/model"
)

// Look is what a level and its game choose of a picture.
type Look = model.Look

// Art is a Look made ready for drawing. It never changes, so goroutines may share it.
type Art struct {
	builtin        *builtinArt
	floor, ceiling surface
	walls          [4]*texture
	mirrored       [4]bool
	fieldOfView    float64

	standard map[model.Role]animation // the sprites of the subjects
	exitOpen animation
	bonus    map[model.Tile]animation // the images that a game gives to its bonus letters
	animated bool

	tiles tileArt
}

// NewArt prepares a look. Large textures take a while, so keep it off the UI goroutine.
func NewArt(look Look) *Art { return new(Cache).NewArt(look) }

// NewArt is the function NewArt, but it prepares only the images that the cache has not seen.
func (c *Cache) NewArt(look Look) *Art {
	builtin, sprites := sharedBuiltinArt(), c.spritesOf(look)
	art := &Art{
		builtin: builtin,
		floor:   newSurface(c.frameOf(look.FloorTexture), pixelOf(look.Floor), builtin.ground.floors[0]),
		ceiling: newSurface(c.frameOf(look.CeilingTexture), pixelOf(look.Ceiling), builtin.ceiling),
		standard: map[model.Role]animation{
			model.Sprite:      c.animationOf(cutoutOf(look), look.Sprite).or(builtin.barrel),
			model.Collectible: sprites[spritename.Collectible].or(builtin.collectible),
			model.Exit:        sprites[spritename.Exit].or(builtin.exitClosed),
		},
		exitOpen:    sprites.first(spritename.OpenExit, spritename.Exit).or(builtin.exitOpen),
		bonus:       map[model.Tile]animation{},
		mirrored:    look.MirroredWalls,
		fieldOfView: float64(look.FieldOfView) * math.Pi / 180,
	}
	for letter, pictures := range look.Tiles {
		art.bonus[letter] = c.animationOf(cutoutOf(look), pictures...)
		art.animated = art.animated || len(art.bonus[letter]) > 1
	}
	for name, frames := range sprites {
		isWalk := name != spritename.Player && spritename.Base(name) == spritename.Player
		art.animated = art.animated || len(frames) > 1 && !isWalk
	}
	var faces [4]*image.RGBA
	for d, picture := range look.Walls {
		wall := cmp.Or(c.frameOf(picture), builtin.missingWall)
		art.walls[d], faces[d] = wall.solid, opaque(wall.tile)
	}
	art.tiles = newTileArt(sprites, c.frameOf(look.FloorTexture), builtin, faces, art.floor.colour)
	return art
}

// FieldOfView returns the game's angle from the left edge of the picture to the right, in radians.
func (a *Art) FieldOfView() float64 {
	return clamped(cmp.Or(a.fieldOfView, FieldOfView), narrowestView, widestView)
}

// newSurface gives a texture the colour of its average, and a colour a built-in pattern.
func newSurface(own *frame, colour pixel, pattern *image.RGBA) surface {
	if own != nil {
		return surface{meanColour(own.tile), own.solid, true}
	}
	return surface{colour, newTexture(tinted(pattern, meanColour(pattern), colour)), false}
}
