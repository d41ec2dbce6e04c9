// Package generating makes mazes, rooms and caves: one level at a time, or a pack of rising difficulty.
package generating

import (
	"image"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/document"
	"cubber/editor/internal/feature"
	"cubber/editor/internal/forms"
	"cubber/editor/internal/grid"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/internal/fit"
	"cubber/model"
	"cubber/model/generate"
)

// Generate is the command that has a button elsewhere.
const Generate command.ID = "map.generate"

// ExportPack shows the dialog that exports a pack's levels.
type ExportPack = func(sources []export.Source, done func())

// Feature is the generating.
type Feature struct {
	host       *feature.Host
	grid       *grid.Widget
	newExport  func() ExportPack
	bonusTiles command.ID
	levels     workspace.PerDocument[levelState]
	pack       *levelPack // The last one that was made.
}

type levelState struct {
	options *generate.Options // They are kept from one time to the next.
	size    model.Cell        // The level's size when those were last used.
	origin  packLevel         // Its pack is nil unless the level was opened from one.
}

// New adds the commands. The command bonusTiles gives the game more letters.
func New(host *feature.Host, g *grid.Widget, newExport func() ExportPack, bonusTiles command.ID) *Feature {
	f := &Feature{host: host, grid: g, newExport: newExport, bonusTiles: bonusTiles, levels: workspace.Track[levelState](host.Workspace)}
	host.Workspace.On(workspace.Saved, f.rememberSaved)
	host.Commands.Add(command.MapGenerate,
		&command.Command{ID: Generate, Label: "Generate a level…", Hint: "Makes a maze, rooms or caves, for the whole map or the selection.",
			Keys: command.Ctrl(fyne.KeyG), Icon: assets.IconGenerate, Run: f.generate},
		&command.Command{ID: "map.generate-pack", Label: "Generate a pack…", Hint: "Makes several levels, from easy to hard.",
			Keys: command.CtrlShift(fyne.KeyG), Run: f.generatePack})
	return f
}

// base returns the level whose header a generated one gets, and the options for the level in front.
func (f *Feature) base() (*model.Level, *generate.Options) {
	doc, state := f.host.Doc(), f.levels.Active()
	level := doc.Level()
	if state.options == nil {
		state.options = new(generate.Defaults())
	}
	// The size follows the level, but one that was typed stays until the level's changes.
	if size := (model.Cell{X: level.Width, Y: level.Height()}); size != state.size && min(size.X, size.Y) >= generate.MinSide {
		state.size, state.options.Width, state.options.Height = size, size.X, size.Y
	}
	if level.Height() == 0 {
		level = fit.Dress(level, export.KindOf(level), doc.Game().Project, doc.Edits.Defaults())
	}
	return level, state.options
}

func (f *Feature) generate() {
	base, options := f.base()
	form := newLevelForm(f.host, base, f.host.Doc().Art(), options, f.host.Doc().Edits.Selection())
	form.game = f.host.Doc().Game()
	form.addLetter = func() {
		form.dialog.Close()
		f.host.Commands.Find(f.bonusTiles).Run()
	}
	form.showForLevel(forms.MapReplacer(f.host, f.grid, "Generate"), f.tabOpener(options), func() { f.newPack(base, *options) })
}

// tabOpener returns a function that opens a level beside the one in front, with the options that made it.
func (f *Feature) tabOpener(options *generate.Options) func(*model.Level) {
	w, place, root := f.host.Workspace, f.host.Doc().Place, f.host.Doc().Game().Root
	return func(level *model.Level) {
		if w.Projects.Of(w.Projects.Beside(place)).Root != root { // The new level will not look for textures in the same folder.
			level = workspace.WithWholePaths(level, root)
		}
		w.Create(workspace.NewLevel{Level: level, HoldsWork: true, Beside: &place,
			Then: func(doc *document.Document) { f.levels.Of(doc).options = new(*options) }})
	}
}

// generatePack goes back to the last pack, or makes the first.
func (f *Feature) generatePack() {
	if f.pack != nil {
		f.showPack(f.pack)
		return
	}
	base, options := f.base()
	large, usual := *options, generate.Defaults()
	// A small level in front must leave the pack room to grow, and the largest level must fit the screen.
	size := fit.Size(base.Format, f.host.Doc().SizedGame(), image.Pt(max(large.Width, usual.Width), max(large.Height, usual.Height)))
	large.Width, large.Height = size.X, size.Y
	f.newPack(base, large)
}
