package preset

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
	"cubber/model/generate"
)

func base(t *testing.T, format model.Format, tiles ...model.CustomTile) *model.Level {
	header := map[model.Format]string{model.Cub: "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n\n"}[format]
	level, err := export.Decode([]byte(header+"111\n"), format)
	if err != nil {
		t.Fatal(err)
	}
	return level.WithRules(model.Rules{Custom: &model.Custom{Tiles: tiles}})
}

var (
	door  = model.CustomTile{Letter: 'D', Role: model.Door}
	enemy = model.CustomTile{Letter: 'X', Role: model.Enemy}
)

func TestEveryPresetGivesValidLevelsWithWhatTheGameHas(t *testing.T) {
	wants := map[string][]model.CustomTile{"Arena": {enemy}, "Chase": {enemy}, "Dungeon": {door, enemy}}
	for _, p := range All() {
		for _, format := range []model.Format{model.Ber, model.Cub} {
			for _, tiles := range [][]model.CustomTile{nil, {door}, {enemy}, {door, enemy}} {
				t.Run(fmt.Sprint(p.Name, format, len(tiles)), func(t *testing.T) {
					game := base(t, format, tiles...)
					for seed := range 200 {
						o := p.Apply(generate.Options{Seed: int64(seed), Width: 5 + seed%37, Height: 5 + seed%23}, game)
						level, err := generate.Level(t.Context(), game, o)
						if err != nil || !p.Matches(o) {
							t.Fatalf("%+v: %v", o, err)
						}
						for _, problem := range model.Validate(level).Problems {
							if problem.Severity() == model.Error {
								t.Fatalf("%+v: %s", o, problem.Message)
							}
						}
						for word, tile := range map[string]model.CustomTile{"doors": door, "enemies": enemy} {
							isIt := func(other model.CustomTile) bool { return other.Letter == tile.Letter }
							wanted, known := slices.ContainsFunc(wants[p.Name], isIt), slices.ContainsFunc(tiles, isIt)
							placed, excused := len(slices.Collect(level.Find(tile.Role))) > 0, strings.Contains(p.Lacks(game), word)
							if placed != (wanted && known) || excused != (wanted && !known) {
								t.Fatalf("%+v has %s: %v, and says %q", o, word, placed, p.Lacks(game))
							}
						}
					}
				})
			}
		}
	}
}

func TestTheFirstPresetGivesTheDefaultLevel(t *testing.T) {
	game := base(t, model.Ber, door, enemy)
	usual, err := generate.Level(t.Context(), game, generate.Defaults())
	if err != nil {
		t.Fatal(err)
	}
	first, err := generate.Level(t.Context(), game, All()[0].Apply(All()[3].Apply(generate.Defaults(), game), game))
	if err != nil || !slices.Equal(export.Encode(first), export.Encode(usual)) {
		t.Errorf("the levels differ, or %v", err)
	}
}
