// Package artsets offers the ready sets of art. It shows a level in one, and writes one into the user's game.
package artsets

import (
	"context"
	"image"

	"cubber/editor/internal/command"
	"cubber/editor/internal/feature"
	"cubber/internal/artset"
)

// Choose is the command that shows the sets.
const Choose command.ID = "file.art-sets"

// Add adds the command.
func Add(host *feature.Host) {
	host.Commands.Add(command.ArtImages, &command.Command{ID: Choose, Label: "Ready art sets…",
		Hint: "Shows your level in one of Cubber's sets of pictures, and writes the set into your game.", Run: func() { open(host) }})
}

func open(host *feature.Host) {
	doc := host.Doc()
	folder := doc.Game().Folder
	host.Jobs.Run("Drawing the sets", func(context.Context) func() {
		var posters []image.Image
		for _, set := range artset.All() {
			posters = append(posters, set.Poster())
		}
		hasBackups := folder != "" && artset.HasBackups(folder)
		return func() {
			if host.Doc() == doc {
				showChooser(host, posters, hasBackups)
			}
		}
	})
}
