package scene

import (
	"image"

	"fyne.io/fyne/v2/container"

	"cubber/assets"
	"cubber/editor/internal/ui"
	"cubber/export"
	"cubber/model"
)

// pickTexture offers the built-in textures, and the ways to one's own.
func (f *Form) pickTexture(s spec) {
	id := s.ID
	gallery := container.NewGridWithColumns(4)
	d := &ui.Dialog{Title: "Choose the " + s.meaning(), Width: 440, Content: gallery}
	offer := func(value string, picture image.Image) {
		gallery.Add(ui.NewButton(ui.ButtonProps{Picture: picture, Side: 96, Selected: f.state.Scene[id] == value}, func() {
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
	d.Button("Choose a file…", ui.Plain, func() { f.OnBrowse(id) })
	d.Button("Scale or cut…", ui.Plain, func() { f.OnAdapt(id) }).SetEnabled(f.state.Textures[id].Content != nil)
	d.Button("Cancel", ui.Plain, nil)
	f.dialogs.Show(d)
}

func (f *Form) set(id model.Element, value string) {
	f.Revert()
	f.OnSet(id, value, 0)
}
