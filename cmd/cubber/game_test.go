//go:build linux

package main

import "testing"

// cp stands in for the game: it shows which level it was given, and in which folder it ran.
func TestRunMyGameGetsTheLevelAsItIsNow(t *testing.T) {
	u := editing(t, hall)
	u.board().click(2, 3)
	u.wantTitle("level.ber •")
	level := u.copied()
	u.Press("F6")
	u.fill("cp {map} seen.ber")
	u.wantFile("seen.ber", level)
}

func TestThePlayTestGoesOnToTheNextLevelOfTheFolder(t *testing.T) {
	u := editing(t, hall)
	u.write("more.ber", hall)
	u.Press("F5")
	u.wantPlayTest("level.ber")
	u.Press("n")
	u.wantPlayTest("more.ber")
}
