package generate_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubber/export"
	"cubber/internal/aim"
	"cubber/model"
	"cubber/model/generate"
)

func bonusBase(format model.Format) *model.Level {
	custom := &model.Custom{Tiles: []model.CustomTile{{Letter: 'D', Role: model.Door}, {Letter: 'M', Role: model.Enemy}}}
	return export.Dress(&model.Level{Format: format, Rules: model.Rules{Custom: custom}}, export.Kind{Format: format}, nil)
}

var gameRules = model.Rules{SpaceIsFloor: true, Custom: &model.Custom{Tiles: []model.CustomTile{
	{Letter: '|', Role: model.Door, Between: model.NorthSouth}, {Letter: '-', Role: model.Door, Between: model.WestEast},
	{Letter: 'M', Role: model.Enemy, Movement: model.Patrols}, {Letter: 'K', Role: model.Collectible},
}}}

func TestDoorsHangInDoorwaysAndEnemiesBlockNothing(t *testing.T) {
	made, refused := 0, 0
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		base, o := bonusBase(rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(t, "format")), generate.Defaults()
		o.Algorithm, o.Seed = rapid.SampledFrom(generate.Algorithms()).Draw(t, "algorithm"), rapid.Int64().Draw(t, "seed")
		o.Loops = rapid.IntRange(0, 100).Draw(t, "loops")
		letters := map[string]model.Tile{"#.#.": 'D', ".#.#": 'D'} // by the walls, clockwise from north
		if rapid.Bool().Draw(t, "the rules of a real game") {
			base, o.Irregular = base.WithRules(gameRules), base.Format == model.Cub
			letters = map[string]model.Tile{"#.#.": '|', ".#.#": '-'}
		}
		plain, _ := generate.Level(ctx, base, o)
		o.Doors, o.Enemies = rapid.IntRange(0, 3).Draw(t, "doors"), rapid.IntRange(0, 6).Draw(t, "enemies")
		level, err := generate.Level(ctx, base, o)
		if err != nil {
			refused++
			if !strings.Contains(err.Error(), "maze has") {
				t.Fatal(err)
			}
			return
		}
		made++
		text := string(export.Encode(level))
		openings, enemies := slices.Collect(level.Find(model.Door)), slices.Collect(level.Find(model.Enemy))
		if problems := model.Validate(level).Problems; len(problems) > 0 || len(openings) != o.Doors || len(enemies) != o.Enemies {
			t.Fatalf("%v\n%s", problems, text)
		}
		for _, door := range openings {
			var walls string
			for _, d := range model.Directions() {
				walls += map[bool]string{true: "#", false: "."}[level.At(door.Step(d)) == '1']
			}
			if level.At(door) != letters[walls] {
				t.Fatalf("the door at %v is in no doorway\n%s", door, text)
			}
		}
		for _, c := range slices.Concat(openings, enemies) {
			level = level.Paint(model.Change{Cell: c, Tile: '0'})
		}
		if string(export.Encode(level)) != string(export.Encode(plain)) {
			t.Fatalf("the maze is another one\n%s", text)
		}
	})
	t.Logf("%d made, %d refused", made, refused)
	if refused*3 > made {
		t.Error("too many are refused")
	}
}

func TestDoorsAndEnemiesNeedALetter(t *testing.T) {
	doors, enemies := generate.Defaults(), generate.Defaults()
	doors.Doors, enemies.Enemies = 1, 1
	for role, o := range map[string]generate.Options{"door": doors, "enemy": enemies} {
		if _, err := generate.Level(t.Context(), &model.Level{Format: model.Ber}, o); err == nil || !strings.Contains(err.Error(), "role "+role) {
			t.Errorf("%s: %v", role, err)
		}
	}
}

func TestFillLeadsNoWayThroughAnEnemy(t *testing.T) {
	o := generate.Defaults()
	o.Enemies, o.Loops = 12, 50
	for o.Seed = range int64(40) {
		level, err := generate.Level(t.Context(), bonusBase(model.Ber), o)
		if err == nil {
			level, err = generate.Fill(t.Context(), level, image.Rect(2, 2, 19, 13), func(model.Cell) bool { return true }, o)
		}
		if err != nil || !model.Validate(level).Valid() {
			t.Fatalf("seed %d: %v", o.Seed, err)
		}
	}
}

func TestFillKeepsALevelValidUnderTheRulesOfARealGame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		format, o := rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(r, "format"), generate.Defaults()
		o.Doors, o.Seed = 3, rapid.Int64().Draw(r, "seed")
		level, err := generate.Level(t.Context(), bonusBase(format).WithRules(gameRules), o)
		if err != nil {
			r.Fatal(err)
		}
		// Patrols come to stand in the only ways of the maze, and the floor of a .cub turns into spaces.
		for c := range level.Find(model.Floor) {
			if rapid.IntRange(0, 3).Draw(r, "patrol") == 3 {
				level = level.Paint(model.Change{Cell: c, Tile: 'M'})
			} else if format == model.Cub {
				level = level.Paint(model.Change{Cell: c, Tile: ' '})
			}
		}
		o.Seed++
		filled, err := generate.Fill(t.Context(), level, image.Rect(2, 2, 19, 13), func(model.Cell) bool { return true }, o)
		if err != nil {
			r.Fatal(err)
		}
		if problems := model.Validate(filled).Problems; len(problems) > 0 || filled == level {
			r.Fatalf("%v\n%s", problems, export.Encode(filled))
		}
	})
}

func TestFillKeepsTheWaysThroughWhatBreaks(t *testing.T) {
	rules := model.Rules{Custom: &model.Custom{Weapon: true, Tiles: []model.CustomTile{
		{Letter: '5', Role: model.Wall, Hits: 2}, {Letter: 'U', Role: model.Decoration, Hits: 1}, {Letter: 'G', Role: model.Enemy}, {Letter: 'Q', Role: model.Exit}}}}
	rapid.Check(t, func(r *rapid.T) {
		format, o := rapid.SampledFrom([]model.Format{model.Ber, model.Cub}).Draw(r, "format"), generate.Defaults()
		o.Seed = rapid.Int64().Draw(r, "seed")
		level, err := generate.Level(t.Context(), bonusBase(format).WithRules(rules), o)
		if err != nil {
			r.Fatal(err)
		}
		for c := range level.Find(model.Floor) {
			level = level.Paint(model.Change{Cell: c, Tile: rapid.SampledFrom(model.ParseTiles("0000000005UG")).Draw(r, "tile")})
		}
		o.Seed++
		filled, err := generate.Fill(t.Context(), level, image.Rect(2, 2, 19, 13), everywhere, o)
		if err != nil {
			r.Fatal(err)
		}
		if problems := model.Validate(filled).Problems; len(problems) > 0 || aim.Of(filled) != aim.ReachExit {
			r.Fatalf("%v\n%s", problems, export.Encode(filled))
		}
	})
}
