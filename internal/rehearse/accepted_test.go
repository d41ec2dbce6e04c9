package rehearse

import (
	"testing"

	"cubber/export/project"
	"cubber/export/testpack"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

func TestEveryWrongMapOfThePackIsNamedInWords(t *testing.T) {
	for format := range baseMaps {
		game := project.Project{Root: t.TempDir()}.For(project.MandatoryPart)
		r := rehearsal{game: check.Game{Project: game, Cache: load.NewCache(), Folder: t.TempDir(), Base: baseLevels(game, format)[0]}}
		r.game.Dir = game.Root
		var err error
		if r.baseFile, err = r.game.WriteMap(t.Context(), "level", r.game.Base); err != nil {
			t.Fatal(err)
		}
		pack, err := r.makePack()
		if err != nil {
			t.Fatal(err)
		}
		causes := map[model.Code]string{}
		for _, c := range pack {
			if c.Verdict == testpack.Invalid {
				causes[c.Code] = withFailure(check.Case{}, testpack.Result{Case: c, Failed: true, Outcome: testpack.Accepted}).Cause
			}
		}
		codeOf := map[string]model.Code{}
		for code, cause := range causes {
			if other, isTaken := codeOf[cause]; cause == "" || isTaken {
				t.Errorf("%s has the cause %q, as does %q", code, cause, other)
			}
			codeOf[cause] = code
		}
		if len(causes) < 10 {
			t.Errorf("the %s pack has only %d kinds of mistake", format, len(causes))
		}
	}
}
