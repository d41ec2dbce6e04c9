package model_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"cubber/model"
)

// demanding is a game with a required line, a line that the letter D needs, and sprites with a position.
func demanding() model.Rules {
	return model.Rules{Custom: &model.Custom{
		Tiles: []model.CustomTile{{Letter: 'D', Role: model.Door, Header: "DO", NeedsHeader: true, Frames: []string{"door.xpm", "open.xpm"}}},
		Headers: []model.CustomHeader{{ID: "SKY", Kind: model.TextureValue, Required: true}, {ID: "DO", Kind: model.TextureValue},
			{ID: "SP", Kind: model.MixedValue, Repeats: true}},
	}}
}

const roomWithDoor = "11111|1ND01|11111|"

func TestLinesThatAGameWants(t *testing.T) {
	pathsOnly := model.Rules{Custom: &model.Custom{SurfaceTexturesOnly: true}}
	for _, c := range []struct {
		rules      model.Rules
		text, want string
	}{
		{demanding(), "SKY s.xpm|" + header + room, ""},
		{demanding(), header + room, "missing-element 0:0"},
		{demanding(), "SKY s.xpm|" + header + roomWithDoor, "missing-element 10:3 [(2, 1)]"},
		{demanding(), "SKY s.xpm|DO d.xpm|" + header + roomWithDoor, ""},
		{demanding(), "SKY s.xpm|SP a.xpm 2.5 -1|SP 0 b|" + header + room, ""},
		{demanding(), "SKY s.xpm|SP 2.5 1.5|" + header + room, "missing-path 2:4"},
		{pathsOnly, edited("F 1,2,3|C 4,5,6", "F f.xpm|C sky"), ""},
		{pathsOnly, edited("F 1,2,3|C 4,5,6", "F 1, 2, 3|C 1,2,3"), "missing-path 5:3; missing-path 6:3"},
	} {
		want := strings.Replace(c.want, "(2, 1)", model.Cell{X: 2, Y: 1}.String(), 1)
		if got := summary(model.Validate(read(t, model.Cub, c.text).WithRules(c.rules))); got != want {
			t.Errorf("%q has %q, want %q", c.text, got, want)
		}
	}
}

func TestOnlyThePathOfAMixedLineIsATexture(t *testing.T) {
	level := read(t, model.Cub, "SP 1.xpm  1 1.5|SP 0\tb|SP barrel art/c 2,3|").WithRules(demanding())
	if got := level.Paths()["SP"]; !reflect.DeepEqual(got, []string{"1.xpm", "b", "art/c"}) {
		t.Errorf("the paths are %q", got)
	}
	moved := level.WithPaths(func(_ model.Element, path string) string { return "t/" + path })
	if got := written(moved); got != "SP t/1.xpm  1 1.5|SP 0\tt/b|SP barrel t/art/c 2,3|" {
		t.Errorf("with other paths it is %q", got)
	}
	if got := written(level.Portable()); got != "SP 1.xpm 1 1.5|SP 0 b|SP barrel art/c 2,3|" {
		t.Errorf("the portable spelling is %q", got)
	}
}

func TestNeededLinesTakeTheBestValueThatThereIs(t *testing.T) {
	rules := demanding()
	rules.Custom.SurfaceTexturesOnly = true
	level := read(t, model.Cub, header+roomWithDoor).WithRules(rules).WithNeededLines(model.Scene{"F": "grass.xpm", "C": "7,7,7"})
	want := "NO n.xpm|SO s.xpm|WE w.xpm|EA e.xpm|F grass.xpm|C n.xpm|SKY n.xpm|DO door.xpm||" + roomWithDoor
	if got := written(level); got != want {
		t.Errorf("got %q", got)
	}
}

func TestWhatCanBeDeclaredIsOneProblemAndSaysSoFirst(t *testing.T) {
	for text, want := range map[string]string{
		"SP a.xpm 1 2|DO d.xpm|SP b.xpm 3 4|T_% t.xpm|" + header + room: "SP DO T_%",
		edited("F 1,2,3|C 4,5,6", "F f.xpm|C ./c"):                      "F C",
		edited("F 1,2,3", "F 1,2"):                                      "-",
		edited("NO n.xpm", "NORTH n.xpm"):                               "-",
		"stray words|# a.xpm|stray words|" + header + room:              "- - -",
	} {
		var got []string
		for _, p := range model.Validate(read(t, model.Cub, text)).Problems {
			if p.UndeclaredLine == "" {
				got = append(got, "-")
			} else if strings.HasPrefix(p.Advice, "if your game") {
				got = append(got, string(p.UndeclaredLine))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q has %q, want %q", text, got, want)
		}
	}
}

func TestAGamesOwnSpelling(t *testing.T) {
	const lf, crlf = "11111|1PCE1|11111", "11111\r|1PCE1\r|11111"
	for _, c := range []struct {
		spelling                 model.Spelling
		text, problems, portable string
	}{
		{model.Spelling{CRLF: true}, crlf, "", crlf},
		{model.Spelling{CRLF: true}, lf + "|", "line-endings 1:0", crlf + "\r|"},
		{model.Spelling{CRLF: true}, crlf + "|", "line-endings 3:0", crlf + "\r|"},
		{model.Spelling{NoFinalNewline: true}, lf, "", lf},
		{model.Spelling{NoFinalNewline: true}, lf + "|", "final-newline 3:0", lf},
		{model.Spelling{FinalNewline: true}, lf, "final-newline 3:0", lf + "|"},
		{model.Spelling{}, lf, "", lf},
	} {
		level := read(t, model.Ber, c.text).WithRules(model.Rules{Spelling: c.spelling})
		if problems, portable := summary(model.Validate(level)), written(level.Portable()); problems != c.problems || portable != c.portable {
			t.Errorf("under %+v, %q has %q and becomes %q", c.spelling, c.text, problems, portable)
		}
	}
	drawn := model.Build(model.Ber, 1, 2, func(model.Cell) model.Tile { return '1' })
	if got := written(drawn.WithRules(model.Rules{Spelling: model.Spelling{CRLF: true}})); got != "1\r|1\r|" {
		t.Errorf("a new level is written as %q", got)
	}
}

func TestANewBonusLineJoinsTheOthers(t *testing.T) {
	for before, want := range map[string]string{
		"NO n.xpm|SKY s.xpm|F 1,2,3|": "NO n.xpm|SKY s.xpm|DO d.xpm|F 1,2,3|",
		"NO n.xpm|F 1,2,3|SKY s.xpm|": "NO n.xpm|F 1,2,3|SKY s.xpm|DO d.xpm|",
		"NO n.xpm|F 1,2,3|":           "NO n.xpm|F 1,2,3|DO d.xpm|",
	} {
		if got := written(read(t, model.Cub, before).WithRules(demanding()).WithValue("DO", "d.xpm")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADeclaredWallLineMayListImages(t *testing.T) {
	declared := model.Rules{Custom: &model.Custom{Headers: []model.CustomHeader{{ID: model.NorthTexture, Kind: model.TextureValue}}}}
	for _, c := range []struct {
		value string
		rules model.Rules
		want  []string
	}{
		{"a.xpm  b/c.PNG", declared, []string{"a.xpm", "b/c.PNG"}},
		{"my walls/a.xpm", declared, []string{"my walls/a.xpm"}},
		{"a.xpm b.xpm", model.Rules{}, []string{"a.xpm b.xpm"}},
	} {
		level := read(t, model.Cub, header+roomWithDoor).WithValue(model.NorthTexture, c.value).WithRules(c.rules)
		if got := level.Paths()[model.NorthTexture]; !slices.Equal(got, c.want) {
			t.Errorf("NO %s names %q, want %q", c.value, got, c.want)
		}
	}
}
