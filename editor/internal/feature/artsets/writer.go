package artsets

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/artset"
	"cubber/model"
)

// writer changes the images in the folder of a level's game.
type writer struct {
	host *feature.Host
	doc  *document.Document
}

// A plan is a write that the user has not seen yet.
type plan struct {
	folder   string // the game's
	files    []export.File
	replaced []artset.Change
	others   []string // images of the game that stay as they are
	mayOmit  bool     // the user can leave out single files
}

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
	w.carryOut(func(context.Context) (p plan, err error) {
		p.files, err = set.HeaderWalls(game)
		return p, err
	}, artset.Write, func() { w.host.Say("The four walls are in your game's folder now.") })
}

func (w writer) writePlainNames(set artset.Set) {
	game, output := w.doc.Game(), artset.OutputFor(w.doc.SizedGame().Settings)
	folder := filepath.Join(cmp.Or(game.Root, game.Folder), cmp.Or(game.TexturesFolder, "textures"), set.Name)
	w.carryOut(func(context.Context) (p plan, err error) {
		p.files, err = set.Sprites(folder, output)
		return p, err
	}, artset.Write, func() {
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
	w.carryOut(func(ctx context.Context) (p plan, err error) {
		p.mayOmit = true
		p.files, p.others, err = set.UnderOwnNames(ctx, whole, game.Findings, output)
		return p, err
	}, artset.Write, func() {
		if len(game.Sprites) > 0 { // The files show the set now, and so will later changes to them.
			w.doc.ArtSet = nil
		}
		w.host.Say(fmt.Sprintf("Your game has the set %s now. Run it to see it.", set.Title))
	})
}

func (w writer) restore() {
	folder := w.doc.Game().Folder
	w.carryOut(func(context.Context) (p plan, err error) {
		p.files, err = artset.OldImages(folder)
		return p, err
	}, artset.Restore, func() {
		w.doc.ArtSet = nil
		w.host.Say("Your own images are back in your game.")
	})
}

// carryOut makes a plan in a job, asks if that replaces anything, writes it, and calls done.
func (w writer) carryOut(makePlan func(context.Context) (plan, error), write func(gameFolder string, files []export.File) error, done func()) {
	const failure = "Cubber cannot change your game's images"
	folder := w.doc.Game().Folder
	start := func(p plan) {
		w.host.Jobs.RunToEnd("Writing the images", func(context.Context) func() {
			err := write(folder, p.files)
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
		p, err := makePlan(ctx)
		p.folder, p.replaced = folder, artset.Changes(p.files, previewSide)
		return func() {
			switch {
			case err != nil:
				w.host.Ask(ask.Failure(failure, err))
			case len(p.replaced) == 0:
				start(p)
			default:
				w.confirm(p, start)
			}
		}
	})
}
