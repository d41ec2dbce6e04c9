// Package artsets offers the ready sets of art. It shows a level in one, and writes one into the user's game.
package artsets

import (
	"context"
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/frames"
	"cubber/editor/internal/workspace"
	"cubber/internal/artset"
	"cubber/model"
	"cubber/preview"
)

// Choose is the command that shows the sets.
const Choose command.ID = "file.art-sets"

// Feature is the chooser of sets.
type Feature struct {
	feature.Base
	host    *feature.Host
	seen    func() (preview.View, fyne.Size)
	picture fyne.CanvasObject // It shows the level while the chooser is open.
	drawnIn *preview.Art
	moved   artset.Corrections // They serve the next set too, since users try one after another.
}

// New adds the command. seen tells what the 3D view shows.
func New(host *feature.Host, seen func() (preview.View, fyne.Size)) *Feature {
	f := &Feature{host: host, seen: seen, moved: artset.Corrections{}}
	host.Commands.Add(command.ArtImages, &command.Command{ID: Choose, Label: "Ready art sets…",
		Hint: "Shows your level in one of Cubber's sets of pictures, and writes the set into your game.", Run: f.open})
	host.Workspace.On(workspace.Closed, func(doc *document.Document) {
		if doc.ArtSet != nil {
			host.Say(fmt.Sprintf("Only the tab of %s showed the set %s. To give a set to your game, choose Art > Ready art sets, and click Write into my game.",
				doc.Name, doc.ArtSet.Title))
		}
	})
	return f
}

// Render follows the level's images, which load in the background.
func (f *Feature) Render() {
	if art := f.host.Doc().Art(); f.picture != nil && art != f.drawnIn {
		f.drawnIn = art
		f.picture.Refresh()
	}
}

// newPicture shows the level as its game does: a so_long from above, and a cub3D from within.
func (f *Feature) newPicture(doc *document.Document) fyne.CanvasObject {
	size := fyne.NewSize(pictureWidth, 0)
	if doc.Level().Format == model.Ber {
		return forms.NewLevelPicture(new(preview.TopView), size, func() (*model.Level, *preview.Art) { return doc.Level(), doc.Art() })
	}
	raycaster := new(preview.Raycaster)
	picture := frames.NewSurface(func(dst *image.RGBA) {
		view, _ := f.seen()
		raycaster.Draw(dst, view)
	})
	picture.SetMinSize(size)
	return picture
}

func (f *Feature) open() {
	host, doc := f.host, f.host.Doc()
	folder, format := doc.Game().Folder, doc.Level().Format
	host.Jobs.Run("Drawing the sets", func(context.Context) func() {
		var posters []image.Image
		for _, set := range artset.All() {
			posters = append(posters, set.Poster(format))
		}
		hasBackups := folder != "" && artset.HasBackups(folder)
		return func() {
			if host.Doc() == doc {
				f.picture = f.newPicture(doc)
				showChooser(writer{host, doc, f.moved}, posters, f.picture, hasBackups, func() { f.picture, f.drawnIn = nil, nil })
			}
		}
	})
}
