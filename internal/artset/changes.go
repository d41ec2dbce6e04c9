package artset

import (
	"bytes"
	"image"
	"slices"

	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/newfile"
)

// A Change is a file that a write would replace, with small pictures of it before and after.
// The picture of what cannot be read is clear.
type Change struct {
	Path     string
	Old, New *image.NRGBA
}

// Changes returns those of the files that would replace another. Their pictures are for a square of side pixels, at twice that scale.
func Changes(files []export.File, side int) (changes []Change) {
	replaced := newfile.Replaced(files)
	for _, file := range files {
		if !slices.Contains(replaced, file.Path) {
			continue
		}
		change := Change{file.Path, clearPixel(), clearPixel()}
		if old, err := texture.Load(file.Path); err == nil {
			change.Old = shrunk(old.Image, 2*side)
		}
		if next, err := texture.Decode(bytes.NewReader(file.Data)); err == nil {
			change.New = shrunk(next.Image, 2*side)
		}
		changes = append(changes, change)
	}
	return changes
}

func clearPixel() *image.NRGBA { return image.NewNRGBA(image.Rect(0, 0, 1, 1)) }

func shrunk(picture *image.NRGBA, side int) *image.NRGBA {
	size := picture.Rect.Size()
	longest := max(size.X, size.Y)
	if longest <= side {
		return picture
	}
	return texture.Scale(picture, max(size.X*side/longest, 1), max(size.Y*side/longest, 1))
}
