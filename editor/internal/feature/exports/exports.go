// Package exports is the dialog that writes levels for the user's game, with their textures.
package exports

import (
	"cmp"
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/ask"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/prefs"
	"cubber/editor/internal/projects"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/export/project"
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
	run     func()
	choices workspace.PerDocument[exporting.Choices] // They are kept from one export to the next.
}

// New adds the command, and takes over a "Save as" that names the other format. runLevel runs the game on the level in front.
func New(host *feature.Host, store *prefs.Store, runLevel func()) *Feature {
	f := &Feature{host, store, runLevel, workspace.Track[exporting.Choices](host.Workspace)}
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
	f.show(doc.Place, choices, levels{name: doc.Name, sources: []export.Source{doc.Source()}}, func(folder string) {
		f.prefs.Remember(choices.Path)
		if doc.Root == "" { // Now F6 has a game to run, and the level's settings have a folder to be saved in.
			doc.Join(folder)
		}
	})
}

// ForPack returns a function that exports a pack made from the level in front, and keeps its choices from call to call.
func (f *Feature) ForPack() func(sources []export.Source, done func()) {
	place, choices := f.host.Doc().Place, new(exporting.Choices)
	place.Path = "" // The pack is not that level.
	return func(sources []export.Source, done func()) {
		f.show(place, choices, levels{name: "level", sources: sources, isPack: true}, func(string) { done() })
	}
}

func (f *Feature) show(place projects.Place, choices *exporting.Choices, what levels, done func(folder string)) {
	all := f.host.Workspace.Projects
	game := all.Of(place)
	choices.InForce, choices.UsualTextureFormat, choices.Part = &game.Whole, texture.Format(f.prefs.TextureFormat), ""
	if game.HasBonusProgram() && game.Part() == project.BonusPart {
		choices.Part = project.BonusPart
	}
	exported := func(o outcome) {
		done(o.folder)
		f.prefs.TextureFormat = string(cmp.Or(choices.TextureFormat, choices.UsualTextureFormat))
		f.prefs.Save()
		f.offerNextSteps(o)
	}
	if choices.Kind.Format != "" {
		showForm(f.host, what, choices, exported)
		return
	}
	filled, folder := *choices, all.LevelFolder(place)
	f.host.Jobs.RunToEnd("Preparing the export", func(context.Context) func() {
		fillIn(&filled, game, what, place.Path, folder)
		return func() {
			*choices = filled
			showForm(f.host, what, choices, exported)
		}
	})
}

// fillIn chooses the game's format, and the level's own file or a new one among the game's levels. It looks at the disk.
func fillIn(choices *exporting.Choices, game *projects.Game, what levels, ownFile, folder string) {
	choices.Kind = export.KindOf(what.sources[0].Level)
	if game.Findings != nil && game.Findings.Format != choices.Kind.Format {
		choices.Kind = export.Kind{Format: game.Findings.Format}
	}
	choices.Kind.Is2020 = choices.Kind.Is2020 || choices.Kind.Format == model.Cub && game.Dialect2020
	switch extension := choices.Kind.Format.Extension(); {
	case filepath.Ext(ownFile) == extension:
		choices.Path = ownFile
	case folder != "":
		choices.Path = workspace.FreeName(filepath.Join(folder, export.PlainName(what.name, "level")), extension)
	}
}

func (f *Feature) offerNextSteps(o outcome) {
	w, first := f.host.Workspace, o.Plan.Files[len(o.Plan.Files)-o.Maps].Path
	f.host.Ask(ask.Question{Title: "The export is done", Text: o.summary(), Answers: []ask.Answer{
		{Label: "Open it", Then: func() { w.Open(first) }},
		{Label: "Run my game with it", Then: func() { w.OpenThen(f.run, first) }},
		{Label: "Close", Enter: true, Escape: true},
	}})
}
