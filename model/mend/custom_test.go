package mend_test

import (
	"strings"
	"testing"

	"cubber/model"
	"cubber/model/mend"
)

func TestMendingSparesWhatTheGameDeclares(t *testing.T) {
	rules := model.Rules{Custom: &model.Custom{SurfaceTextures: true,
		Tiles: []model.CustomTile{{Letter: 'M', Role: model.Enemy}, {Letter: 'B', Role: model.Wall}},
		Headers: []model.CustomHeader{{ID: "DO", Kind: model.TextureValue}, {ID: "FOG", Kind: model.ColourValue},
			{ID: "NO", Kind: model.TextureValue, Repeats: true}},
	}}
	sound := strings.Replace(header, "F 1,2,3", "NO 2.xpm|F f.xpm|DO a.xpm b.xpm", 1)
	for _, c := range []struct {
		name       string
		format     model.Format
		text, want string
	}{
		{"a passage goes around", model.Ber, "BBBBBBB|1PMCE11|1111111|1111111|", "BBBBBBB|1PMCE11|1000111|1111111|"},
		{"unless there is no way", model.Ber, "1111111|1PMCEM1|1111111|", "1111111|1P0CEM1|1111111|"},
		{"an enemy leaves the border", model.Ber, "11111M1|1PCE001|1111111|", "1111111|1PCE0M1|1111111|"},
		{"lower case", model.Ber, "1111111|1PCEmm1|1111111|", "1111111|1PCEMM1|1111111|"},
		{"own lines stay", model.Cub, "XX x.xpm|FOG 300,0,0|NO|" + sound + room, "FOG 255,0,0|NO dn.xpm|" + sound + room},
		{"an empty one goes", model.Cub, "DO|" + header + room, header + room},
	} {
		if got := written(mendAll(t, read(t, c.format, c.text).WithRules(rules))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

// gameRules has every rule that a game can add for the map.
func gameRules() model.Rules {
	rules := model.Rules{SpaceIsFloor: true, Custom: &model.Custom{Tiles: []model.CustomTile{
		{Letter: 'v', Role: model.Door, Between: model.NorthSouth}, {Letter: 'h', Role: model.Door, Between: model.WestEast},
		{Letter: 'K', Role: model.Collectible}, {Letter: 'l', Role: model.Decoration, Walkable: true},
		{Letter: 'M', Role: model.Enemy, Movement: model.Patrols},
	}}}
	rules, _ = rules.WithSeverity(model.MultipleExits, model.Off)
	rules, _ = rules.WithSeverity(model.MultiplePlayers, model.Off)
	return rules
}

func TestFixesFollowTheRulesOfTheGame(t *testing.T) {
	for _, c := range []struct {
		format            model.Format
		label, text, want string
	}{
		{model.Ber, "Turn the door", "111111|1PhKE1|111111", "111111|1PvKE1|111111"},
		{model.Ber, "Remove the door", "1111111|1PKE0v1|1111111", "1111111|1PKE001|1111111"},
		{model.Ber, "Remove the door", "111111|1PvKE1|100001|111111", "111111|1P0KE1|100001|111111"},
		{model.Ber, "Close the border", "11101111|1PMlKE11|11111111", "11111111|1PMlKE11|11111111"},
		{model.Ber, "Open a way", "11111111|1E1PK1E1|11111111", "11111111|1E0PK1E1|11111111"},
		{model.Ber, "Open a way", "1111111|1EP1PK1|1111111", "1111111|1EP0PK1|1111111"},
		{model.Ber, "Open a way", "111111|1E1111|1Pv011|101111|11K111|111111", "111111|1E1111|1Pv011|101111|10K111|111111"},
		{model.Ber, "Replace the character", "11O11|1PKE1|11111", "11111|1PKE1|11111"},
		{model.Cub, "Close the map", header + "11111|1   1|1 N|1   1|11111", header + "11111|1   1|1 N 1|1   1|11111"},
		{model.Cub, "Close the map", header + "11 11|1   1|11 11|1 N 1|11111", header + "11111|1   1|11 11|1 N 1|11111"},
	} {
		level := read(t, c.format, c.text).WithRules(gameRules())
		remedy, _ := mend.For(model.Validate(level).Problems[0])
		fixed, err := remedy.Apply(t.Context(), level, defaults)
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		if remedy.Label != c.label || written(fixed) != c.want || len(model.Validate(fixed).Problems) > 0 {
			t.Errorf("%q: %s gives %q", c.text, remedy.Label, written(fixed))
		}
		if all := written(mendAll(t, level)); all != c.want && !model.Validate(level).Valid() {
			t.Errorf("%q: All gives %q", c.text, all)
		}
	}
}

func TestAllRefusesAMapThatItsPlayersFill(t *testing.T) {
	if fixed, err := mend.All(t.Context(), read(t, model.Ber, "11111|1PP01|11111").WithRules(gameRules()), defaults); err == nil {
		t.Errorf("it became %q", written(fixed))
	}
}
