package testpack_test

import (
	"path"
	"strings"
	"testing"

	"cubber/model"
)

func TestAPackFollowsTheGamesHeaderAndSpelling(t *testing.T) {
	const stone = "textures/cubber_stone.xpm"
	lines := strings.NewReplacer("1,2,3", stone, "4,5,6", stone).Replace(header)
	s := source(t, "SKY "+stone+"\nSP "+stone+" 2.5 1.5\n"+lines+"11111\n10001\n10N01\n11111\n")
	s.Level = s.Level.WithRules(model.Rules{Spelling: model.Spelling{CRLF: true, NoFinalNewline: true}, Custom: &model.Custom{
		SurfaceTexturesOnly: true,
		Tiles:               []model.CustomTile{{Letter: 'D', Role: model.Door, Header: "DO", NeedsHeader: true}},
		Headers: []model.CustomHeader{{ID: "SKY", Kind: model.TextureValue, Required: true},
			{ID: "SP", Kind: model.MixedValue, Repeats: true}, {ID: "DO", Kind: model.TextureValue}},
	}})
	files := map[string]string{}
	for _, c := range checkPack(t, s) {
		files[c.Path] = string(c.Data)
		if text := string(c.Data); path.Dir(c.Path) == "valid" && (strings.Count(text, "\n") != strings.Count(text, "\r\n") || !strings.HasSuffix(text, "1")) {
			t.Errorf("%s is spelt %q", c.Path, text)
		}
	}
	for name, part := range map[string]string{
		"disputed/missing-element-own-line-1.cub":       "SP ",
		"disputed/missing-element-for-own-letter-1.cub": "1D001",
		"disputed/missing-path-floor-colour.cub":        "F 10,20,30\r\n",
		"invalid/missing-path-own-line-2.cub":           "SP 2.5 1.5\r\n",
		"invalid/texture-missing-own-line-2.cub":        "SP textures/cubber_stone-not-there.xpm 2.5 1.5\r\n",
		"disputed/line-endings-lf.cub":                  "11111\n10001",
		"disputed/duplicate-element-own-line-1.cub":     "SKY ",
		"invalid/duplicate-element-north.cub":           "NO ",
		"disputed/final-newline.cub":                    "10N01\r\n11111\r\n",
		"valid/header-reversed.cub":                     "SP ",
		"valid/smallest.cub":                            "SKY " + stone + "\r\nNO ",
	} {
		if !strings.Contains(files[name], part) {
			t.Errorf("%s lacks %q: %q", name, part, files[name])
		}
	}
}
