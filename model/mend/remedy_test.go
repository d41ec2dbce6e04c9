package mend_test

import (
	"fmt"
	"strings"
	"testing"

	"cubber/model"
	"cubber/model/mend"
)

type example struct {
	code              model.Code
	label, text, want string
}

func (e example) check(t *testing.T, format model.Format) {
	t.Helper()
	level := read(t, format, e.text)
	problems := withCode(level, e.code)
	if len(problems) == 0 {
		t.Errorf("%q has no %s", e.text, e.code)
		return
	}
	remedy, _ := mend.For(problems[0])
	mended, err := remedy.Apply(t.Context(), level, defaults)
	if err != nil {
		t.Errorf("%q: %v", e.text, err)
	} else if got := written(mended); got != e.want || remedy.Label != e.label {
		t.Errorf("%q: %q gives %q, want %q to give %q", e.text, remedy.Label, got, e.label, e.want)
	}
}

func TestBerRemedies(t *testing.T) {
	for _, e := range []example{
		{model.LineEndings, "Use Linux line ends", "\uFEFF11 \r|11\r|", "\uFEFF11 |11|"},
		{model.BadEncoding, "Use plain UTF-8", "\uFEFF11 \r|", "11 \r|"},
		{model.BadChar, "Delete the extra spaces", "11 \r|11\t\r|", "11\r|11\r|"},
		{model.BlankLine, "Delete the blank lines", "|11||11||", "11||11|"},
		{model.BlankLine, "Delete the blank line", "11|||11||11|", "11|11||11|"},
		{model.BadChar, "Replace the character", "11111|1pcE1|11111", "11111|1PcE1|11111"},
		{model.BadChar, "Replace the character", "11111|1P\u200bCE1|11111", "11111|1PCE1|11111"},
		{model.BadChar, "Replace the character", "11111|1P E1|11111", "11111|1P0E1|11111"},
		{model.BadChar, "Replace the character", "11X11|1PCE1|11111", "11111|1PCE1|11111"},
		{model.NotRectangular, "Make the row longer", "11111|1PC|11111", "11111|1PC11|11111"},
		{model.NotRectangular, "Make the row shorter", "11111|1P000C1|11111", "11111|1P0C1|11111"},
		{model.OpenBorder, "Close the border", "11C11|1P0E1|11101", "11111|1PCE1|11101"},
		{model.NoPlayer, "Add a player", "11111111|10010CE1|11111111", "11111111|1001PCE1|11111111"},
		{model.NoExit, "Add an exit", "1111111|100P0C1|1111111", "1111111|1E0P0C1|1111111"},
		{model.NoExit, "Add an exit", "11111|1P0C1|11111", "11111|1PCE1|11111"},
		{model.MultiplePlayers, "Keep only one", "1P111|1P0P1|11111", "11111|1P001|11111"},
		{model.UnreachableCollectible, "Open a way", "11111|1PEC1|11111|11111", "11111|1PEC1|10001|11111"},
		{model.UnreachableCollectible, "Open a way", "11111|1PEC1|11111", "11111|1PCE1|11111"},
		{model.UnreachableExit, "Open a way", "1111111|1C1P1E1|1111111", "1111111|1C1P0E1|1111111"},
	} {
		e.check(t, model.Ber)
	}
}

func TestCubMapRemedies(t *testing.T) {
	for _, e := range []example{
		{model.NotClosed, "Close the map", "11111|1N0|11111", "11111|1N01|11111"},
		{model.NotClosed, "Close the map", "1N1|101|111", "111|1N1|111"},
		{model.OpenCorner, "Fill the corner", " 11|1N1|11", "111|1N1|11"},
		{model.BadChar, "Replace the character", "\t111|    1N1|    111", "    111|    1N1|    111"},
		{model.NoSpawn, "Add a player", "111|101|101|111", "111|1S1|101|111"},
		{model.UnreachableFloor, "Open a way", "11111|1N101|11111", "11111|1N001|11111"},
		{model.NoMap, "Draw a room", "", "1111111|1E00001|1000001|1000001|1111111|"},
	} {
		e.text, e.want = header+e.text, header+e.want
		e.check(t, model.Cub)
	}
}

func TestHeaderRemedies(t *testing.T) {
	for _, e := range []struct {
		code                      model.Code
		label, line, faulty, want string
	}{
		{model.UnknownIdentifier, "Change to NO", "NO n.xpm", "north: a.xpm", "NO a.xpm"},
		{model.UnknownIdentifier, "Change to NO", "NO n.xpm", "NOart/a.xpm", "NO art/a.xpm"},
		{model.UnknownIdentifier, "Change to F", "F 1,2,3", "F9,9,9", "F 9,9,9"},
		{model.UnknownIdentifier, "Delete the line", "F 1,2,3", "S b.xpm|F 1,2,3", "F 1,2,3"},
		{model.MissingElement, "Add the SO line", "SO s.xpm|", "", "SO ds.xpm|"},
		{model.BadChar, "Fix the path", "s.xpm", "s\x1b.xpm", "s.xpm"},
		{model.MissingPath, "Use a built-in texture", "SO s.xpm", "SO", "SO ds.xpm"},
		{model.DuplicateElement, "Keep only one", "F 1,2,3", "F red|F 9,9,9|F 1,1,1", "F 9,9,9"},
		{model.ColourRange, "Lower to 255", "1,2,3", "1,99999999999,256", "1,255,255"},
		{model.ColourSyntax, "Fix the colour", "1,2,3", "-5 2.5 30,", "0,2,30"},
		{model.ColourSyntax, "Fix the colour", "1,2,3", "220.100.30", "220,100,30"},
		{model.ColourSyntax, "Fix the colour", "1,2,3", "#1A2B3C", "26,43,60"},
		{model.ColourSyntax, "Use a colour", "1,2,3", "./a1/b2/c3.xpm", "7,7,7"},
		{model.BadResolution, "Fix the resolution", "NO", "R 800x600|NO", "R 800 600|NO"},
		{model.BadResolution, "Fix the resolution", "NO", "R 0 600|NO", "R 1280 720|NO"},
		{model.Spacing, "Fix the spacing", "EA e.xpm|F 1,2,3", "EA   e.xpm|F\t1, 2,3 ", "EA   e.xpm|F 1,2,3"},
		{model.MapNotLast, "Move above the map", "C 4,5,6||" + room, "|" + room + "|C 4,5,6|", "C 4,5,6||" + room},
	} {
		with := func(line string) string { return strings.Replace(header+room, e.line, line, 1) }
		example{e.code, e.label, with(e.faulty), with(e.want)}.check(t, model.Cub)
	}
}

func TestACorrectedIdentifierKeepsItsPath(t *testing.T) {
	for _, line := range []string{"NO\u00A0n.xpm", "north=n.xpm", "NORTH:n.xpm", "NO_TEXTURE n.xpm", "north : n.xpm", "NOn.xpm"} {
		level := read(t, model.Cub, strings.Replace(header, "NO n.xpm", line, 1)+room)
		if got := written(mendAll(t, level)); got != header+room {
			t.Errorf("%q gives %q", line, got)
		}
	}
}

func TestAFaultyTextureGivesWayToTheDefault(t *testing.T) {
	level := read(t, model.Cub, header+room)
	for _, code := range []model.Code{model.TextureMissing, model.TextureUnreadable, model.TextureDamaged} {
		remedy, _ := mend.For(model.Problem{Code: code, Element: model.WestTexture})
		mended, err := remedy.Apply(t.Context(), level, defaults)
		if err != nil || written(mended) != strings.Replace(header+room, "w.xpm", "dw.xpm", 1) {
			t.Errorf("%s: %v", code, err)
		}
		if _, err := remedy.Apply(t.Context(), level, nil); err == nil {
			t.Errorf("%s was mended without a default", code)
		}
	}
}

func TestOnlyTheFaultyOneOfRepeatedTexturesGivesWay(t *testing.T) {
	rules := model.Rules{Custom: &model.Custom{Headers: []model.CustomHeader{{ID: "NO", Kind: model.TextureValue, Repeats: true}}}}
	level := read(t, model.Cub, "NO good.xpm|"+header+room).WithRules(rules)
	remedy, _ := mend.For(model.Problem{Code: model.TextureMissing, Element: model.NorthTexture, Line: 2})
	mended, err := remedy.Apply(t.Context(), level, defaults)
	if err != nil {
		t.Fatal(err)
	}
	if got := written(mended); !strings.HasPrefix(got, "NO good.xpm|NO dn.xpm|SO") {
		t.Errorf("got %s", got)
	}
}

func TestLeaks(t *testing.T) {
	for _, c := range []struct {
		format     model.Format
		text, want string
	}{
		{model.Ber, "111111|00P000|111111", "[2,1 1,1 0,1]"},
		{model.Ber, "11111|01P01|11111", "[]"},
		{model.Cub, "111111|1N00 1|111111", "[1,1 2,1 3,1]"},
		{model.Cub, "000", "[]"},
	} {
		if got := fmt.Sprint(mend.Leaks(read(t, c.format, c.text))); got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestReachableFollowsTheExitRule(t *testing.T) {
	for _, passable := range []bool{false, true} {
		reachable := mend.Reachable(read(t, model.Ber, "1111111|1PEC101|1111111").WithRules(model.Rules{ExitPassable: passable}))
		for x, want := range map[int]bool{-1: false, 0: false, 1: true, 2: true, 3: passable, 5: false, 99: false} {
			if reachable(model.Cell{X: x, Y: 1}) != want {
				t.Errorf("passable %v: column %d should be %v", passable, x, want)
			}
		}
	}
}
