package workspace

import (
	"fmt"
	"slices"

	"cubber/assets"
	"cubber/editor/internal/document"
	"cubber/editor/internal/projects"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

// OpenSample opens the built-in level of a format: the mandatory one, or the one that has every role.
func (w *Workspace) OpenSample(format model.Format, bonus bool) {
	stem, text := "sample", map[model.Format]func() []byte{model.Ber: assets.SampleBer, model.Cub: assets.SampleCub}
	var place projects.Place
	if bonus {
		stem, text = "bonus", map[model.Format]func() []byte{model.Ber: assets.SampleBonusBer, model.Cub: assets.SampleBonus}
		place.Own = new(project.Settings{}.WithPreset(project.Bonus))
	}
	level, err := export.Decode(text[format](), format)
	if err != nil {
		panic(err) // The samples are embedded, and tested.
	}
	name := stem + format.Extension()
	for n := 2; slices.ContainsFunc(w.docs, func(doc *document.Document) bool { return doc.Name == name }); n++ {
		name = fmt.Sprintf("%s%d%s", stem, n, format.Extension())
	}
	// This runs on the UI goroutine, so it reads no file. The user's default scene follows in the background.
	loader := w.Projects.Loader()
	loader.DefaultScene = nil
	doc := document.New(loader, name, level, place)
	doc.IsSample = true
	_ = w.add(doc) // A sample has no cubber.toml.
}
