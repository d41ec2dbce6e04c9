package editor

import (
	"fmt"
	"slices"

	"cubber/assets"
	"cubber/editor/internal/document"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
)

// addSample opens the built-in level of a format: the mandatory one, or the one that has every role.
func (e *editor) addSample(format model.Format, bonus bool) {
	stem, text := "sample", map[model.Format]func() []byte{model.Ber: assets.SampleBer, model.Cub: assets.SampleCub}
	if bonus {
		stem, text = "bonus", map[model.Format]func() []byte{model.Ber: assets.SampleBonusBer, model.Cub: assets.SampleBonus}
	}
	level, err := export.Decode(text[format](), format)
	if err != nil {
		panic(err) // the samples are embedded, and tested
	}
	name := stem + format.Extension()
	for n := 2; slices.ContainsFunc(e.tabs, func(t *tab) bool { return t.Name == name }); n++ {
		name = fmt.Sprintf("%s%d%s", stem, n, format.Extension())
	}
	t := &tab{Document: document.New(name, level, e.prefs.Scene), isSample: true}
	if bonus {
		t.ownSettings = &project.Settings{Rules: model.Rules{Custom: bonusLetters()}}
	}
	e.add(t)
}

// bonusLetters are those of the bonus samples.
func bonusLetters() *model.Custom {
	return &model.Custom{Tiles: []model.CustomTile{
		{Letter: 'D', Role: model.Door, Name: "Door"},
		{Letter: 'H', Role: model.Secret, Name: "Secret wall"},
		{Letter: 'K', Role: model.Pickup, Name: "Gem"},
		{Letter: 'T', Role: model.Trap, Name: "Spikes"},
		{Letter: 'G', Role: model.Enemy, Name: "Guard"},
		{Letter: 'M', Role: model.Enemy, Name: "Patrol", Movement: model.Patrols},
		{Letter: 'X', Role: model.Enemy, Name: "Chaser", Movement: model.Chases},
		{Letter: 'B', Role: model.Decoration, Name: "Brazier"},
		{Letter: '3', Role: model.Wall, Name: "Other wall"},
		{Letter: '4', Role: model.Floor, Name: "Other floor"},
	}}
}
