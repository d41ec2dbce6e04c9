package preview

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"cubber/model"
)

// usualKeys are colours that games use for "draw nothing", and that hardly any art has in its corners.
var usualKeys = []color.NRGBA{{0, 0, 0xFF, 0xFF}, {0xFF, 0, 0xFF, 0xFF}, {0, 0xFF, 0, 0xFF}, {0xFF, 0xC0, 0xCB, 0xFF}}

// keyIn returns the colour to leave out of a picture. An empty key is guessed from the picture's corners.
func keyIn(picture image.Image, key model.ColourKey) (color.NRGBA, bool) {
	if key != "" {
		c, ok := key.Colour()
		return color.NRGBA{c.R, c.G, c.B, 0xFF}, ok
	}
	at := func(x, y int) color.NRGBA { return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA) }
	box := picture.Bounds()
	corner := at(box.Min.X, box.Min.Y)
	isFramed := at(box.Max.X-1, box.Min.Y) == corner && at(box.Min.X, box.Max.Y-1) == corner && at(box.Max.X-1, box.Max.Y-1) == corner
	if !isFramed || !slices.Contains(usualKeys, corner) {
		return corner, false
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			if at(x, y) != corner {
				return corner, true
			}
		}
	}
	return corner, false // A plain square would vanish.
}

// withoutKey returns the picture with its key colour made clear.
func withoutKey(picture image.Image, key model.ColourKey) image.Image {
	colour, ok := keyIn(picture, key)
	if !ok {
		return picture
	}
	img := image.NewNRGBA(picture.Bounds())
	draw.Draw(img, img.Rect, picture, img.Rect.Min, draw.Src)
	for pixel := range slices.Chunk(img.Pix, 4) {
		if (color.NRGBA{pixel[0], pixel[1], pixel[2], pixel[3]}) == colour {
			clear(pixel)
		}
	}
	return img
}
