package generating

import (
	"fmt"

	"cubber/editor/internal/document"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
	"cubber/model/pack"
	"cubber/preview"
)

// levelPack is a set of levels of rising difficulty. It outlasts its dialog, so that
// one level can be opened and edited, and all of them exported afterwards.
type levelPack struct {
	source  export.Source // Its level gives the pack its format and header.
	art     *preview.Art
	plan    pack.Plan
	entries []pack.Entry // It is nil until they are made.
	export  ExportPack
	saved   map[*model.Level]savedLevel // By the generated level that it was made from.
}

// savedLevel is a pack's level as the user last saved it. It outlasts its tab.
type savedLevel struct {
	path   string
	source export.Source
}

// packLevel names a level of a pack. After a reroll, the same index has another level.
type packLevel struct {
	pack      *levelPack
	index     int
	generated *model.Level
}

func (p *levelPack) level(i int) packLevel { return packLevel{p, i, p.entries[i].Level} }

func (f *Feature) newPack(base *model.Level, options generate.Options) {
	f.pack = &levelPack{source: f.host.Doc().Source(), art: f.host.Doc().Art(), plan: pack.Plan{Options: options, Count: 10, Grow: true},
		export: f.newExport(), saved: map[*model.Level]savedLevel{}}
	f.pack.source.Level = base
	f.showPack(f.pack)
}

// changeSettings shows the generator's settings over the pack's dialog, and calls changed if the user takes new ones.
func (f *Feature) changeSettings(p *levelPack, changed func()) {
	options := p.plan.Options
	newLevelForm(f.host, p.source.Level, p.art, &options, nil).showForPack(func() {
		p.plan.Options = options
		changed()
	})
}

func (f *Feature) rememberSaved(doc *document.Document) {
	if origin := f.levels.Of(doc).origin; origin.pack != nil {
		origin.pack.saved[origin.generated] = savedLevel{doc.Path, doc.Source()}
	}
}

// documentOf returns the document in which a pack's level is open, or nil.
func (f *Feature) documentOf(l packLevel) *document.Document {
	for _, doc := range f.host.Workspace.Documents() {
		if f.levels.Of(doc).origin == l {
			return doc
		}
	}
	return nil
}

// edited returns what the user has made of a pack's level. Its Level is nil if that is nothing.
func (f *Feature) edited(l packLevel) export.Source {
	if doc := f.documentOf(l); doc != nil && (doc.Edits.CanUndo() || doc.Path != "") {
		return doc.Source()
	}
	return l.pack.saved[l.generated].source
}

func (f *Feature) exportPack(p *levelPack, done func()) {
	sources := make([]export.Source, len(p.entries))
	for i, entry := range p.entries {
		sources[i] = f.edited(p.level(i))
		if sources[i].Level == nil {
			sources[i] = p.source
			sources[i].Level = entry.Level
		}
	}
	p.export(sources, done)
}

func (f *Feature) open(l packLevel, then func()) {
	w := f.host.Workspace
	link := func(doc *document.Document) {
		f.levels.Of(doc).origin = l
		then()
	}
	if doc := f.documentOf(l); doc != nil {
		w.Activate(doc)
		then()
	} else if saved, isSaved := l.pack.saved[l.generated]; isSaved {
		w.OpenThen(func() { link(w.Active()) }, saved.path)
	} else {
		w.Create(workspace.NewLevel{Level: workspace.WithWholePaths(l.generated, l.pack.source.Root), Then: link,
			Name: fmt.Sprintf("level_%02d%s", l.index+1, l.generated.Format.Extension())})
	}
}

// NextInPack returns a function that opens the level after a document's in its pack, or nil if there is none.
func (f *Feature) NextInPack(doc *document.Document) func(then func()) {
	origin := f.levels.Of(doc).origin
	hasNext := func() bool { return origin.pack != nil && origin.index+1 < len(origin.pack.entries) }
	if !hasNext() {
		return nil
	}
	return func(then func()) {
		if hasNext() { // The pack may have been made again since.
			f.open(origin.pack.level(origin.index+1), then)
		}
	}
}
