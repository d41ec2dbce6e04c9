package editor

import (
	"slices"
	"testing"

	"cubber/model"
)

func TestAPresetOpensInANewTabAndSaysWhatTheGameLacks(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[tiles.D]\nrole = 'door'\n")
	u.openText("a.cub", validCub)
	first := u.Doc()
	u.do("map.generate")
	u.tap("Dungeon")
	u.wantWords("no letter for enemies")
	u.tap("Open in a new tab")
	u.waitForNoDialog()
	if u.Doc() == first || first.Edits.Modified() || !u.Doc().Edits.Modified() {
		t.Fatal("the level has not opened as unsaved work in a tab of its own")
	}
	if len(slices.Collect(u.Doc().Level().Find(model.Door))) == 0 {
		t.Errorf("the dungeon has no door:\n%s", u.text())
	}
	u.wantFailing()
}

func TestAPresetKeepsAMandatoryLevelValid(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[tiles.X]\nrole = 'enemy'\n")
	u.openText("a.ber", validBer)
	u.do("rules.mandatory")
	u.do("map.generate")
	u.tap("Arena")
	u.wantWords("This is a mandatory level")
	u.tap("Generate")
	u.waitForNoDialog()
	u.wantFailing()
}
