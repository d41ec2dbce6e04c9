package export_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/model"
)

func TestConvertSaysWhatItChanges(t *testing.T) {
	const old = "R 9 9\nS b.xpm\n" + header
	for _, c := range []struct {
		text  string
		kind  export.Kind
		cells string
		says  []string
	}{
		{cleanBer, cub, "111111\n1E0001\n101001\n111111", []string{"default scene", "faces east", "collectible becomes floor", "exit becomes floor"}},
		{cleanBer, cub2020, "111111\n1E0201\n101001\n111111", []string{"R 1280 720", "becomes a sprite"}},
		{cleanCub, ber, "11111111\n111C00P1\n1E001111\n11111111", nil},
		{header + " 111\n1N001\n 111", ber, "11111\n1PCE1\n11111", []string{"left out", "4 empty spaces", "exit is placed at 3,1", "collectible is placed at 2,1"}},
		{old + "1111111\n1N22121\n1111111", ber, "1111111\n1PCE101\n1111111", []string{"3 sprites", "cannot reach 1 of", "takes the place"}},
		{header + "111\n1N1\n111", ber, "11111\n1PCE1\n11111", []string{"2,1 and 3,1 become floor"}},
		{header + "11111\n111N1\n11111", ber, "11111\n1ECP1\n11111", []string{"no room for an exit"}},
		{old + "1111\n1N21\n1111", cub, "1111\n1N01\n1111", []string{"R line", "S line", "sprite becomes floor"}},
		{"1111\n1N01\n1111", cub, "1111\n1N01\n1111", []string{"default scene"}},
		{"11111\n1PNX1\n11111", cub, "11111\n1E0X1\n11111", []string{"unknown letter"}},
	} {
		level := decode(t, "", c.text)
		converted, changes := export.Convert(level, c.kind, nil)
		if cells(converted) != c.cells {
			t.Errorf("%q as %v is %q", c.text, c.kind, cells(converted))
		}
		for _, want := range c.says {
			if !strings.Contains(strings.Join(changes, " "), want) {
				t.Errorf("%q is not among %q", want, changes)
			}
		}
		if encode(level) != c.text {
			t.Errorf("%q was changed by converting it", c.text)
		}
	}
}

func TestValidLevelsConvertToValidOnes(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		width, height := rapid.IntRange(3, 9).Draw(r, "width"), rapid.IntRange(3, 9).Draw(r, "height")
		spawn := model.Cell{X: rapid.IntRange(1, width-2).Draw(r, "x"), Y: rapid.IntRange(1, height-2).Draw(r, "y")}
		level := export.Dress(model.Build(model.Cub, width, height, func(c model.Cell) model.Tile {
			switch {
			case c == spawn:
				return 'S'
			case c.X == 0 || c.Y == 0 || c.X == width-1 || c.Y == height-1:
				return '1'
			}
			return rapid.SampledFrom([]model.Tile("0012")).Draw(r, "tile")
		}), cub2020, nil)
		checkConversions(t, level)
		asBer, _ := export.Convert(level, ber, nil)
		checkConversions(t, asBer)
	})
}

// Finding a facing for each of them would take minutes.
func TestConvertingAMillionPlayers(t *testing.T) {
	level := model.Build(model.Ber, 60_000, 17, func(model.Cell) model.Tile { return 'P' })
	if converted, _ := export.Convert(level, cub, nil); strings.Trim(cells(converted), "E\n") != "" {
		t.Error("the players do not all face as the first one does")
	}
}

func TestConvertFollowsTheRulesOfTheGame(t *testing.T) {
	rules := model.Rules{SpaceIsFloor: true, Custom: &model.Custom{Tiles: []model.CustomTile{
		{Letter: 'K', Role: model.Collectible}, {Letter: 'l', Role: model.Decoration, Walkable: true},
	}}}
	for _, c := range []struct {
		text  string
		kind  export.Kind
		cells string
	}{
		{header + "1111111\n1N Kl 1\n1111111", ber, "1111111\n1P0KlE1\n1111111"},
		{header + "1111111\n1N Kl 1\n1111111", cub, "1111111\n1N Kl 1\n1111111"},
		{"111111\n1PKlE1\n111111", cub, "111111\n1EKl01\n111111"},
	} {
		converted, changes := export.Convert(decode(t, "", c.text).WithRules(rules), c.kind, nil)
		if cells(converted) != c.cells || !model.Validate(converted).Valid() {
			t.Errorf("%q as %v is %q: %q", c.text, c.kind, cells(converted), changes)
		}
	}
}
