package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cubber/editor/internal/ask"
	"cubber/editor/internal/document"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/ui"
	"cubber/editor/internal/words"
	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

// save writes a level to its file, and calls then if that succeeds.
func (e *editor) save(t *tab, then func()) {
	if t.Path == "" {
		e.saveAs(t, then)
	} else {
		e.write(t, "", false, then)
	}
}

// unsaved lists the modified tabs. Those with a file come first, since they need no question.
func (e *editor) unsaved() []*tab {
	var named, untitled []*tab
	for _, t := range e.tabs {
		switch {
		case !t.Doc.Modified():
		case t.Path == "":
			untitled = append(untitled, t)
		default:
			named = append(named, t)
		}
	}
	return append(named, untitled...)
}

// saveAll saves the tabs in turn, and stops at one that fails or whose dialog is cancelled.
func (e *editor) saveAll(tabs []*tab, saved int) {
	switch {
	case len(tabs) == 0 && saved > 1:
		e.say(fmt.Sprintf("Saved %d levels.", saved))
	case len(tabs) == 0:
	case !slices.Contains(e.tabs, tabs[0]): // closed meanwhile
		e.saveAll(tabs[1:], saved)
	default:
		e.save(tabs[0], func() { e.saveAll(tabs[1:], saved+1) })
	}
}

func (e *editor) saveAs(t *tab, then func()) {
	if t != e.tab {
		e.activate(t) // so that the user sees what is being named
	}
	format := t.Doc.Level().Format
	request := ask.SaveLevel("Save "+t.Name, e.folder(), strings.TrimSuffix(t.Name, filepath.Ext(t.Name)), format)
	e.prompter.Choose(request, func(path string) {
		named, _ := export.FormatOf(path)
		switch open := e.tabOf(path); {
		case named != format: // saving never converts, so this is an export
			settings := e.exportSettings(t)
			settings.Kind, settings.Path = export.Kind{Format: named}, path
			e.export()
		case open != nil && open != t:
			e.dialogs.Tell(open.Name+" is open in another tab", "Close that tab first, or save under another name.")
		default:
			e.write(t, path, true, then)
		}
	})
}

// write saves to a path or, with none, to the tab's own, which a Save as before it may still change.
func (e *editor) write(t *tab, path string, force bool, then func()) {
	// The level is taken when its turn comes, so that two saves in a row do not take each other for another program.
	e.jobs.RunToEnd("Saving "+t.Name, func(context.Context) func() {
		begun := make(chan *document.Save, 1)
		e.post(func() {
			path = cmp.Or(path, t.Path)
			begun <- t.BeginSave(path, force)
		})
		save := <-begun
		save.Write()
		return func() {
			t.EndSave(save)
			e.saved(t, path, save, then)
		}
	})
}

func (e *editor) saved(t *tab, path string, save *document.Save, then func()) {
	if save.Err != nil {
		d := ui.Message(t.Name+" is not saved", words.Sentence(save.Err.Error())+" The file is as it was, and your changes are still here.")
		d.Button("Cancel", ui.Plain, nil)
		if errors.Is(save.Err, document.ErrChangedOnDisk) {
			d.Button("Replace it", ui.Plain, func() { e.write(t, path, true, then) })
		}
		d.Button("Save as…", ui.Primary, func() { e.saveAs(t, then) })
		e.dialogs.Show(d)
		return
	}
	if t.pack != nil {
		t.pack.saved[t.packLevel] = savedLevel{path, t.Source()}
	}
	e.prefs.Remember(path)
	e.prefs.Save()
	e.rememberTabs()
	e.applySettings(t)
	e.display()
	switch {
	case len(save.Stranded) > 0:
		e.askToBring(t, save.Stranded, then)
		return
	case save.Warning != nil:
		e.dialogs.Tell(t.Name+" is saved, but not its built-in textures", words.Sentence(save.Warning.Error()))
	case len(save.Builtins) > 0:
		e.say(fmt.Sprintf("Saved %s, and its built-in textures in %s.", t.Name, filepath.Dir(save.Builtins[0])))
	default:
		e.say("Saved " + t.Name + ".")
	}
	then()
}

func (e *editor) askToBring(t *tab, stranded []document.Stranded, then func()) {
	d := ui.Message("Copy the textures too?", fmt.Sprintf("%s is saved, but its texture paths now start from %s, where %s is not.",
		t.Name, t.Project.Root, filepath.Base(stranded[0].From)))
	d.Button("Leave them", ui.Plain, then)
	d.Button("Copy them there", ui.Primary, func() {
		e.jobs.RunToEnd("Copying", func(context.Context) func() {
			err := document.Bring(stranded)
			return func() {
				if t.CheckDisk(); err != nil {
					e.dialogs.Tell("The textures are not copied", words.Sentence(err.Error()))
					return
				}
				then()
			}
		})
	})
	e.dialogs.Show(d)
}

func (e *editor) newExportSettings(level *model.Level) *forms.ExportSettings {
	kind := export.KindOf(level)
	kind.Is2020 = kind.Is2020 || kind.Format == model.Cub && e.tab.Settings().Dialect2020
	return &forms.ExportSettings{Kind: kind, TextureFormat: cmp.Or(texture.Format(e.prefs.TextureFormat), texture.XPM)}
}

func (e *editor) exportSettings(t *tab) *forms.ExportSettings {
	if t.export == nil {
		t.export = e.newExportSettings(t.Doc.Level())
	}
	return t.export
}

func (e *editor) export() {
	t := e.tab
	e.exportAll(forms.Exported{Name: t.Name, Sources: []export.Source{t.Source()}}, e.exportSettings(t), func(root string) {
		if t.Project.Root == "" { // so that F6 has a game to run, and its settings a folder to be saved in
			t.Join(root)
		}
	})
}

func (e *editor) exportAll(what forms.Exported, settings *forms.ExportSettings, done func(root string)) {
	forms.Export(e.host(), what, e.folder(), settings, func(root string) {
		done(root)
		e.prefs.TextureFormat = string(settings.TextureFormat)
		if !what.Numbered {
			e.prefs.Remember(settings.Path)
		}
		e.prefs.Save()
		e.display()
	})
}
