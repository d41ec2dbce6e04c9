//go:build linux

package main

import (
	"image"
	"slices"
	"strings"
	"testing"
)

// On the grid, these would take another tile, mirror the brush, and take other tools.
const toolKeys = "4mfe"

func TestTypingInADialogTriggersNoTool(t *testing.T) {
	u := editing(t, hall)
	u.Press("ctrl+n")
	u.wantDialog()
	u.Type(toolKeys)
	u.Press("ctrl+a")
	u.wantCopy(rows(toolKeys))
	u.fill("9", "6")
	u.wantTitle("untitled1.ber")
	u.board().click(2, 3)
	u.wantCopy(painted(emptyHall, '1', image.Pt(2, 3)))
}

func TestTypingBesideTheGridTriggersNoTool(t *testing.T) {
	const header = "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\nF 1,2,3\nC 4,5,6\n\n"
	level := painted(emptyHall, 'E', image.Pt(1, 1))
	u := newUser(t)
	u.write("level.cub", header+level)
	u.open("level.cub")
	u.Press("ctrl+1") // the scene panel

	u.Press(u.keysToAField()...)
	u.Type(toolKeys)
	u.Press("Return")
	u.board().click(2, 3)
	u.Press("ctrl+s")
	u.wantFile("level.cub", strings.Replace(header, "wall.xpm", toolKeys, 1)+painted(level, '1', image.Pt(2, 3)))
}

// keysToAField finds how many Tabs lead from the grid to where typing changes level.cub.
func (u *user) keysToAField() []string {
	u.t.Helper()
	for count := 1; count <= 20; count++ {
		tabs := slices.Repeat([]string{"Tab"}, count)
		u.Press(tabs...)
		u.Press("q", "Escape") // q is no command's key
		u.catchUp()
		if strings.Contains(u.window.Title(), "•") {
			return tabs
		}
	}
	u.t.Fatal("Tab leads to no field")
	return nil
}
