package load

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/sheet"
	"cubber/model"
	"cubber/preview"
)

// Art is the images of one level. It never changes, so goroutines may share it.
// While it is held, the cache decodes and prepares none of its images again.
type Art struct {
	Textures export.Textures // the images that the header names
	Unread   []string        // why images that only the game's settings name are not shown
	Files    []string        // the absolute files that it depends on, missing ones too, sorted
	TileSize int             // the side of the game's own sprites; 0 if it has none

	pictures     export.Pictures
	stamps       map[string]Stamp
	look         func() model.Look
	preview      func() *preview.Art
	transparency transparency
}

// Art loads the images of an appearance from root, the game folder. It may be slow.
// tileSize is that of the game's settings, or 0. A sprite that is a sheet shows its first frame.
func (c *Cache) Art(appearance export.Appearance, root string, tileSize int) *Art {
	art := &Art{stamps: map[string]Stamp{}}
	read := func(file string) (*texture.Texture, error) {
		stamp := StampOf(file) // Taken before the read, so that a change during it is noticed.
		art.stamps[file] = stamp
		return c.texture(file, stamp)
	}
	art.pictures = export.Source{Root: root, ReadTexture: read}.Pictures(appearance.Paths())
	for path, t := range art.pictures {
		if t.Builtin {
			t.Content = c.builtin(filepath.Base(t.File), t.Content)
			art.pictures[path] = t
		}
	}
	art.Textures, art.Unread = appearance.Textures(art.pictures), appearance.Unread(art.pictures)
	art.TileSize = tileSizeOf(appearance.Look(art.pictures))
	art.look = func() model.Look { return appearance.Look(art.shownPictures(tileSize)) }
	art.preview = c.previewOf(art.look)
	art.transparency = c.transparencyOf(art, root)
	for file := range art.stamps {
		if absolute, err := filepath.Abs(file); err == nil {
			art.Files = append(art.Files, absolute)
		}
	}
	slices.Sort(art.Files)
	art.Files = slices.Compact(art.Files)
	return art
}

// shownPictures has the part of each sprite that belongs on a tile. The textures of a header stay whole.
func (a *Art) shownPictures(tileSize int) export.Pictures {
	shown := maps.Clone(a.pictures)
	for path, t := range shown {
		if t.Content == nil {
			continue
		}
		if part := sheet.Shown(path, t.Content.Image, tileSize); part != t.Content.Image {
			t.Content = &texture.Texture{Image: part}
			shown[path] = t
		}
	}
	for _, first := range a.Textures {
		for _, t := range first.Frames() {
			shown[t.Value] = a.pictures[t.Value]
		}
	}
	return shown
}

// Restyled returns art that is drawn in another look. All else about it stays that of the files.
func (c *Cache) Restyled(art *Art, change func(model.Look) model.Look) *Art {
	restyled := *art
	restyled.look = func() model.Look { return change(art.look()) }
	restyled.preview = c.previewOf(restyled.look)
	return &restyled
}

func (c *Cache) previewOf(look func() model.Look) func() *preview.Art {
	return sync.OnceValue(func() *preview.Art { return c.prepared.NewArt(look()) })
}

// Preview returns the images made ready for drawing. Only the first call may be slow.
func (a *Art) Preview() *preview.Art { return a.preview() }

// Outdated looks at the disk and reports whether one of the files has changed.
func (a *Art) Outdated() bool {
	for file, stamp := range a.stamps {
		if StampOf(file) != stamp {
			return true
		}
	}
	return false
}
