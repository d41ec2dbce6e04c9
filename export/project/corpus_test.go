package project

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

// TestBonusGamesOfTheCorpus declares what four public games add, and judges the maps that they ship as playable.
func TestBonusGamesOfTheCorpus(t *testing.T) {
	corpus := os.Getenv("CUBBER_CORPUS")
	if corpus == "" {
		t.Skip("CUBBER_CORPUS is not set")
	}
	for game, folder := range map[string]string{
		"romann-broque+cub3D":   "assets/maps/bonus/correct",
		"JSlusark+so_long":      "so_long/map/playable",
		"mewmewdevart+so_long":  "rscs/maps/valids_bonus",
		"madebypixel02+so_long": "tests",
	} {
		t.Run(game, func(t *testing.T) {
			root := t.TempDir()
			if err := os.CopyFS(root, os.DirFS(filepath.Join(corpus, "maps", game))); err != nil {
				t.Fatal(err)
			}
			files, _, err := Project{Root: root, Settings: Settings{MapsFolder: folder}}.Maps(t.Context())
			if err != nil || len(files) == 0 {
				t.Fatalf("no maps: %v", err)
			}
			levels := make([]*model.Level, len(files))
			for i, file := range files {
				if levels[i], err = export.Open(file); err != nil {
					t.Fatal(err)
				}
			}
			guessed := Settings{}.With(Guess(levels...))
			lenient := guessed
			lenient.Rules.HazardsPassable, lenient.Rules.ExitPassable = true, true
			t.Logf("guessed %s", spelled(guessed.Rules.Declared()))
			t.Log("as guessed:")
			judgeUnder(t, root, Settings{}, guessed, files, levels)
			t.Log("with hazards_block and exit_blocks off:")
			// What is left must be a fault that no declaration could mend.
			for _, code := range judgeUnder(t, root, guessed, lenient, files, levels) {
				if !slices.Contains([]model.Code{model.Empty, model.MultiplePlayers, model.MultipleExits}, code) {
					t.Errorf("a map still has %s", code)
				}
			}
		})
	}
}

// judgeUnder goes through the project file, logs each invalid map, and returns the errors.
func judgeUnder(t *testing.T, root string, old, next Settings, files []string, levels []*model.Level) (errors []model.Code) {
	if err := Update(filepath.Join(root, FileName), old, next); err != nil {
		t.Fatal(err)
	}
	valid := 0
	for i, file := range files {
		p, err := Of(file, nil, "")
		if err != nil {
			t.Fatal(err)
		}
		var reasons []string
		for _, problem := range export.Check(levels[i].WithRules(p.Rules), export.Surroundings{Path: file}).Problems {
			if problem.Severity() == model.Error {
				errors, reasons = append(errors, problem.Code), append(reasons, problem.Message)
			}
		}
		if len(reasons) == 0 {
			valid++
		} else {
			t.Logf("  %s: %s", strings.TrimPrefix(file, root), strings.Join(slices.Compact(reasons), "; "))
		}
	}
	t.Logf("  %d of %d are valid", valid, len(files))
	return errors
}
