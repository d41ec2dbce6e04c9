package editor

import (
	"fmt"
	"path/filepath"

	"cubber/editor/internal/forms"
	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
	"cubber/model/pack"
)

// levelPack is the last pack that was generated, with the surroundings of the level that it was made from.
type levelPack struct {
	forms.Pack
	source export.Source
	export *forms.ExportSettings
	saved  map[*model.Level]savedLevel // by the generated level that it was made from
}

// savedLevel is a pack's level as the user last saved it, which outlasts its tab.
type savedLevel struct {
	path   string
	source export.Source
}

// generationBase returns the level whose header a generated one gets, and the tab's settings.
func (e *editor) generationBase() (*model.Level, *generate.Options) {
	t := e.tab
	level := t.Doc.Level()
	if t.generate == nil {
		t.generate = new(generate.Defaults())
	}
	// The size follows the level, but one that was typed stays until the level's changes.
	if size := (model.Cell{X: level.Width, Y: level.Height()}); size != t.generatedAt && min(size.X, size.Y) >= generate.MinSide {
		t.generatedAt, t.generate.Width, t.generate.Height = size, size.X, size.Y
	}
	if level.Height() == 0 {
		level = export.Dress(level, export.KindOf(level), t.Doc.Defaults())
	}
	return level, t.generate
}

func (e *editor) generate() {
	base, options := e.generationBase()
	forms.Generate(e.host(), forms.Generation{Base: base, Selection: e.tab.Doc.Selection(), Art: e.tab.Art(), Options: options,
		Done: e.mapReplacer("Generate"), MakePack: e.newPack})
}

func (e *editor) newPack() {
	base, options := e.generationBase()
	e.pack = &levelPack{
		Pack:   forms.Pack{Base: base, Art: e.tab.Art(), Plan: pack.Plan{Options: *options, Count: 10, Grow: true}},
		source: e.tab.Source(), export: e.newExportSettings(base), saved: map[*model.Level]savedLevel{},
	}
	e.showPack()
}

// showPack goes back to the last pack, or makes the first.
func (e *editor) showPack() {
	p := e.pack
	if p == nil {
		_, options := e.generationBase() // a small level in front must leave the pack room to grow
		usual := generate.Defaults()
		options.Width, options.Height = max(options.Width, usual.Width), max(options.Height, usual.Height)
		e.newPack()
		return
	}
	forms.ShowPack(e.host(), &p.Pack, forms.PackActions{Settings: e.generate,
		Open: func(i int) {
			e.openFromPack(p, i, func() {})
			e.say("Map > Generate a pack takes you back to the others, with your edits.")
		},
		Edited: func(i int) *model.Level { return e.editedInPack(p, i).Level },
		Export: func(done func()) {
			sources := make([]export.Source, len(p.Entries))
			for i, entry := range p.Entries {
				sources[i] = p.source
				sources[i].Level = entry.Level
				if edited := e.editedInPack(p, i); edited.Level != nil {
					sources[i] = edited
				}
			}
			e.exportAll(forms.Exported{Name: "level", Sources: sources, Numbered: true}, p.export, func(string) { done() })
		},
	})
}

// packTab returns the tab in which a pack's level is open, or nil.
func (e *editor) packTab(p *levelPack, i int) *tab {
	for _, t := range e.tabs {
		if t.pack == p && t.packIndex == i && t.packLevel == p.Entries[i].Level {
			return t
		}
	}
	return nil
}

// editedInPack returns what the user has made of a pack's level. Its Level is nil if nothing.
func (e *editor) editedInPack(p *levelPack, i int) export.Source {
	if t := e.packTab(p, i); t != nil && (t.Doc.CanUndo() || t.Path != "") {
		return t.Source()
	}
	return p.saved[p.Entries[i].Level].source
}

func (e *editor) openFromPack(p *levelPack, i int, then func()) {
	if t := e.packTab(p, i); t != nil {
		e.activate(t)
		then()
		return
	}
	level := p.Entries[i].Level
	link := func(t *tab) {
		t.pack, t.packIndex, t.packLevel = p, i, level
		then()
	}
	if saved, is := p.saved[level]; is {
		e.openThen(func() { link(e.tab) }, saved.path)
		return
	}
	name := fmt.Sprintf("level_%02d%s", i+1, p.Base.Format.Extension())
	e.addUnsaved(name, withWholePaths(level, p.source.Root), false, link)
}

// nextInPack returns what plays the level that follows a tab's in its pack, or nil.
func (e *editor) nextInPack(t *tab) func() {
	if t.pack == nil || t.packIndex+1 >= len(t.pack.Entries) {
		return nil
	}
	return func() {
		if t.packIndex+1 < len(t.pack.Entries) { // the pack may have been made anew
			e.openFromPack(t.pack, t.packIndex+1, e.playAnew)
		}
	}
}

// withWholePaths lets a level leave its game's folder and keep its textures. The built-in ones need no folder.
func withWholePaths(level *model.Level, root string) *model.Level {
	for id, value := range level.Scene() {
		if id.IsTexture() && root != "" && value != "" && !export.IsBuiltin(value) {
			level = level.WithValue(id, filepath.Clean(export.Resolve(value, root)))
		}
	}
	return level
}
