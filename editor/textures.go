package editor

import (
	"cmp"
	"image"
	"path/filepath"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/forms"
	"cubber/model"
	"cubber/model/edit"
)

func (e *editor) setScene(id model.Element, value string, run edit.Run) {
	e.tab.SetScene(id, value, run)
}

func (e *editor) abandonScene(run edit.Run) {
	e.tab.Doc.Abandon(run)
	e.edited()
}

// textureFolder returns where a dialog for an element's texture starts.
func (e *editor) textureFolder(id model.Element) string {
	if t := e.tab.Textures()[id]; t.Content != nil && !t.Builtin {
		return filepath.Dir(t.File)
	}
	return cmp.Or(e.tab.Project.Root, e.folder())
}

func (e *editor) browseTexture(id model.Element) {
	e.prompter.Choose(ask.OpenImage("Choose the image for "+string(id), e.textureFolder(id)), func(path string) { e.useTexture(id, path) })
}

func (e *editor) useTexture(id model.Element, file string) {
	e.scene.Revert()
	e.setScene(id, e.tab.TexturePath(file), 0)
}

// adaptTexture makes a new file from an element's texture, and uses that.
func (e *editor) adaptTexture(id model.Element) {
	if t := e.tab.Textures()[id]; t.Content != nil {
		forms.Texture(e.host(), t.Content.Image, filepath.Base(t.File), e.textureFolder(id), func(path string) { e.useTexture(id, path) })
	}
}

func (e *editor) chooseAndMakeTexture() {
	e.prompter.Choose(ask.OpenImage("Choose an image", cmp.Or(e.tab.Project.Root, e.folder())), e.makeTexture)
}

func (e *editor) makeTexture(file string) {
	forms.LoadImage(e.host(), file, func(source *image.NRGBA) {
		forms.Texture(e.host(), source, filepath.Base(file), filepath.Dir(file), func(string) {})
	})
}
