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
	floor, ceiling pixel
	walls          [4]*texture

	collectible, exitClosed, exitOpen, sprite billboard

	tiles tileArt
}

// NewArt prepares a look. Large textures take a while, so keep it off the UI goroutine.
func NewArt(look Look) *Art {
	var walls [4]*image.RGBA
	art := &Art{floor: pixelOf(look.Floor), ceiling: pixelOf(look.Ceiling)}
	for d, wall := range look.Walls {
		if isBlank(wall) {
			wall = checker(tileSide, tileSide/4, alarm, black)
		}
		walls[d] = limited(wall)
		recolour(walls[d], walls[d].Rect, func(_, _ int, p pixel) pixel { return p | black })
		art.walls[d] = newTexture(walls[d])
	}
	if isBlank(look.Sprite) {
		look.Sprite = assets.Sprite(assets.Barrel)
	}
	sprite := limited(look.Sprite)
	art.tiles = newTileArt(walls, sprite, art.floor)
	art.sprite = standing(sprite)
	art.exitClosed = standing(art.tiles.exitClosed)
	art.exitOpen = standing(art.tiles.exitOpen)
	art.collectible = floating(art.tiles.collectible)
	return art
}

func isBlank(picture image.Image) bool { return picture == nil || picture.Bounds().Empty() }

// billboardOf returns what stands on a cell with the role, or nil.
func (a *Art) billboardOf(role model.Role, exitOpen bool) *billboard {
	switch {
	case role == model.Collectible:
		return &a.collectible
	case role == model.Sprite:
		return &a.sprite
	case role == model.Exit && exitOpen:
		return &a.exitOpen
	case role == model.Exit:
		return &a.exitClosed
	}
	return nil
}
