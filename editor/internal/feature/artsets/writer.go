package artsets

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
	"cubber/internal/artset"
	"cubber/model"
)

// writer changes the images in the folder of a level's game.
type writer struct {
	host  *feature.Host
	doc   *document.Document
	moved artset.Corrections
}

// A change is one way to write images into a game, with the question that comes before it replaces any.
type change struct {
	ask   func(folder string, changes []artset.Change, yes func()) *ui.Dialog // It is nil if the user has agreed already.
	write func(folder string, files []export.File) error
}

var (
	newSet    = change{askToReplace, artset.Write}
	sortedSet = change{nil, artset.Write}
	oldImages = change{askToBringBack, artset.Restore}
)

const failure = "Cubber cannot change your game's images"

// loadsSprites reports whether Cubber knows images that the level's game loads.
func loadsSprites(doc *document.Document) bool {
	game := doc.Game()
	return game.Folder != "" && (len(game.Sprites) > 0 || game.Findings != nil && len(game.Findings.Loaded) > 0)
}

// write first asks for the game of a level that has none.
func (w writer) write(set artset.Set, ownNames bool) {
	inGame := func() {
		switch {
		case w.doc.Game().Folder == "":
			w.host.Say("This level is not in that game's folder. Save it there first.")
		case w.doc.Level().Format == model.Cub:
			w.writeWalls(set)
		case ownNames && loadsSprites(w.doc):
			w.writeOwnNames(set)
		default:
			w.writePlainNames(set)
		}
	}
	if w.doc.Game().Folder == "" {
		w.host.Workspace.ChooseFolderFor(w.doc, inGame)
	} else {
		inGame()
	}
}

func (w writer) writeWalls(set artset.Set) {
	dressHeader(w.doc, set) // The level may have joined its game only now.
	game := w.doc.Game().Project
	game.Root = cmp.Or(game.Root, w.doc.Game().Folder)
	w.carryOut(newSet, func(context.Context) ([]export.File, error) { return set.HeaderWalls(game) }, func() {
		w.host.Say(fmt.Sprintf("The four walls are new files in the folder %s of your game. Undo brings back the old walls, and leaves these files there.", artset.Folder(game.Settings)))
	})
}

func (w writer) writePlainNames(set artset.Set) {
	game, output := w.doc.Game(), artset.OutputFor(w.doc.SizedGame().Settings)
	folder := filepath.Join(cmp.Or(game.Root, game.Folder), artset.Folder(game.Settings), set.Name)
	w.carryOut(newSet, func(context.Context) ([]export.File, error) { return set.Sprites(folder, output) }, func() {
		w.host.Say(fmt.Sprintf("The set is in %s now. Load its images in your code.", words.Path(folder)))
	})
}

func (w writer) writeOwnNames(set artset.Set) {
	game, output := w.doc.Game(), artset.OutputFor(w.doc.SizedGame().Settings)
	whole := game.Whole
	whole.Root = game.Folder
	if game.Findings != nil {
		whole.Settings = game.Proposed
	}
	w.host.Jobs.Run("Reading your images", func(ctx context.Context) func() {
		images, err := artset.OwnImages(ctx, whole, game.Findings, output)
		return func() {
			if err != nil {
				w.host.Ask(ask.Failure(failure, err))
				return
			}
			sorting := artset.NewSorting(images, w.moved)
			w.host.Dialogs.Show(newSorter(set, sorting, game.Folder, func() { w.writeSorted(set, sorting) }))
		}
	})
}

func (w writer) writeSorted(set artset.Set, sorting *artset.Sorting) {
	folder := w.doc.Game().Folder
	correct := func(s project.Settings) (project.Settings, bool) { return sorting.Correct(s, folder) }
	w.carryOut(sortedSet, func(ctx context.Context) ([]export.File, error) { return set.InPlaceOf(ctx, sorting.Images) }, func() {
		w.host.ChangeSettings(w.doc, correct, func() {
			if len(w.doc.Game().Sprites) > 0 { // The files show the set now, and so will later changes to them.
				w.doc.ArtSet = nil
			}
			w.host.Say(fmt.Sprintf("Your game has the set %s now. Run it to see it.", set.Title))
		})
	})
}

func (w writer) restore() {
	folder := w.doc.Game().Folder
	w.carryOut(oldImages, func(context.Context) ([]export.File, error) { return artset.OldImages(folder) }, func() {
		w.doc.ArtSet = nil
		w.host.Say("Your own images are back in your game.")
	})
}

// carryOut makes the files in a job, asks if they replace anything, writes them, and calls done.
func (w writer) carryOut(how change, makeFiles func(context.Context) ([]export.File, error), done func()) {
	folder := w.doc.Game().Folder
	write := func(files []export.File) {
		w.host.Jobs.RunToEnd("Writing the images", func(context.Context) func() {
			err := how.write(folder, files)
			return func() {
				w.host.Workspace.CheckDisk()
				if err != nil {
					w.host.Ask(ask.Failure(failure, err))
					return
				}
				done()
			}
		})
	}
	w.host.Jobs.Run("Preparing the images", func(ctx context.Context) func() {
		files, err := makeFiles(ctx)
		var toConfirm []artset.Change
		if how.ask != nil {
			toConfirm = artset.Changes(files, previewSide)
		}
		return func() {
			switch {
			case err != nil:
				w.host.Ask(ask.Failure(failure, err))
			case len(toConfirm) == 0:
				write(files)
			default:
				w.host.Dialogs.Show(how.ask(folder, toConfirm, func() { write(files) }))
			}
		}
	})
}
