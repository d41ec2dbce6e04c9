package testpack

import (
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

// Make leaves out what the validator does not confirm, which must not hide a wrong recipe.
func TestNoRecipeIsLostUnderTheMandatoryRules(t *testing.T) {
	for format, rows := range map[model.Format][]string{model.Ber: spareBer, model.Cub: spareCub} {
		level, err := export.Decode([]byte(strings.Join(rows, "\n")), format)
		if err != nil {
			t.Fatal(err)
		}
		root := t.TempDir()
		if format == model.Cub {
			level = level.WithScene(export.DefaultScene(nil))
			if _, err := export.WriteBuiltins(level, root); err != nil {
				t.Fatal(err)
			}
		}
		cases, err := Make(export.Source{Level: level, Root: root}, "spare")
		if err != nil {
			t.Fatal(err)
		}
		recipes, _ := recipesFor(level)
		for _, r := range recipes {
			if !slices.ContainsFunc(cases, func(c Case) bool { return c.Fault == r.fault }) {
				t.Errorf("no .%s map is made for %s", format, r.name)
			}
		}
	}
}
