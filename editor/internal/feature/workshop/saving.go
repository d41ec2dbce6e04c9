package workshop

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/internal/newfile"
	"cubber/internal/sheet"
	"cubber/internal/sheet/uses"
)

// save writes the whole sheet. It asks for a file, unless the one of the last save is still as it was written.
// So the image that the sheet came from is never replaced unasked.
func (f *Feature) save(s *openSheet, then func()) {
	last := s.file
	f.host.Jobs.RunToEnd(fmt.Sprintf("Saving %s", s.name), func(context.Context) func() {
		if last.Path != "" && last.Effect() == export.Keeps {
			return func() { f.writeSheet(s, last.Path, then) }
		}
		return func() { f.saveAs(s, then) }
	})
}

func (f *Feature) folderOf(s *openSheet) string { return cmp.Or(s.folder, f.host.Doc().Game().Root) }

func (f *Feature) saveAs(s *openSheet, then func()) {
	f.host.Choose(ask.SaveSheet(f.folderOf(s), export.PlainName(s.name, "sheet")), func(path string) { f.writeSheet(s, path, then) })
}

func (f *Feature) writeSheet(s *openSheet, path string, then func()) {
	picture := s.history.Now()
	f.host.Jobs.RunToEnd(fmt.Sprintf("Saving %s", filepath.Base(path)), func(context.Context) func() {
		file, err := uses.Encoded(path, picture.Copy(picture.Bounds()))
		if err == nil {
			err = export.WriteFiles([]export.File{file})
		}
		return func() {
			if err != nil {
				f.host.Ask(ask.Failure("The sheet is not saved", err))
				return
			}
			s.saved, s.file, s.name, s.folder = picture, file, filepath.Base(path), filepath.Dir(path)
			f.host.Say(fmt.Sprintf("Saved %s.", words.Path(path)))
			then()
		}
	})
}

// askToSave calls then once the sheet has nothing to lose, or the user has given that up.
func (f *Feature) askToSave(s *openSheet, then func()) {
	s.endDrag()
	if !s.modified() {
		then()
		return
	}
	f.host.Tabs.Show(s.tab)
	save := func() { f.save(s, func() { f.askToSave(s, then) }) }
	f.host.Ask(ask.Question{Title: fmt.Sprintf("Save %s?", s.name), Text: "If you do not save, you will lose the pixels that you drew in this sheet.",
		Answers: []ask.Answer{{Label: "Don't save", Then: then}, ask.Cancel(), {Label: "Save", Then: save, Enter: true}}})
}

// AskToSaveAll asks about each sheet with unsaved pixels, and then calls then. Cancelling leaves all of them open.
func (f *Feature) AskToSaveAll(then func()) { f.askInTurn(slices.Clone(f.sheets), then) }

func (f *Feature) askInTurn(sheets []*openSheet, then func()) {
	if len(sheets) == 0 {
		then()
		return
	}
	f.askToSave(sheets[0], func() { f.askInTurn(sheets[1:], then) })
}

// DiscardAll gives up the unsaved pixels, once the user has answered all questions about quitting.
func (f *Feature) DiscardAll() {
	for _, s := range f.sheets {
		s.saved = s.history.Now()
		f.journal.drop(s)
	}
}

// saveTiles writes the frames as files that no game is told of.
func (f *Feature) saveTiles(s *openSheet) {
	const failure = "The tiles are not saved"
	size, err := parseSize(s.sizeText)
	if err == nil && len(s.picked) == 0 {
		err = uses.ErrNoFrames
	}
	if err != nil {
		f.host.Ask(ask.Failure(failure, err))
		return
	}
	game, overFloor := f.game(), f.laysOverFloor(s)
	picture, grid, picked, options := s.picture(), s.grid, s.picked, s.options
	f.host.Choose(ask.SaveTexture(f.folderOf(s), export.PlainName(s.name, "texture")), func(path string) {
		f.host.Jobs.Run(fmt.Sprintf("Converting %s", s.name), func(ctx context.Context) func() {
			var floor *image.NRGBA
			if overFloor {
				floor = game.Floor(uses.NewNames)
			}
			files, err := uses.Plain(ctx, path, sheet.Frames(ctx, picture, grid, picked, options), cmp.Or(size, game.Size()), floor)
			replaced := newfile.Replaced(files)
			return func() {
				switch {
				case err != nil:
					f.host.Ask(ask.Failure(failure, err))
				case len(files) > 1 && replaced != nil: // The system's dialog has asked about a single file.
					f.host.Ask(ask.Replace(replaced, func() { f.writeTiles(s, files) }))
				default:
					f.writeTiles(s, files)
				}
			}
		})
	})
}

func (f *Feature) writeTiles(s *openSheet, files []export.File) {
	f.host.Jobs.RunToEnd("Saving", func(context.Context) func() {
		err := export.WriteFiles(files)
		return func() {
			if err != nil {
				f.host.Ask(ask.Failure("The tiles are not saved", err))
				return
			}
			f.host.Say(fmt.Sprintf("Saved %s in %s.", words.Counted(len(files), "file"), words.Path(filepath.Dir(files[0].Path))))
			if len(files) == 1 {
				s.onFile(files[0].Path)
			}
		}
	})
}
