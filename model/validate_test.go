package model_test

import (
	"slices"
	"strings"
	"testing"

	"cubber/model"
)

// verdictCase holds every problem of a file, so it also shows what is not reported.
type verdictCase struct{ name, text, want string }

func checkVerdicts(t *testing.T, format model.Format, cases []verdictCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			verdict := model.Validate(read(t, format, c.text))
			if got := summary(verdict); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
			for _, p := range verdict.Problems {
				if p.Message == "" || p.Advice == "" {
					t.Errorf("%s does not say what is wrong and what to do", p.Code)
				}
			}
		})
	}
}

func TestBerProblems(t *testing.T) {
	wide := func(n int) string {
		wall := strings.Repeat("1", n)
		return wall + "|1PCE" + wall[4:] + "|" + wall
	}
	checkVerdicts(t, model.Ber, []verdictCase{
		{"sound", "11111|1PCE1|11111|", ""},
		{"no final newline", "11111|1PCE1|11111", ""},
		{"nothing", "", "empty 0:0"},
		{"only white space", "  |\t|", "empty 0:0"},
		{"CRLF, once for the file", "11111|1PCE1\r|11111\r|", "line-endings 2:0"},
		{"CR", "11111\r1PCE1\r11111", "line-endings 1:0"},
		{"byte-order mark", "\uFEFF11111|1PCE1|11111", "encoding 1:0"},
		{"blank lines before", "||11111|1PCE1|11111", "blank-line 1:1"},
		{"blank line after", "11111|1PCE1|11111||", "blank-line 4:1"},
		{"blank lines inside", "111|1P1|||1C1|1E1|111", "blank-line 3:1 [0,2 1,2 2,2]"},
		{"trailing space", "11111|1PCE1 |11111", "bad-char 2:6"},
		{"unknown letters merge and are crossed", "1111111|1PXXCE1|1111111", "bad-char 2:3 [2,1 3,1]"},
		{"lower case is not also missing", "11111|1pCE1|11111", "bad-char 2:2 [1,1]"},
		{"zero-width space is not also too long", "11111|1P\u200bCE1|11111", "bad-char 2:3 [2,1]"},
		{"spaces for floor are not also too short", "11111|1P C1|10 01|1E 01|11111", "bad-char 2:3 [2,1 2,2 2,3]"},
		{"indented, and open on the right", " 11111| 1PCE0| 11111", "bad-char 1:1 [0,0 0,1 0,2]; open-border 2:6 [5,1]"},
		{"short row is not also open", "11111|1PCE1|100|11111", "not-rectangular 3:4 [3,2 4,2]"},
		{"the first row is the odd one", "111111|1PCE1|11111", "not-rectangular 1:6 [5,0]"},
		{"openings merge", "10011|1PCE1|11110", "open-border 1:2 [1,0 2,0]; open-border 3:5 [4,2]"},
		{"exit in the border", "1111|1PCE|1111", "open-border 2:4 [3,1]"},
		{"no player, so no path", "11111|1C1E1|11111", "no-player 0:0"},
		{"two players", "111111|1PPCE1|111111", "multiple-players 2:3 [2,1 1,1]"},
		{"no exit", "1111|1PC1|1111", "no-exit 0:0"},
		{"two exits, one of them in the way", "111111|1PECE1|111111", "multiple-exits 2:5 [4,1 2,1]"},
		{"no collectible", "1111|1PE1|1111", "no-collectible 0:0"},
		{"walled off", "1111111|1EP1CC1|1111111", "unreachable-collectible 2:5 [4,1 5,1]"},
		{"no diagonal moves", "11111|1EP11|111C1|11111", "unreachable-collectible 3:4 [3,2]"},
		{"behind the exit", "11111|1PEC1|11111", "unreachable-collectible 2:4 [3,1]"},
		{"exit walled off", "111111|1PC1E1|111111", "unreachable-exit 2:5 [4,1]"},
		{"as wide as the screen", wide(60), ""},
		{"wider than the screen", wide(61), "exceeds-screen 0:0"},
	})
}

func TestCubProblems(t *testing.T) {
	checkVerdicts(t, model.Cub, []verdictCase{
		{"sound", header + room, ""},
		{"any order and spacing", "|C   4,5,6||  EA e|WE w|F 001,2,3|SO s|NO n|" + room + "||", ""},
		{"ragged", header + " 111|11011|1N001|11111111", ""},
		{"nothing", "||", "empty 0:0"},
		{"missing", edited("SO s.xpm|", ""), "missing-element 0:0"},
		{"twice", edited("F ", " NO x|F "), "duplicate-element 5:2"},
		{"unknown", edited("F ", "2 ./lamp.xpm|F "), "unknown-identifier 5:1"},
		{"misspelt is not also missing", edited("NO", "no"), "unknown-identifier 1:1"},
		{"colour without its space, next to the map", edited("C 4,5,6||", "C4,5,6|"), "unknown-identifier 6:1"},
		{"sprite without R", edited("F ", "S ./barrel.xpm|F "), "unknown-identifier 5:1"},
		{"no path", edited("NO n.xpm", "NO"), "missing-path 1:3"},
		{"no path after letters that are tiles too", edited("WE w.xpm", "WE"), "missing-path 3:3"},
		{"control characters in a path", edited("n.xpm", "n\x01\x01.xpm"), "bad-char 1:5"},
		{"2020", "R 99999999999999999999 1|S b.xpm|" + header + "1111|1N21|1111", "dialect-2020 1:1"},
		{"2020 without S", "R 1 1|" + header + room, "missing-sprite 0:0; dialect-2020 1:1"},
		{"resolution of zero", "R 0 1|S b.xpm|" + header + room, "bad-resolution 1:3; dialect-2020 1:1"},
		{"three numbers for R", "R 1 1 1|S b.xpm|" + header + room, "bad-resolution 1:3; dialect-2020 1:1"},
		{"two numbers", edited("1,2,3", "1,2"), "colour-syntax 5:3"},
		{"final comma", edited("1,2,3", "1,2,3,"), "colour-syntax 5:3"},
		{"sign", edited("1,2,3", "+1,2,3"), "colour-syntax 5:3"},
		{"space inside a number", edited("1,2,3", "1 1,2,3"), "colour-syntax 5:3"},
		{"255", edited("1,2,3", "255,0,255"), ""},
		{"256", edited("1,2,3", "1,256,3"), "colour-range 5:3"},
		{"wraps round in 64 bits", edited("1,2,3", "18446744073709551617,2,3"), "colour-range 5:3"},
		{"same colours", edited("4,5,6", "1,2,3"), "same-colours 6:3"},
		{"tab", edited("NO ", "NO\t"), "spacing 1:3"},
		{"space in a path", edited("n.xpm", "é n.xpm"), "spacing 1:5"},
		{"space in a colour", edited("1,2,3", "1, 2,3"), "spacing 5:5"},
		{"space after a value", edited("1,2,3", "1,2,3 "), "spacing 5:8"},
		{"space after a row", edited("1N1", "1N1 "), "spacing 9:4"},
		{"no map, so no spawn", header, "no-map 0:0"},
		{"map first", room + header, "map-not-last 4:1"},
		{"blank line is not also open", header + "111|1N1||101|111", "blank-line-in-map 10:1 [0,2 1,2 2,2]"},
		{"no spawn", edited("1N1", "101"), "no-spawn 0:0"},
		{"two spawns", header + "1111|1NE1|1111", "multiple-spawns 9:3 [2,1 1,1]"},
		{"sprite tile without R", header + "1111|1N21|1111", "bad-char 9:3 [2,1]"},
		{"tab is not also open", header + "11111|\t1N1|11111", "bad-char 9:1 [0,1]"},
		{"leaks merge", header + "1001|1N01|1111", "not-closed 8:2 [1,0 2,0]"},
		{"under a short row", header + "11|1N01|1111", "not-closed 9:3 [2,1]"},
		{"leak out of reach is not also unreachable", header + "11111|1N100|11111", "not-closed 9:5 [4,1]"},
		{"N111 is a row", header + "N111|1111", "not-closed 8:1 [0,0]"},
		{"S 111 is a row", header + "S 111|11111", "not-closed 8:1 [0,0]"},
		{"S alone has no value, so it is a row", header + "S|111", "not-closed 8:1 [0,0]"},
		{"corner", header + " 11|1N1|111", "open-corner 8:1 [0,0]"},
		{"closed room", header + "111111|1N1001|111111", "unreachable-floor 9:4 [3,1 4,1]"},
	})
}

func TestRulesChangeTheVerdict(t *testing.T) {
	level := read(t, model.Ber, "11111|1PEC1|11111")
	if p := model.Validate(level).Problems[0]; !strings.Contains(p.Advice, "exit_blocks") {
		t.Errorf("the advice does not name the switch: %s", p.Advice)
	}
	if got := summary(model.Validate(level.WithRules(model.Rules{ExitPassable: true, TileSize: 361}))); got != "exceeds-screen 0:0" {
		t.Errorf("with a passable exit and large tiles: %s", got)
	}
}

func TestRulesThatCannotBeJudgedAreNamed(t *testing.T) {
	for _, text := range []string{"11111|1C1E1|11111", "111111|1PECE1|111111", ""} {
		if v := model.Validate(read(t, model.Ber, text)); !slices.Contains(v.Unchecked, model.UnreachableCollectible) {
			t.Errorf("%q: the path counts as passed", text)
		}
	}
}

func TestInvisibleCharactersAreNamed(t *testing.T) {
	for char, name := range map[string]string{"\t": "a tab", "\u00a0": "U+00A0", "\u200b": "U+200B", "\xe9": "0xE9", "\x00": "U+0000", "С": "U+0421"} {
		p := model.Validate(read(t, model.Ber, "111111|1P"+char+"CE1|111111")).Problems[0]
		if p.Code != model.BadChar || !strings.Contains(p.Message, name) {
			t.Errorf("%q gives %s: %s", char, p.Code, p.Message)
		}
	}
}

func TestErasingTheRowsAboveALineMakesItHeader(t *testing.T) {
	level := read(t, model.Cub, "1|"+header+room).Paint(model.Change{Tile: ' '})
	if got := summary(model.Validate(level)); got != "" {
		t.Errorf("the saved file is sound, but the level has %s", got)
	}
}

func TestAMillionFaultsGiveAShortList(t *testing.T) {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		for _, pattern := range []string{"X11", "0  ", "C11P", "NE", "1C1X1 0E\u200b"} {
			tiles := model.ParseTiles(pattern)
			level := model.Build(format, 2000, 1500, func(c model.Cell) model.Tile { return tiles[(c.X+c.Y/2*c.Y)%len(tiles)] })
			verdict := model.Validate(level)
			if verdict.Valid() || len(verdict.Problems) > 60 {
				t.Errorf("%s of %q: valid is %v, with %d problems", format, pattern, verdict.Valid(), len(verdict.Problems))
			}
		}
	}
}

func TestTheLastProblemCountsTheRest(t *testing.T) {
	border := strings.Repeat("1101", 15)
	problems := model.Validate(read(t, model.Ber, border+"|1PCE"+strings.Repeat("1", 56)+"|"+strings.Repeat("1", 60))).Problems
	if last := problems[len(problems)-1]; len(problems) != 11 || len(last.Cells) != 5 || !strings.Contains(last.Message, "4 more") {
		t.Errorf("15 openings give %d problems, ending in %+v", len(problems), last)
	}
}
