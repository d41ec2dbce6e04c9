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
	missing := model.Codes()                                                                           // A code that cannot have a recipe must be taken out here, with the reason.
	missing = slices.DeleteFunc(missing, func(code model.Code) bool { return code == model.BlackBox }) // No map names a so_long's sprites.
	spelt := &model.Level{Format: model.Ber, Rules: model.Rules{Spelling: model.Spelling{NoFinalNewline: true}}}
	unarmed := &model.Level{Format: model.Ber, Rules: gameRules()}
	unarmed.Rules.Custom.Weapon, unarmed.Rules.Custom.NeedsEnemy = false, true
	for _, level := range []*model.Level{spelt, unarmed, {Format: model.Ber, Rules: gameRules()}, cub, cub.WithScene(model.Scene{"R": "1 1", "S": "s.xpm"})} {
		recipes, _ := recipesFor(export.Source{}, level)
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
		recipes, _ := recipesFor(export.Source{}, level)
		for _, r := range recipes {
			if !slices.ContainsFunc(cases, func(c Case) bool { return c.Fault == r.fault }) {
				t.Errorf("no .%s map is made for %s", format, r.name)
			}
		}
	}
}

// gameRules has every rule for the map that gameRecipes knows.
func gameRules() model.Rules {
	rules := model.Rules{SpaceIsFloor: true, Custom: &model.Custom{Weapon: true, Tiles: []model.CustomTile{
		{Letter: '5', Role: model.Wall, Hits: 2}, {Letter: 'U', Role: model.Decoration, Hits: 1}, {Letter: 'Q', Role: model.Exit},
		{Letter: '|', Role: model.Door, Between: model.NorthSouth}, {Letter: '-', Role: model.Door, Between: model.WestEast},
		{Letter: 'D', Role: model.Door, Between: model.AnySides}, {Letter: 'K', Role: model.Collectible},
		{Letter: 'l', Role: model.Decoration, Walkable: true},
	}}}
	rules, _ = rules.WithSeverity(model.MultipleExits, model.Off)
	rules, _ = rules.WithSeverity(model.MultiplePlayers, model.Off)
	return rules
}

func TestAPackFollowsTheRulesOfTheGame(t *testing.T) {
	for _, c := range []struct {
		format       model.Format
		text         string
		made, absent string
	}{
		{model.Ber, "111111111\n1P0K0C0E1\n100000001\n111111111", "invalid/no-collectible.ber", "invalid/multiple-exits.ber"},
		{model.Cub, "1111111\n1   1 1\n1 N | 1\n1   1 1\n1111111", "valid/mirrored.cub", "invalid/not-closed-inner-hole.cub"},
	} {
		level, err := export.Decode([]byte(c.text), c.format)
		if err != nil {
			t.Fatal(err)
		}
		level, root := export.Dress(level.WithRules(gameRules()), export.Kind{Format: c.format}, nil), t.TempDir()
		if _, err := export.WriteBuiltins(level, root); err != nil {
			t.Fatal(err)
		}
		cases, err := Make(export.Source{Level: level, Root: root}, "own")
		if err != nil {
			t.Fatal(err)
		}
		has := func(path string) bool { return slices.ContainsFunc(cases, func(c Case) bool { return c.Path == path }) }
		if !has(c.made) || has(c.absent) {
			t.Errorf("want %s, and not %s", c.made, c.absent)
		}
		for _, r := range gameRecipes(level) {
			if !slices.ContainsFunc(cases, func(c Case) bool { return c.Fault == r.fault }) {
				t.Errorf("no .%s map is made for %s", c.format, r.name)
			}
		}
	}
}

// Many games refuse a square map. Any other square map would blame the wrong thing for that, or hide a bug behind it.
func TestOnlyOneMapIsSquare(t *testing.T) {
	level, err := export.Decode([]byte(strings.Join(spareBer, "\n")), model.Ber)
	if err != nil {
		t.Fatal(err)
	}
	cases, err := Make(export.Source{Level: level}, "spare")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		rows := strings.Fields(string(c.Data))
		isSquare := len(rows) > 2 && !slices.ContainsFunc(rows, func(row string) bool { return len(row) != len(rows) })
		if isSquare != (c.Path == "valid/square.ber") {
			t.Errorf("%s has the rows %q", c.Path, rows)
		}
	}
}

func TestNoGameMustPlayAMapThatExceedsTheScreen(t *testing.T) {
	ignoring, err := model.Rules{}.WithSeverity(model.ExceedsScreen, model.Off)
	if err != nil {
		t.Fatal(err)
	}
	for rules, want := range map[model.Rules]Verdict{{}: Disputed, ignoring: Disputed, {TileSize: 8}: Valid} {
		if got := largeBerRecipe(rules).verdictUnder(rules); got != want {
			t.Errorf("with %+v the large map is %s, want %s", rules, got, want)
		}
	}
}
