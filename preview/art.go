// Package preview draws a level into an image: in first person with a
// Raycaster, and from above with a TopView.
package preview

import (
	"cmp"
	"image"
	"math"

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
	exitOpen *frame
	bonus    map[model.Tile]animation // the images that a game gives to its bonus letters

	tiles tileArt
}

// NewArt prepares a look. Large textures take a while, so keep it off the UI goroutine.
func NewArt(look Look) *Art { return new(Cache).NewArt(look) }

// NewArt is the function NewArt, but it prepares only the images that the cache has not seen.
func (c *Cache) NewArt(look Look) *Art {
	builtin, exit := sharedBuiltinArt(), c.frameOf(look.Standard[model.Exit])
	art := &Art{
		builtin: builtin,
		floor:   newSurface(c.frameOf(look.FloorTexture), pixelOf(look.Floor), builtin.ground.floors[0]),
		ceiling: newSurface(c.frameOf(look.CeilingTexture), pixelOf(look.Ceiling), builtin.ceiling),
		standard: map[model.Role]animation{
			model.Sprite:      {cmp.Or(c.frameOf(look.Sprite), builtin.barrel)},
			model.Collectible: {cmp.Or(c.frameOf(look.Standard[model.Collectible]), builtin.collectible)},
			model.Exit:        {cmp.Or(exit, builtin.exitClosed)},
		},
		exitOpen:    cmp.Or(c.frameOf(look.OpenExit), exit, builtin.exitOpen),
		bonus:       map[model.Tile]animation{},
		mirrored:    look.MirroredWalls,
		fieldOfView: float64(look.FieldOfView) * math.Pi / 180,
	}
	for letter, pictures := range look.Tiles {
		for _, picture := range pictures {
			if frame := c.frameOf(picture); frame != nil {
				art.bonus[letter] = append(art.bonus[letter], frame)
			}
		}
	}
	var faces [4]*image.RGBA
	for d, picture := range look.Walls {
		wall := cmp.Or(c.frameOf(picture), builtin.missingWall)
		art.walls[d], faces[d] = wall.solid, opaque(wall.tile)
	}
	art.tiles = c.newTileArt(look, builtin, faces, art.floor.colour)
	return art
}

// FieldOfView returns the game's angle from the left edge of the picture to the right, in radians.
func (a *Art) FieldOfView() float64 {
	return clamped(cmp.Or(a.fieldOfView, FieldOfView), narrowestView, widestView)
}

// newSurface gives a texture the colour of its average, and a colour a built-in pattern.
func newSurface(own *frame, colour pixel, pattern *image.RGBA) surface {
	if own != nil {
		return surface{meanColour(own.tile), own.solid}
	}
	return surface{colour, newTexture(tinted(pattern, meanColour(pattern), colour))}
}
