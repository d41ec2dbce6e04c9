package problems

import (
	"context"
	"fmt"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/blackbox"
)

// layOverFloorLabel is on the one fix that changes the game's files, and not the level.
const layOverFloorLabel = "Lay over the floor…"

// layOverFloor prepares the sprites that have a black box, and asks before it replaces them.
func (f *Feature) layOverFloor() {
	sprites, game := f.host.Doc().BlackBoxes(), f.host.Doc().Game().Project
	f.host.Jobs.Run("Laying the sprites over the floor", func(context.Context) func() {
		files, err := blackbox.Fix(sprites, game)
		return func() {
			if err != nil {
				f.host.Ask(ask.Failure("The sprites cannot be laid over the floor", err))
				return
			}
			if len(files) > 0 {
				f.askToReplace(files, game.Root, game.Sprites["floor"])
			}
		}
	})
}

func (f *Feature) askToReplace(files []export.File, root, floor string) {
	var names []string
	for _, file := range files {
		name, _ := export.PathFrom(root, file.Path)
		names = append(names, name)
	}
	f.host.Ask(ask.Question{Title: fmt.Sprintf("Replace %s?", words.Counted(len(files), "file")),
		Text: fmt.Sprintf("The floor %s will fill the transparent pixels of:\n%s\n\nUndo cannot take this back. Cubber can keep a copy of each file, with .old after its name.",
			floor, words.List(names)),
		Answers: []ask.Answer{ask.Cancel(),
			{Label: "Replace", Then: func() { f.replaceSprites(files, false) }},
			{Label: "Keep copies and replace", Then: func() { f.replaceSprites(files, true) }, Enter: true}}})
}

func (f *Feature) replaceSprites(files []export.File, keepCopies bool) {
	doc := f.host.Doc()
	f.host.Jobs.RunToEnd("Writing the sprites", func(context.Context) func() {
		var copies []export.File
		var err error
		if keepCopies {
			copies, err = blackbox.Copies(files)
		}
		if err == nil {
			err = export.WriteFiles(append(copies, files...))
		}
		return func() {
			doc.CheckDisk()
			if err != nil {
				f.host.Ask(ask.Failure("The sprites cannot be written", err))
				return
			}
			f.host.Say(fmt.Sprintf("Laid %s over the floor.", words.Counted(len(files), "sprite")))
		}
	})
}
