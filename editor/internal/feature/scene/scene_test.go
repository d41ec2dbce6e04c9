package scene

import (
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

func TestParse(t *testing.T) {
	for _, c := range []struct {
		id          model.Element
		typed, want string // want is empty for a refusal
	}{
		{model.FloorColour, " 90, 60 ,30 ", "90,60,30"},
		{model.FloorColour, "#5a3C1e", "90,60,30"},
		{model.FloorColour, "5A3C1E", "90,60,30"},
		{model.FloorColour, "#f80", "255,136,0"},
		{model.FloorColour, "255", ""},
		{model.FloorColour, "#12345", ""},
		{model.FloorColour, "#+12345", ""},
		{model.FloorColour, "256,0,0", ""},
		{model.Resolution, "1280x720", "1280 720"},
		{model.Resolution, "0 720", ""},
		{model.NorthTexture, " my art/벽.xpm ", "my art/벽.xpm"},
		{model.NorthTexture, "a.xpm\nF 1,2,3", ""},
		{model.NorthTexture, " ", ""},
	} {
		specs := specsOf(export.Dress(&model.Level{Format: model.Cub}, export.Kind{Format: model.Cub, Is2020: true}, nil))
		row := specs[slices.IndexFunc(specs, func(s spec) bool { return s.id == c.id })]
		if got, err := row.parse(c.typed); (err != nil) != (c.want == "") || err == nil && got != c.want {
			t.Errorf("%s %q gives %q, %v; want %q", c.id, c.typed, got, err, c.want)
		}
	}
}

func TestAChosenPathKeepsTheRestOfItsLine(t *testing.T) {
	for _, c := range []struct {
		kind             model.ValueKind
		value, old, want string
	}{
		{model.TextureValue, "./a.xpm", "./a.xpm", "./new.xpm"},
		{model.TextureValue, "a.xpm", "a.xpm", "new.xpm"},
		{model.MixedValue, "0 ./a.xpm 2.5", "./a.xpm", "0 ./new.xpm 2.5"},
		{model.MixedValue, "2.5 1.5", "", "new.xpm 2.5 1.5"},
	} {
		if got := (spec{kind: c.kind}).withPaths(c.value, strings.Fields(c.old), []string{"new.xpm"}); got != c.want {
			t.Errorf("%q becomes %q, want %q", c.value, got, c.want)
		}
	}
}
