package preview

import (
	"image"
	"slices"
)

// maxTextureSide is about the height of a wall that fills a screen. More would only cost memory.
const maxTextureSide = 1024

// texture is a picture stored column by column, as a raycaster reads it.
type texture struct {
	width, height int
	texels        []pixel
	half          *texture // the same at half the size, or nil
	shape         shape
	givenWidth    int // of the picture, before it was reduced
}

// shape is the proportions of a picture. The longer side is 1.
type shape struct{ width, height float64 }

func newTexture(picture image.Image) *texture {
	size := picture.Bounds().Size()
	t := withHalves(scaled(picture, min(size.X, maxTextureSide), min(size.Y, maxTextureSide)))
	longer := float64(max(size.X, size.Y))
	t.shape = shape{float64(size.X) / longer, float64(size.Y) / longer}
	t.givenWidth = size.X
	return t
}

func withHalves(img *image.RGBA) *texture {
	t := &texture{width: img.Rect.Dx(), height: img.Rect.Dy()}
	t.texels = make([]pixel, 0, t.width*t.height)
	for x := range t.width {
		for y := range t.height {
			t.texels = append(t.texels, pixelAt(img, x, y))
		}
	}
	if t.height > 1 {
		t.half = withHalves(scaled(img, (t.width+1)/2, (t.height+1)/2))
	}
	return t
}

// onBlack returns the texture itself if it is opaque already.
func (t *texture) onBlack() *texture {
	if t == nil || !slices.ContainsFunc(t.texels, func(p pixel) bool { return p < black }) {
		return t
	}
	solid := *t
	solid.texels, solid.half = slices.Clone(t.texels), t.half.onBlack()
	for i := range solid.texels {
		solid.texels[i] |= black
	}
	return &solid
}

// column returns the texels at a fraction of the width, from the top down.
func (t *texture) column(across float64) []pixel {
	return t.texels[columnAt(across, t.width)*t.height:][:t.height]
}

func columnAt(across float64, width int) int { return max(0, min(int(across*float64(width)), width-1)) }

// reducedFor returns the size that does not shimmer when drawn so many pixels high.
func (t *texture) reducedFor(height float64) *texture {
	for t.half != nil && float64(t.height) > 1.5*height {
		t = t.half
	}
	return t
}
