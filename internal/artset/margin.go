package artset

import (
	"image"

	"cubber/model"
)

// Many packs of art put a small figure on a large clear image, and the game draws that over several tiles.
// A new figure must then keep to the place of the old one, or it would be a giant.

// placeOfFigure returns where the figure of an image stands, or nothing if it fills the image. The frames
// of an animation share the place of the largest, or the figure would change its size with each.
func placeOfFigure(own OwnImage, all []OwnImage) (place image.Rectangle) {
	if own.Kind.role != model.Spawn && own.Kind.role != model.Enemy || own.figure.Empty() {
		return place
	}
	for _, other := range all {
		if other.Kind == own.Kind && other.Family == own.Family && other.shape.size == own.shape.size && other.figure.Dy() > place.Dy() {
			place = other.figure
		}
	}
	return place
}

// within returns the canvas with a figure at a place. One that the game resizes is made smaller if it is too large to write.
func (c canvas) within(place image.Rectangle, isResized bool) canvas {
	if longest := max(c.size.X, c.size.Y); isResized && longest > MaxSize && !c.isSheet() {
		c.size = c.size.Mul(MaxSize).Div(longest)
		place = image.Rectangle{place.Min.Mul(MaxSize).Div(longest), place.Max.Mul(MaxSize).Div(longest)}
	}
	c.figure = place
	return c
}
