package scene

import (
	"fmt"
	"image"
	"path/filepath"

	"fyne.io/fyne/v2/container"

	"cubber/assets"
	"cubber/editor/internal/ask"
	"cubber/editor/internal/ui"
	"cubber/export"
	"cubber/model"
)

// pickTexture offers the built-in textures, and the ways to the user's own.
func (f *Feature) pickTexture(s spec) {
	gallery := container.NewGridWithColumns(4)
	d := &ui.Dialog{Title: fmt.Sprintf("Choose a texture for %s", s.label()), Width: 460, Content: gallery}
	offer := func(value string, picture image.Image) {
		gallery.Add(ui.NewButton(ui.ButtonProps{Picture: picture, Side: 96, Selected: f.host.Doc().Scene()[s.id] == value}, func() {
			d.Close()
			f.choose(s.id, value)
		}))
	}
	if s.id == model.SpriteTexture {
		offer(export.BuiltinSpritePath(), assets.Sprite(assets.Barrel))
	} else {
		for _, name := range assets.WallNames() {
			picture, _ := assets.Wall(name)
			offer(export.BuiltinPath(name), picture)
		}
	}
	current := f.host.Doc().Textures()[s.id]
	d.Button("Choose a file…", ui.Plain, func() { f.browse(s) })
	d.Button("Make a texture from it…", ui.Plain, func() {
		f.convert(current.Content.Image, filepath.Base(current.File), f.textureFolder(s.id), func(path string) { f.UseTexture(s.id, path) })
	}).SetEnabled(current.Content != nil)
	d.Button("Cancel", ui.Plain, nil)
	f.host.Dialogs.Show(d)
}

func (f *Feature) browse(s spec) {
	title := fmt.Sprintf("Choose an image for %s", s.label())
	f.host.Choose(ask.OpenImage(title, f.textureFolder(s.id)), func(path string) { f.UseTexture(s.id, path) })
}

// textureFolder returns the folder of an element's texture, else one of the level's.
func (f *Feature) textureFolder(id model.Element) string {
	if t := f.host.Doc().Textures()[id]; t.Content != nil && !t.Builtin {
		return filepath.Dir(t.File)
	}
	return f.host.Doc().Game().Root
}
