// Package textures makes texture files from images and sprite sheets.
package textures

import (
	"context"
	"image"
	"path/filepath"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/words"
)

// Feature is the dialog that makes a texture.
type Feature struct{ host *feature.Host }

// New adds the command.
func New(host *feature.Host) *Feature {
	t := &Feature{host}
	host.Commands.Add(command.FileImages, &command.Command{ID: "file.texture", Label: "Make a texture…", Hint: "Converts, scales or cuts an image or a sprite sheet.",
		Run: func() { host.Choose(ask.OpenImage("Choose an image", host.Doc().Game().Root), t.ConvertFile) }})
	return t
}

// ConvertFile is Convert for an image file.
func (t *Feature) ConvertFile(file string) {
	loadImage(t.host, file, func(source *image.NRGBA) { t.Convert(source, filepath.Base(file), filepath.Dir(file), func(string) {}) })
}

// loadImage reads an image in the background, or says why it cannot.
func loadImage(host *feature.Host, path string, loaded func(*image.NRGBA)) {
	name, cache := filepath.Base(path), host.Workspace.Projects.Loader().Cache
	host.Jobs.Run("Reading "+name, func(context.Context) func() {
		t, err := cache.Texture(path)
		return func() {
			if err != nil {
				host.Ask(ask.Failure("Cubber cannot read "+name, err))
				return
			}
			loaded(t.Image)
			if len(t.Damage) > 0 {
				host.Ask(ask.Message(name+" is damaged", words.Sentence(t.Damage[0])+" Cubber uses the part that it can read."))
			}
		}
	})
}
