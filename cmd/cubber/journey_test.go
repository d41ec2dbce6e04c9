//go:build linux

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubber/assets"
	"cubber/cmd/internal/desktop"
)

func TestFirstLaunch(t *testing.T) {
	u := newUser(t)
	u.start("Start")
	u.wantCopy(string(assets.SampleBer()))
	u.Press("ctrl+q")
	u.wantExit()
}

func TestTheStartScreenLeadsToANewLevelOfMyGame(t *testing.T) {
	u := newUser(t)
	u.write("game/Makefile", "NAME = so_long\n")
	u.write("game/maps/hall.ber", strings.TrimSpace(hall))
	u.start("Start")
	u.Press("Return")
	u.choose("game")
	u.wantTitle("hall.ber")
	u.answer("Return") // the card
	u.Press("ctrl+n")
	u.fill("9", "6")
	u.wantTitle("untitled1.ber")
	u.Press("ctrl+e")
	u.wantDialog()
	u.Wait("the export", func() bool {
		u.Press("Return") // again, if the form had not yet shown the level's errors
		return desktop.Within(retryAfter, func() bool { return u.read("game/maps/untitled1.ber") == strings.TrimSpace(emptyHall) })
	})
}

func TestPaintPlayAndExport(t *testing.T) {
	u := editing(t, hall)
	u.Press("ctrl+n")
	u.fill("9", "6")
	u.wantTitle("untitled1.ber")

	b := u.board()
	b.drag(1, 3, 7, 3)
	u.wantCopy(rows("111111111", "100000001", "100000001", "111111111", "100000001", "111111111"))
	u.window.Drag(desktop.Right, b.at(3, 3), b.at(6, 3))
	for _, tile := range []struct {
		key string
		x   int
	}{{"3", 1}, {"4", 3}, {"5", 6}} {
		u.Press(tile.key)
		b.click(tile.x, 2)
	}
	level := rows("111111111", "100000001", "1P0C00E01", "111000011", "100000001", "111111111")
	u.wantCopy(level)
	u.wantTitle("untitled1.ber •")

	u.Press("F5")
	u.playToWin("untitled1.ber", "Right")

	u.Press("ctrl+e")
	u.wantDialog()
	u.Press("Return")
	u.finishExport("painted.ber")
	if got := u.read("painted.ber"); got != level {
		t.Errorf("exported\n%s\nwant\n%s", got, level)
	}
}

func TestSavingUnderTheOtherFormatsNameExports(t *testing.T) {
	u := editing(t, hall)
	u.addPillar()
	u.Press("ctrl+shift+s")
	u.finishExport("painted.cub")
	if got := u.read("painted.cub"); !strings.Contains(got, "\n101000001\n") {
		t.Errorf("the painted wall is not in\n%s", got)
	}
}

// finishExport names the file, accepts the export form, and judges the result.
// No key may follow it: the offer of next steps opens some time after the file appears, and would take that key.
func (u *user) finishExport(name string) {
	u.t.Helper()
	u.choose(name)
	u.Wait(name+" to be written", func() bool {
		u.Press("Return") // again, if the form had not yet heard from the file dialog
		return desktop.Within(retryAfter, func() bool {
			_, err := os.Stat(filepath.Join(u.Home, name))
			return err == nil
		})
	})
	u.wantStrictlyValid(name)
}

func TestGenerateIsOneUndoStep(t *testing.T) {
	u := editing(t, hall)
	u.runCommand("generate")
	u.fill("15", "11", "42")
	u.wantTitle("level.ber •")

	maze := u.copied()
	if lines := strings.Fields(maze); len(lines) != 11 || len(lines[0]) != 15 {
		t.Errorf("the maze is not 15×11:\n%s", maze)
	}
	u.write("maze.ber", maze)
	u.wantStrictlyValid("maze.ber")

	u.Press("ctrl+z")
	u.wantCopy(hall)
	u.wantTitle("level.ber")
	u.Press("ctrl+y")
	u.wantCopy(maze)
}

func TestPlayFromThePointer(t *testing.T) {
	u := editing(t, hall)
	u.window.PointAt(u.board().at(4, 4))
	u.catchUp()
	u.Press("shift+F5")
	u.playToWin("level.ber", "d") // from the spawn, this would end at a wall
}
