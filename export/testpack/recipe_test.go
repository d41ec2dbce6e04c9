package testpack

import (
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/model"
)

func TestEveryCodeHasARecipe(t *testing.T) {
	cub := (&model.Level{Format: model.Cub}).WithScene(export.DefaultScene(nil))
	missing := model.Codes() // A code that cannot have a recipe must be taken out here, with the reason.
	spelt := &model.Level{Format: model.Ber, Rules: model.Rules{Spelling: model.Spelling{NoFinalNewline: true}}}
	for _, level := range []*model.Level{spelt, {Format: model.Ber}, cub, cub.WithScene(model.Scene{"R": "1 1", "S": "s.xpm"})} {
		recipes, _ := recipesFor(level)
		for _, r := range recipes {
			missing = slices.DeleteFunc(missing, func(code model.Code) bool { return code == r.code })
		}
	}
	if len(missing) > 0 {
		t.Errorf("there is no recipe for %v", missing)
	}
}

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
