package workspace

import (
	"fmt"
	"slices"
	"strings"

	"cubber/assets"
	"cubber/editor/internal/ask"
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
		rules = bonusSampleRules()
	}
	return decodeSample(texts[format](), format).WithRules(rules)
}

// bonusSampleRules are the Bonus preset with its numbers written out, so that a saved sample shows where to change them.
func bonusSampleRules() model.Rules {
	rules := project.Settings{}.WithPreset(project.Bonus).Rules
	custom := rules.Declared().With(model.Custom{Lives: 5})
	enemyLife := map[model.Movement]int{model.Stands: 4, model.Patrols: 2, model.Chases: 3}
	for i, tile := range custom.Tiles {
		if tile.Role == model.Enemy {
			custom.Tiles[i].Life = enemyLife[tile.Movement]
		}
	}
	rules.Custom = &custom
	return rules
}

func decodeSample(text []byte, format model.Format) *model.Level {
	level, err := export.Decode(text, format)
	if err != nil {
		panic(err) // The samples are embedded, and tested.
	}
	return level
}

// ShowSample is OpenSample, but goes to the sample's tab if it is open and untouched.
func (w *Workspace) ShowSample(format model.Format, bonus bool) {
	isOpen := w.goToSample(sampleStem(bonus), format)
	if !isOpen {
		w.OpenSample(format, bonus)
	}
}

// ShowTestRoom shows the sample that has the labelled walls.
func (w *Workspace) ShowTestRoom() {
	const stem = "test-room"
	isOpen := w.goToSample(stem, model.Cub)
	if !isOpen {
		w.addSample(stem, decodeSample(assets.SampleTestRoom(), model.Cub), projects.Place{})
	}
}

func sampleStem(bonus bool) string {
	if bonus {
		return "bonus"
	}
	return "sample"
}

// goToSample reports whether the sample is open and untouched.
func (w *Workspace) goToSample(stem string, format model.Format) bool {
	for _, doc := range w.docs {
		if isUntouchedSample(doc) && doc.Level().Format == format && strings.HasPrefix(doc.Name, stem) {
			w.Activate(doc)
			return true
		}
	}
	return false
}

func isUntouchedSample(doc *document.Document) bool {
	return doc.IsSample && doc.Path == "" && !doc.Edits.CanUndo() && !doc.Edits.CanRedo()
}

// OpenSample opens a sample in a new tab.
func (w *Workspace) OpenSample(format model.Format, bonus bool) {
	level, place := Sample(format, bonus), projects.Place{}
	if bonus {
		place.Own = &project.Settings{Rules: level.Rules}
	}
	w.addSample(sampleStem(bonus), level, place)
}

func (w *Workspace) addSample(stem string, level *model.Level, place projects.Place) {
	name := stem + level.Format.Extension()
	for n := 2; slices.ContainsFunc(w.docs, func(doc *document.Document) bool { return doc.Name == name }); n++ {
		name = fmt.Sprintf("%s%d%s", stem, n, level.Format.Extension())
	}
	// This runs on the UI goroutine, so it reads no file. The user's default scene follows in the background.
	loader := w.Projects.Loader()
	loader.DefaultScene = nil
	doc := document.New(loader, name, level, place)
	doc.IsSample = true
	_ = w.add(doc) // A sample has no cubber.toml.
}

// offerSampleSettings follows the first save of a sample, whose bonus letters would mean nothing
// when it is opened again. It leaves alone a game that has its own cubber.toml.
func offerSampleSettings(w *Workspace, doc *document.Document, then func()) {
	game := doc.Game()
	if game.File != "" || game.Rules.Custom == nil {
		then()
		return
	}
	create := func() { w.SaveSettings(doc, game, game.Whole.Settings, then) }
	w.needs.User.Ask(ask.Question{Title: "Save the settings too?",
		Text: fmt.Sprintf("%s is saved, but a map cannot hold its bonus letters, weapon and lives. Cubber can write them to cubber.toml in %s.",
			doc.Name, game.Folder),
		Answers: []ask.Answer{{Label: "Only the map", Then: then}, {Label: "Create cubber.toml", Then: create, Enter: true}}})
}
