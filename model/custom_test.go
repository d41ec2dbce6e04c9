package model_test

import (
	"strings"
	"testing"

	"cubber/model"
)

var bonus = model.Rules{Custom: &model.Custom{SurfaceTextures: true,
	Tiles: []model.CustomTile{{Letter: 'B', Role: model.Wall}, {Letter: 'D', Role: model.Door}, {Letter: 'H', Role: model.Secret},
		{Letter: 'M', Role: model.Enemy}, {Letter: 'T', Role: model.Trap}, {Letter: 'V', Role: model.Decoration}},
	Headers: []model.CustomHeader{{ID: "DO", Kind: model.TextureValue}, {ID: "FOG", Kind: model.ColourValue},
		{ID: "DARK", Kind: model.TextValue}, {ID: "NO", Kind: model.TextureValue, Repeats: true}},
}}

func TestDeclaredLettersAndLinesAreJudged(t *testing.T) {
	for text, want := range map[string]string{
		"BBBBBBB|BPDHCEB|BBBBBBB|":                  "",
		"11H111|1P0CE1|111111|":                     "open-border 1:3 [2,0]",
		"111111|1PVCE1|111111|":                     "unreachable-collectible 2:4 [3,1]; unreachable-exit 2:5 [4,1]",
		"111111|1PCTE1|111111|":                     "unreachable-exit 2:5 [4,1]",
		header + "BBB BBB|BNBBB0B|B0D000B|BBBBBBB|": "",
		header + "111|1ND|111|":                     "not-closed 9:3 [2,1]",
		header + "11111|1NM01|11111|":               "unreachable-floor 9:4 [3,1]",

		"DO a.xpm b.xpm|DARK 1|FOG 1,2,3|NO b.xpm|" + header + room: "",
		"DO a.xpm|DO b.xpm|" + header + room:                        "duplicate-element 2:1",
		"DO|FOG 1,2,300|" + header + room:                           "missing-path 1:3; colour-range 2:5",
		edited("F 1,2,3", "NO|F 1,2,3"):                             "missing-path 5:3",
		edited("F 1,2,3", "F ./floor.xpm"):                          "",
		edited("F 1,2,3", "F 1.5,2,3"):                              "colour-syntax 5:3",
	} {
		if got := summary(model.Validate(read(t, "", text).WithRules(bonus))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestOnlyAHazardNamesItsSwitch(t *testing.T) {
	lenient := bonus
	lenient.HazardsPassable = true
	for row, isHazard := range map[string]bool{"1PMCE1": true, "1PCTE1": true, "1PVCE1": false, "1PEC01": false} {
		level := read(t, model.Ber, "111111|"+row+"|111111|").WithRules(bonus)
		if advice := model.Validate(level).Problems[0].Advice; strings.Contains(advice, "hazards_block") != isHazard {
			t.Errorf("%s: the advice is %q", row, advice)
		}
		if model.Validate(level.WithRules(lenient)).Valid() != isHazard {
			t.Errorf("%s: the switch should help only against a hazard", row)
		}
	}
}

func TestReachAndViewStopAtWhatBlocks(t *testing.T) {
	level := read(t, model.Ber, "11111111|10DPM001|11111111|").WithRules(bonus)
	start, facing, _ := level.Start()
	reached := 0
	for range level.Reach(start) {
		reached++
	}
	if reached != 3 || facing != model.West {
		t.Errorf("%d cells are reached, facing %v", reached, facing)
	}
}

func TestDeclaredLinesHaveAPortableSpelling(t *testing.T) {
	level := read(t, model.Cub, "DO\ta.xpm \tb.xpm|FOG 1, 2,03|DARK  a  b|"+header+room).WithRules(bonus)
	want := "DO a.xpm b.xpm|FOG 1,2,3|DARK a  b|" + header + room
	if tidy := level.Portable(); written(tidy) != want || len(tidy.Quirks()) > 0 || summary(model.Validate(tidy)) != "" {
		t.Errorf("got %q with %v", written(tidy), tidy.Quirks())
	}
}

func TestAGameCanNeedAnEnemy(t *testing.T) {
	needy := model.Rules{Custom: new(bonus.Custom.With(model.Custom{NeedsEnemy: true}))}
	for _, c := range []struct {
		text  string
		rules model.Rules
		want  bool
	}{
		{"111111|1PCE01|111111|", needy, true},
		{"111111|1PCEM1|111111|", needy, false},
		{"111111|1PCET1|111111|", needy, false},
		{"111111|1PCE01|111111|", bonus, false},
		{"111111|1PCE01|111111|", needy.Mandatory(), false},
		{"111111|1PCE01|111111|", model.Rules{Custom: &model.Custom{NeedsEnemy: true}}, false},
		{header + room, needy, false},
	} {
		verdict := model.Validate(read(t, "", c.text).WithRules(c.rules))
		if got := summary(verdict); !verdict.Valid() || strings.HasPrefix(got, "no-enemy") != c.want {
			t.Errorf("%q with %+v has the problems %q", c.text, c.rules.Custom, got)
		}
	}
}
