package scene

import (
	"image"

	"fyne.io/fyne/v2/container"

	"cubber/assets"
	"cubber/editor/internal/kit"
	"cubber/export"
	"cubber/model"
)

// pickTexture offers the built-in textures, and the ways to one's own.
func (f *Form) pickTexture(s spec) {
	id := s.ID
	gallery := container.NewGridWithColumns(4)
	d := &kit.Dialog{Title: "Choose the " + s.meaning(), Width: 440, Content: gallery}
	offer := func(value string, picture image.Image) {
		gallery.Add(kit.NewButton(kit.Face{Picture: picture, Side: 96, Selected: f.state.Scene[id] == value}, func() {
			d.Close()
			f.set(id, value)
		}))
	}
	if id == model.SpriteTexture {
		offer(export.BuiltinSpritePath(), assets.Sprite(assets.Barrel))
	} else {
		for _, name := range assets.WallNames() {
			picture, _ := assets.Wall(name)
			offer(export.BuiltinPath(name), picture)
		}
	}
	d.Button("Choose a file…", kit.Plain, func() { f.OnBrowse(id) })
	d.Button("Scale or cut…", kit.Plain, func() { f.OnAdapt(id) }).SetEnabled(f.state.Textures[id].Content != nil)
	d.Button("Cancel", kit.Plain, nil)
	f.dialogs.Show(d)
}

func (f *Form) set(id model.Element, value string) {
	f.Revert()
	f.OnSet(id, value, 0)
}
