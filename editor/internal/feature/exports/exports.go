// Package exports is the dialog that writes levels for the user's game, with their textures.
package exports

import (
	"cmp"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/export/texture"
	"cubber/internal/exporting"
	"cubber/model"
)

// Export is the command that has a button elsewhere.
const Export command.ID = "file.export"

// Feature is the export.
type Feature struct {
	host    *feature.Host
	prefs   *prefs.Store
	choices workspace.PerDocument[exporting.Choices] // They are kept from one export to the next.
}

// New adds the command, and takes over a "Save as" that names the other format.
func New(host *feature.Host, store *prefs.Store) *Feature {
	f := &Feature{host, store, workspace.Track[exporting.Choices](host.Workspace)}
	host.Commands.Add(command.FileSave, &command.Command{ID: Export, Label: "Export…", Hint: "Writes a .ber or .cub file for your game, with its textures.",
		Keys: command.Ctrl(fyne.KeyE), Icon: assets.IconExport, Run: func() { f.exportLevel(host.Doc()) }})
	host.Workspace.OnOtherFormat = func(doc *document.Document, path string) {
		format, _ := export.FormatOf(path)
		choices := f.choices.Of(doc)
		choices.Kind, choices.Path = export.Kind{Format: format}, path
		f.exportLevel(doc)
	}
	return f
}

func (f *Feature) exportLevel(doc *document.Document) {
	choices := f.choices.Of(doc)
	f.show(doc.Game(), choices, levels{name: doc.Name, sources: []export.Source{doc.Source()}}, func(root string) {
		f.prefs.Remember(choices.Path)
		if doc.Root == "" { // Now F6 has a game to run, and the level's settings have a folder to be saved in.
			doc.Join(root)
		}
	})
}

// ForPack returns a function that exports a pack made from the level in front, and keeps its choices from call to call.
func (f *Feature) ForPack() func(sources []export.Source, done func()) {
	game, choices := f.host.Doc().Game(), new(exporting.Choices)
	return func(sources []export.Source, done func()) {
		f.show(game, choices, levels{name: "level", sources: sources, isPack: true}, func(string) { done() })
	}
}

func (f *Feature) show(game projects.Game, choices *exporting.Choices, what levels, done func(root string)) {
	if choices.Kind.Format == "" {
		choices.Kind = export.KindOf(what.sources[0].Level)
		choices.Kind.Is2020 = choices.Kind.Is2020 || choices.Kind.Format == model.Cub && game.Dialect2020
	}
	choices.InForce, choices.UsualTextureFormat = &game.Project, texture.Format(f.prefs.TextureFormat)
	showForm(f.host, what, choices, func(root string) {
		done(root)
		f.prefs.TextureFormat = string(cmp.Or(choices.TextureFormat, choices.UsualTextureFormat))
		f.prefs.Save()
	})
}
