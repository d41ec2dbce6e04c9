package editor

import "testing"

func TestOnlyAGameWithABonusHasBonusLevels(t *testing.T) {
	u := newUser(t)
	bonus := u.Commands.Find("rules.bonus")
	u.openText("plain/a.ber", validBer)
	if bonus.On() || u.Commands.Available(bonus) {
		t.Error("a game with no bonus offers a bonus level")
	}
	u.file("bonus/cubber.toml", "[tiles.X]\nrole = 'enemy'\n")
	u.openText("bonus/a.ber", validBer)
	if !bonus.On() || !u.Commands.Available(bonus) {
		t.Error("a game with a bonus letter has no bonus level")
	}
}
