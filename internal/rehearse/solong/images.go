package solong

import (
	"cmp"
	"context"
	"image"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"cubber/export/project"
	"cubber/export/texture"
)

// An imageFile is an image in the game's folder.
type imageFile struct {
	path string // from the folder that the game runs in
	*image.NRGBA
}

// The bounds of the search for images. A larger image is a background or a sheet of sprites.
const (
	mostEntries   = 40_000
	mostPixels    = 32 << 20 // of all images together
	largestFile   = 2 << 20
	largestSprite = 640
)

// imagesOf loads the images that a game could draw, the shortest path first.
func imagesOf(ctx context.Context, game project.Project) (images []imageFile) {
	entries, pixels := 0, 0
	// A folder that cannot be read has no images. The separator makes a link to the game's folder count as that folder.
	_ = filepath.WalkDir(game.Folder()+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case ctx.Err() != nil || entries > mostEntries || pixels > mostPixels:
			return fs.SkipAll
		case err != nil:
			return nil
		case entry.IsDir() && entries > 1 && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		path, err := filepath.Rel(game.Root, file)
		if sprite := loadSprite(file, entry); sprite != nil && err == nil {
			images = append(images, imageFile{filepath.ToSlash(path), sprite})
			pixels += len(sprite.Pix) / 4
		}
		return nil
	})
	slices.SortFunc(images, func(a, b imageFile) int { return comparePaths(a.path, b.path) })
	return images
}

// comparePaths puts coin2 before coin10.
func comparePaths(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

func loadSprite(file string, entry fs.DirEntry) *image.NRGBA {
	format, _ := texture.FormatOf(file)
	if !slices.Contains(texture.GameFormats(), format) {
		return nil
	}
	if info, err := entry.Info(); err != nil || info.Size() > largestFile {
		return nil
	}
	t, err := texture.Load(file)
	if err != nil || max(t.Image.Rect.Dx(), t.Image.Rect.Dy()) > largestSprite {
		return nil
	}
	return t.Image
}
