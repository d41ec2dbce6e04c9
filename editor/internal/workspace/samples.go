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

// Sample returns the built-in level of a format: the mandatory one, or the one that has every role.
func Sample(format model.Format, bonus bool) *model.Level {
	texts, rules := map[model.Format]func() []byte{model.Ber: assets.SampleBer, model.Cub: assets.SampleCub}, model.Rules{}
	if bonus {
		texts = map[model.Format]func() []byte{model.Ber: assets.SampleBonusBer, model.Cub: assets.SampleBonus}
		rules = project.Settings{}.WithPreset(project.Bonus).Rules
	}
	level, err := export.Decode(texts[format](), format)
	if err != nil {
		panic(err) // The samples are embedded, and tested.
	}
	return level.WithRules(rules)
}

// ShowSample is OpenSample, but goes to the sample's tab if it is open and untouched.
func (w *Workspace) ShowSample(format model.Format, bonus bool) {
	for _, doc := range w.docs {
		if isUntouchedSample(doc) && doc.Level().Format == format && (doc.Own != nil) == bonus {
			w.Activate(doc)
			return
		}
	}
	w.OpenSample(format, bonus)
}

func isUntouchedSample(doc *document.Document) bool {
	return doc.IsSample && doc.Path == "" && !doc.Edits.CanUndo() && !doc.Edits.CanRedo()
}

// OpenSample opens a sample in a new tab.
func (w *Workspace) OpenSample(format model.Format, bonus bool) {
	stem, level, place := "sample", Sample(format, bonus), projects.Place{}
	if bonus {
		stem, place.Own = "bonus", &project.Settings{Rules: level.Rules}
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
