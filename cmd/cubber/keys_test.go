//go:build linux

package main

import (
	"image"
	"strings"
	"testing"
)

// Keys are pressed by their X key codes here, as a finger finds them. These have the same job on every layout.
const (
	placeOf4 = "13"
	placeOf0 = "19"
	placeOfA = "38"
	placeOfF = "41"
	placeOfH = "43"
	placeOfJ = "44"
)

func TestDefaultKeysOnEachLayout(t *testing.T) {
	for _, layout := range []struct{ name, four, minus, plus, z string }{
		{"us", placeOf4, "20", "shift+21", "52"},
		{"fr", "shift+" + placeOf4, "15", "shift+21", "25"},
		{"de", placeOf4, "61", "35", "29"},
	} {
		t.Run(layout.name, func(t *testing.T) {
			level := rows("111111111", "1EC0000P1", "100000001", "100000001", "100000001", "111111111")
			u := editing(t, level)
			u.UseLayout(layout.name)
			fitted := u.board()
			u.Press("ctrl+" + placeOf0)
			u.boardWhere("the map at 100 %", func(b board) bool { return b.cellSize() == actualCell })
			u.Press("ctrl+" + layout.minus)
			u.boardWhere("Ctrl+- to zoom out", func(b board) bool { return b.cellSize() < actualCell })
			u.Press("ctrl+"+layout.plus, "ctrl+"+layout.plus)
			u.boardWhere("Ctrl++ to zoom in", func(b board) bool { return b.cellSize() > actualCell })
			u.Press("ctrl+" + placeOfF)
			u.boardWhere("the map to fit again", func(b board) bool { return b == fitted })

			u.Press(layout.four, placeOfJ, placeOfJ, placeOfJ, placeOfH)
			fitted.click(3, 3)
			u.Wait("a brush of three by three collectibles", func() bool { return strings.Count(u.copied(), "C") == 1+9 })
			u.Press("ctrl+" + layout.z)
			u.wantCopy(level)

			u.Press("F5")
			u.playToWin("level.ber", placeOfA)
		})
	}
}

func TestAChangedKeyWorksAtOnce(t *testing.T) {
	u := editing(t, hall)
	u.runCommand("change keys")
	u.Type("edit undo")
	u.Press("Return", "ctrl+w", "Return") // This takes the key of Close, which the menu would run.
	u.Wait("the key to be saved", func() bool { return strings.Contains(u.read(".config/cubber/preferences.json"), `"Ctrl+W"`) })
	u.answer("Escape")

	b := u.board()
	b.click(2, 3)
	b.click(4, 3)
	u.Press("ctrl+z", "ctrl+w")
	u.wantCopy(painted(hall, '1', image.Pt(2, 3)))
}
