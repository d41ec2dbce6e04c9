package mend_test

import (
	"strings"
	"testing"

	"cubber/model"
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
