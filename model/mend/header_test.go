package mend_test

import (
	"context"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/model"
	"cubber/model/mend"
)

func demandingRules() model.Rules {
	return model.Rules{Custom: &model.Custom{
		Tiles: []model.CustomTile{{Letter: 'D', Role: model.Door, Header: "DO", NeedsHeader: true, Frames: []string{"door.xpm"}}},
		Headers: []model.CustomHeader{{ID: "DO", Kind: model.TextureValue}, {ID: "hello", Kind: model.ColourValue},
			{ID: "north", Kind: model.MixedValue, Repeats: true}, {ID: "we", Kind: model.MixedValue}},
	}}
}

func TestAllMendsAnyFileOfADemandingGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, finalNewline := demandingRules(), upTo(t, 2)
		rules.Spelling = model.Spelling{CRLF: upTo(t, 1) == 1, FinalNewline: finalNewline == 1, NoFinalNewline: finalNewline == 2}
		rules.Custom.SurfaceTexturesOnly, rules.Custom.Headers[1].Required = upTo(t, 1) == 1, upTo(t, 1) == 1
		mendAll(t, brokenLevel(t).WithRules(rules))
	})
}

func TestFixesForWhatOneGameWants(t *testing.T) {
	const door = "1111|1ND1|1111|"
	withLine := func(line string) string { return strings.Replace(header, "||", "|"+line+"||", 1) }
	for _, c := range []struct {
		rules             model.Rules
		text, label, want string
	}{
		{demandingRules(), header + door, "Add the DO line", withLine("DO door.xpm") + door},
		{model.Rules{}, "SP a.xpm 1 1|" + withLine("SP b.xpm 2 2") + room, "Delete the line", header + room},
		{model.Rules{Custom: &model.Custom{SurfaceTexturesOnly: true}}, header + room, "Use a texture", strings.Replace(header, "1,2,3", "n.xpm", 1) + room},
		{model.Rules{Spelling: model.Spelling{CRLF: true}}, header + room, "Use Windows line ends", strings.ReplaceAll(header+room, "|", "\r|")},
		{model.Rules{Spelling: model.Spelling{NoFinalNewline: true}}, header + room + "||", "Fix the end of the file", header + "111|1N1|111"},
	} {
		level := read(t, model.Cub, c.text).WithRules(c.rules)
		remedy, _ := mend.For(model.Validate(level).Problems[0])
		fixed, err := remedy.Apply(context.Background(), level, defaults)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if remedy.Label != c.label || written(fixed) != c.want {
			t.Errorf("%q turns %q into %q", remedy.Label, c.text, written(fixed))
		}
	}
}
