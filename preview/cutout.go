package preview

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"cubber/model"
)

// cutout says what to leave out of a sprite.
type cutout struct {
	key   model.ColourKey
	floor *image.NRGBA // that the sprite may have been laid over, since MiniLibX cannot draw see-through images
}

var noCutout = cutout{key: model.NoColourKey}

func (c cutout) frameOf(picture image.Image) *frame {
	picture = withoutKey(picture, c.key)
	whole := newFrame(picture)
	figure := withoutFloor(picture, c.floor)
	if figure == nil {
		return whole
	}
	cut := newFrame(figure)
	cut.solid = whole.solid // A bonus wall or floor must have no holes.
	return cut
}

// withoutFloor clears the pixels that are the floor's own and can be reached from the edge, so that
// the figure can stand upright or glide. It returns nil if that is no pixel, or all of them.
func withoutFloor(picture image.Image, floor *image.NRGBA) *image.NRGBA {
	if floor == nil || floor.Rect != picture.Bounds() {
		return nil
	}
	box, img := floor.Rect, image.NewNRGBA(floor.Rect)
	draw.Draw(img, box, picture, box.Min, draw.Src)
	var open []image.Point
	cleared := 0
	visit := func(x, y int) {
		if c := img.NRGBAAt(x, y); c.A == 0xFF && c == floor.NRGBAAt(x, y) { // Outside the image, c is clear.
			img.SetNRGBA(x, y, color.NRGBA{})
			open, cleared = append(open, image.Pt(x, y)), cleared+1
		}
	}
	for x := box.Min.X; x < box.Max.X; x++ {
		visit(x, box.Min.Y)
		visit(x, box.Max.Y-1)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		visit(box.Min.X, y)
		visit(box.Max.X-1, y)
	}
	for len(open) > 0 {
		at := open[len(open)-1]
		open = open[:len(open)-1]
		for _, d := range model.Directions() {
			next := model.Cell(at).Step(d)
			visit(next.X, next.Y)
		}
	}
	if cleared == 0 || cleared == box.Dx()*box.Dy() {
		return nil
	}
	return img
}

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
