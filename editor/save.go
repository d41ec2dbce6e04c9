package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"cubber/editor/internal/forms"
	"cubber/editor/internal/kit"
	"cubber/editor/internal/sheet"
	"cubber/editor/native"
	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

// save writes a level to its file, and calls then if that succeeds.
func (e *editor) save(t *tab, then func()) {
	if t.Path == "" {
		e.saveAs(t, then)
	} else {
		e.write(t, t.Path, false, then)
	}
}

func (e *editor) saveAs(t *tab, then func()) {
	format := t.Doc.Level().Format
	other := map[model.Format]model.Format{model.Ber: model.Cub, model.Cub: model.Ber}[format]
	request := native.Request{Purpose: native.SaveFile, Title: "Save " + t.Name, Folder: e.folder(), Kind: "Maps",
		Name: strings.TrimSuffix(t.Name, filepath.Ext(t.Name)) + format.Extension(), Extensions: []string{string(format), string(other)}}
	e.choose(request, func(path string) {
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

func (e *editor) write(t *tab, path string, force bool, then func()) {
	// The level is taken when its turn comes, so that two saves in a row do not take each other for another program.
	e.queue(job{title: "Saving " + t.Name, work: func(context.Context) func() {
		begun := make(chan *sheet.Save, 1)
		e.post(func() { begun <- t.BeginSave(path, force) })
		save := <-begun
		save.Write()
		return func() {
			t.EndSave(save)
			e.saved(t, path, save, then)
		}
	}})
}

func (e *editor) saved(t *tab, path string, save *sheet.Save, then func()) {
	if save.Err != nil {
		d := kit.Message(t.Name+" is not saved", kit.Sentence(save.Err.Error())+" The file is as it was, and your changes are still here.")
		d.Button("Cancel", kit.Plain, nil)
		if errors.Is(save.Err, sheet.ErrChangedOnDisk) {
			d.Button("Replace it", kit.Plain, func() { e.write(t, path, true, then) })
		}
		d.Button("Save as…", kit.Primary, func() { e.saveAs(t, then) })
		e.dialogs.Show(d)
		return
	}
	e.prefs.Remember(path)
	e.prefs.Save()
	e.rememberTabs()
	e.display()
	switch {
	case save.Warning != nil:
		e.dialogs.Tell(t.Name+" is saved, but not its built-in textures", kit.Sentence(save.Warning.Error()))
	case len(save.Builtins) > 0:
		e.say(fmt.Sprintf("Saved %s, and its built-in textures in %s.", t.Name, filepath.Dir(save.Builtins[0])))
	default:
		e.say("Saved " + t.Name + ".")
	}
	then()
}

func (e *editor) exportSettings(t *tab) *forms.ExportSettings {
	if t.export == nil {
		t.export = &forms.ExportSettings{Kind: export.KindOf(t.Doc.Level()), TextureFormat: cmp.Or(texture.Format(e.prefs.TextureFormat), texture.XPM)}
	}
	return t.export
}

func (e *editor) export() {
	t := e.tab
	settings := e.exportSettings(t)
	forms.Export(e.host(), t.Source(), t.Name, e.folder(), settings, func() {
		e.prefs.TextureFormat = string(settings.TextureFormat)
		e.prefs.Remember(settings.Path)
		e.prefs.Save()
		e.display()
	})
}
