package preview

import "image"

// maxTextureSide is about the height of a wall that fills a screen. More would only cost memory.
const maxTextureSide = 1024

// limited returns a copy of a picture that is no larger than a texture may be.
func limited(picture image.Image) *image.RGBA {
	size := picture.Bounds().Size()
	return scaled(picture, min(size.X, maxTextureSide), min(size.Y, maxTextureSide))
}

// texture is a picture stored column by column, as a raycaster reads it.
type texture struct {
	width, height int
	texels        []pixel
	half          *texture // the same at half the size, or nil
}

func newTexture(img *image.RGBA) *texture {
	t := &texture{width: img.Rect.Dx(), height: img.Rect.Dy()}
	t.texels = make([]pixel, 0, t.width*t.height)
	for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
		for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
			t.texels = append(t.texels, pixelAt(img, x, y))
		}
	}
	if t.height > 1 {
		t.half = newTexture(scaled(img, (t.width+1)/2, (t.height+1)/2))
	}
	return t
}

// column returns the texels at a fraction of the width, from the top down.
func (t *texture) column(across float64) []pixel {
	x := max(0, min(int(across*float64(t.width)), t.width-1))
	return t.texels[x*t.height:][:t.height]
}

// reducedFor returns the size that does not shimmer when drawn so many pixels high.
func (t *texture) reducedFor(height float64) *texture {
	for t.half != nil && float64(t.height) > 1.5*height {
		t = t.half
	}
	return t
}

// billboard is a picture in the middle of a cell that always faces the eye.
// It is at most one cell wide, so only rays that cross its cell can meet it.
type billboard struct {
	texture       *texture
	width, height float64 // in cells
	lift          float64 // from the floor to its lower edge
}

func standing(img *image.RGBA) billboard {
	return billboard{texture: newTexture(img), width: 1, height: 1}
}

// floating hangs the visible part of a picture a little below the eye.
func floating(img *image.RGBA) billboard {
	const side, middle = 0.3, 0.36
	var visible image.Rectangle
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if pixelAt(img, x, y).alpha() > 0 {
				visible = visible.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	scale := side / float64(max(visible.Dx(), visible.Dy()))
	width, height := scale*float64(visible.Dx()), scale*float64(visible.Dy())
	return billboard{newTexture(img.SubImage(visible).(*image.RGBA)), width, height, middle - height/2}
}
