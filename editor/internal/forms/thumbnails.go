package forms

import (
	"context"
	"image"
	"maps"
	"slices"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/feature"
	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/sheet"
)

const (
	thumbnailSide  = 96
	mostThumbnails = 600 // It bounds the memory of a gallery.
	// batchTime is how long thumbnails are collected before they are shown, since the window refreshes each time.
	batchTime = 100 * time.Millisecond
)

// thumbnail is a small picture, or the reason why there is none. Both are nil while it is being read.
type thumbnail struct {
	picture image.Image
	size    image.Point // of the whole image
	err     error
}

// thumbnails reads the images that are wanted now, off the UI goroutine.
type thumbnails struct {
	source   export.Source
	tileSize int // A sheet of such tiles shows its first one. 0 keeps every image whole.
	loading  background.Latest
	read     map[string]thumbnail
	wanted   []string
	arrived  func()
}

func newThumbnails(host *feature.Host, root string, tileSize int, arrived func()) *thumbnails {
	return &thumbnails{source: export.Source{Root: root, ReadTexture: host.Workspace.Projects.Loader().Cache.Texture},
		tileSize: tileSize, loading: background.Latest{Runner: host.Runner}, read: map[string]thumbnail{}, arrived: arrived}
}

// want starts reading some paths, and gives up the ones that were wanted before.
func (t *thumbnails) want(paths []string) {
	if slices.Equal(paths, t.wanted) {
		return
	}
	t.wanted = paths
	if len(t.read) > mostThumbnails {
		maps.DeleteFunc(t.read, func(path string, _ thumbnail) bool { return !slices.Contains(paths, path) })
	}
	unread := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return path == "" || t.read[path] != thumbnail{} })
	t.loading.Start(func(ctx context.Context) func() {
		for len(unread) > 0 && ctx.Err() == nil {
			batch := map[string]thumbnail{}
			for start := time.Now(); len(unread) > 0 && ctx.Err() == nil && time.Since(start) < batchTime; unread = unread[1:] {
				batch[unread[0]] = thumbnailOf(t.source.Pictures(unread[:1])[unread[0]], t.tileSize)
			}
			t.loading.Report(ctx, func() {
				maps.Copy(t.read, batch)
				t.arrived()
			})
		}
		return func() {}
	})
}

// forget makes the next want read its files again, since they may have changed.
func (t *thumbnails) forget() {
	t.wanted = nil
	clear(t.read)
}

func thumbnailOf(t export.Texture, tileSize int) thumbnail {
	if t.Err != nil {
		return thumbnail{err: t.Err}
	}
	shown := t.Content.Image
	shown = sheet.Shown(t.File, shown, tileSize)
	size := shown.Rect.Size()
	longer := max(size.X, size.Y, thumbnailSide)
	small := texture.Scale(shown, max(1, size.X*thumbnailSide/longer), max(1, size.Y*thumbnailSide/longer))
	return thumbnail{picture: small, size: t.Content.Image.Rect.Size()}
}
