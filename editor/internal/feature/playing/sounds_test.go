package playing

import (
	"testing"

	"cubber/editor/internal/projects"
	"cubber/export/project"
)

func TestOnlyABonusLevelHasSound(t *testing.T) {
	for name, c := range map[string]struct {
		settings project.Settings
		heard    bool
	}{
		"no bonus":        {project.Settings{}, false},
		"bonus letters":   {project.Settings{}.WithPreset(project.Bonus), true},
		"a bonus program": {project.Settings{Bonus: project.Profile{Run: "./so_long_bonus"}}, true},
		"own sounds":      {project.Settings{Sounds: project.Sounds{"win": "a.wav"}}, true},
	} {
		heard := func(part project.Part) bool {
			return soundSourceOf(&projects.Game{Project: project.Project{Settings: c.settings}.For(part)}).heard
		}
		if heard(project.BonusPart) != c.heard || heard(project.MandatoryPart) {
			t.Errorf("%s: bonus %v, mandatory %v", name, heard(project.BonusPart), heard(project.MandatoryPart))
		}
	}
}
