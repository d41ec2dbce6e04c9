// Package preview draws a level into an image: in first person with a
// Raycaster, and from above with a TopView.
package preview

import (
	"image"

	"cubber/assets"
	"cubber/model"
)

// Look is what a level and its game choose of a picture.
type Look = model.Look

// Art is a Look made ready for drawing. It never changes, so goroutines may share it.
type Art struct {
	floor, ceiling surface
	walls          [4]*texture
	jamb, sky      *texture

	standard             [model.Unknown + 1]animation // the things of the subjects, by role
	exitOpen, secretMark *frame
	own                  map[model.Tile]animation
	stock                stock

	tiles tileArt
}

// NewArt prepares a look. Large textures take a while, so keep it off the UI goroutine.
func NewArt(look Look) *Art {
	art := &Art{
		floor:      newSurface(look.FloorTexture, pixelOf(look.Floor), assets.Floor),
		ceiling:    newSurface(look.CeilingTexture, pixelOf(look.Ceiling), assets.Ceiling),
		jamb:       newTexture(assets.Sprite(assets.Jamb)),
		sky:        newTexture(assets.Sky()),
		exitOpen:   newFrame(ownOr(look.OpenExit, ownOr(look.Standard[model.Exit], assets.Sprite(assets.ExitOpen)))),
		secretMark: newFrame(faded(assets.Sprite(assets.SecretMark))),
		own:        map[model.Tile]animation{},
		stock:      sharedStock(),
	}
	art.standard[model.Sprite] = newAnimation(ownOr(look.Sprite, assets.Sprite(assets.Barrel)))
	art.standard[model.Collectible] = newAnimation(ownOr(look.Standard[model.Collectible], assets.Sprite(assets.Collectible)))
	art.standard[model.Exit] = newAnimation(ownOr(look.Standard[model.Exit], assets.Sprite(assets.ExitClosed)))
	for letter, pictures := range look.Tiles {
		art.own[letter] = newAnimation(pictures...)
	}
	var faces [4]*image.RGBA
	for d, picture := range look.Walls {
		wall := newFrame(ownOr(picture, checker(tileSide, tileSide/4, absent, absent.dimmed(whole/2))))
		art.walls[d], faces[d] = wall.solid, opaque(wall.tile)
	}
	art.tiles = newTileArt(look, faces, art.floor.colour)
	return art
}

// newSurface gives a texture the colour of its average, and a colour a built-in pattern.
func newSurface(own image.Image, colour pixel, pattern assets.SpriteName) surface {
	if !isBlank(own) {
		return surface{meanColour(asTile(own)), newTexture(own).onBlack()}
	}
	tile := asTile(assets.Sprite(pattern))
	return surface{colour, newTexture(tinted(tile, meanColour(tile), colour))}
}

func isBlank(picture image.Image) bool { return picture == nil || picture.Bounds().Empty() }

func ownOr(own, builtIn image.Image) image.Image {
	if isBlank(own) {
		return builtIn
	}
	return own
}

func faded(picture image.Image) *image.RGBA {
	tile := asTile(picture)
	recolour(tile, tile.Rect, func(_, _ int, p pixel) pixel { return p.times(whole * 2 / 3) })
	return tile
}
