package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/background"
	"cubber/editor/internal/document"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/project"
)

// Save writes a level to its file, and calls then if that succeeds.
func (w *Workspace) Save(doc *document.Document, then func()) {
	if doc.Path == "" {
		w.SaveAs(doc, then)
	} else {
		w.write(doc, "", false, then)
	}
}

// SaveAs asks for a file first.
func (w *Workspace) SaveAs(doc *document.Document, then func()) {
	w.Activate(doc) // The user should see what is being named.
	format, stem := doc.Level().Format, strings.TrimSuffix(doc.Name, filepath.Ext(doc.Name))
	w.needs.User.Choose(ask.SaveLevel(fmt.Sprintf("Save %s", doc.Name), w.LevelFolder(), stem, format), func(path string) {
		named, _ := export.FormatOf(path)
		switch open := w.documentAt(path); {
		case named != format:
			w.OnOtherFormat(doc, path)
		case open != nil && open != doc:
			w.needs.User.Ask(ask.Message(fmt.Sprintf("%s is open in another tab", open.Name), "Close that tab first, or choose another name."))
		case doc.IsSample && doc.Path == "":
			w.write(doc, path, true, func() { offerSampleSettings(w, doc, then) })
		default:
			w.write(doc, path, true, then)
		}
	})
}

// Modified lists the levels with unsaved changes. Those with a file come first, since they need no question.
func (w *Workspace) Modified() []*document.Document {
	var named, untitled []*document.Document
	for _, doc := range w.docs {
		switch {
		case !doc.Edits.Modified():
		case doc.Path == "":
			untitled = append(untitled, doc)
		default:
			named = append(named, doc)
		}
	}
	return append(named, untitled...)
}

// SaveAll saves the modified levels in turn, and then calls then. It stops at one that fails or whose dialog is cancelled.
func (w *Workspace) SaveAll(then func()) { w.saveEach(w.Modified(), 0, then) }

func (w *Workspace) saveEach(docs []*document.Document, saved int, then func()) {
	switch {
	case len(docs) == 0 && saved > 1:
		w.say(fmt.Sprintf("Saved %d levels.", saved))
		then()
	case len(docs) == 0:
		then()
	case !w.isOpen(docs[0]):
		w.saveEach(docs[1:], saved, then)
	default:
		w.Save(docs[0], func() { w.saveEach(docs[1:], saved+1, then) })
	}
}

// write saves to a path or, with none, to the document's own. It takes both the path and the
// level when its turn comes, since an earlier save may still change them.
func (w *Workspace) write(doc *document.Document, path string, force bool, then func()) {
	w.needs.Jobs.RunInTurn(fmt.Sprintf("Saving %s", doc.Name), func() background.Work {
		save := doc.BeginSave(cmp.Or(path, doc.Path), force)
		return func(context.Context) func() {
			save.Write()
			return func() {
				doc.EndSave(save)
				if save.Err != nil {
					w.askAfterFailure(doc, save, then)
				} else {
					w.reportSaved(doc, save, then)
				}
			}
		}
	})
}

func (w *Workspace) askAfterFailure(doc *document.Document, save *document.Save, then func()) {
	answers := []ask.Answer{ask.Cancel(), {Label: "Save as…", Enter: true, Then: func() { w.SaveAs(doc, then) }}}
	if errors.Is(save.Err, document.ErrChangedOnDisk) {
		answers = slices.Insert(answers, 1, ask.Answer{Label: "Replace it", Then: func() { w.write(doc, save.Path, true, then) }})
	}
	w.needs.User.Ask(ask.Question{Title: fmt.Sprintf("%s is not saved", doc.Name), Answers: answers,
		Text: words.Sentence(save.Err.Error()) + " Your changes are still open in Cubber."})
}

func (w *Workspace) reportSaved(doc *document.Document, save *document.Save, then func()) {
	w.notify(Saved, doc)
	w.needs.Prefs.Remember(save.Path)
	w.needs.Prefs.Save()
	switch {
	case len(save.Missing) > 0:
		w.askToCopy(doc, save.Missing, then)
		return
	case save.BuiltinsErr != nil:
		w.needs.User.Ask(ask.Failure(fmt.Sprintf("%s is saved, but its built-in textures are not", doc.Name), save.BuiltinsErr))
	case len(save.Builtins) > 0:
		w.say(fmt.Sprintf("Saved %s. Its textures are in %s.", doc.Name, words.Path(filepath.Dir(save.Builtins[0]))))
	default:
		w.say(fmt.Sprintf("Saved %s.", doc.Name))
	}
	then()
}

func (w *Workspace) askToCopy(doc *document.Document, missing []document.MissingTexture, then func()) {
	copyThem := func() {
		w.needs.Jobs.RunToEnd("Copying the textures", func(context.Context) func() {
			err := document.CopyTextures(missing)
			return func() {
				doc.CheckDisk()
				if err != nil {
					w.needs.User.Ask(ask.Failure("The textures are not copied", err))
				} else {
					then()
				}
			}
		})
	}
	w.needs.User.Ask(ask.Question{Title: "Copy the textures too?",
		Text:    fmt.Sprintf("%s is saved. Your game will look for %s in %s, but it is not there.", doc.Name, filepath.Base(missing[0].From), words.Path(doc.Game().Root)),
		Answers: []ask.Answer{{Label: "Do not copy", Then: then}, {Label: "Copy them there", Then: copyThem, Enter: true}}})
}

// SaveSettings writes settings to the cubber.toml of a level's game, as that was when they were shown.
func (w *Workspace) SaveSettings(doc *document.Document, game *projects.Game, next project.Settings, then func()) {
	place, level := doc.Place, doc.Level()
	w.needs.Jobs.RunToEnd("Saving the settings", func(context.Context) func() {
		file, err := game.Save(next)
		found := projects.Find(place, level)
		return func() {
			if err != nil {
				w.needs.User.Ask(ask.Failure("The settings are not saved", err))
				return
			}
			w.Projects.UseStored(&doc.Place)
			doc.TakeGame(found)
			w.CheckDisk()
			w.say(fmt.Sprintf("Saved %s.", words.Path(file)))
			then()
		}
	})
}

// WriteExport writes the files that an export has made from some levels. If one of those
// replaces its own file, its tab takes the new file as saved, without a question.
func (w *Workspace) WriteExport(files []export.File, sources []export.Source, done func(error)) {
	for _, file := range files {
		doc := w.documentAt(file.Path)
		isSource := func(source export.Source) bool { return source.Level == doc.Level() }
		if doc != nil && (!doc.Edits.Modified() || slices.ContainsFunc(sources, isSource)) {
			doc.Expect(file.Data)
		}
	}
	w.needs.Jobs.RunToEnd("Exporting", func(context.Context) func() {
		err := export.WriteFiles(files)
		return func() {
			w.CheckDisk()
			done(err)
		}
	})
}
