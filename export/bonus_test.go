package export_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

func declaring(tiles ...model.CustomTile) model.Rules {
	return model.Rules{Custom: &model.Custom{Tiles: tiles, SurfaceTextures: true,
		Headers: []model.CustomHeader{{ID: "DO", Kind: model.TextureValue, Name: "door"}, {ID: "DARK", Kind: model.TextValue}}}}
}

func TestDeclaredLettersGoWhereTheyCan(t *testing.T) {
	ghost, ninja := model.CustomTile{Letter: 'G', Role: model.Enemy}, model.CustomTile{Letter: 'N', Role: model.Enemy}
	grass := model.CustomTile{Letter: 'G', Role: model.Floor}
	key, door := model.CustomTile{Letter: 'K', Role: model.Pickup}, model.CustomTile{Letter: 'D', Role: model.Door}
	exit, weak, strong := model.CustomTile{Letter: 'Q', Role: model.Exit}, model.CustomTile{Letter: '5', Role: model.Wall, Hits: 2}, model.CustomTile{Letter: '5', Role: model.Wall}
	armed := declaring(weak, exit)
	armed.Custom.Weapon = true
	for _, c := range []struct {
		text       string
		from, to   model.Rules
		kind       export.Kind
		row, words string
	}{
		{"1111111\n1PCEGN1\n1111111\n", declaring(ghost, ninja), declaring(ghost, ninja), cub, "1E00GG1", "enemy 'N' becomes 'G'"},
		{"111111\n1PCEN1\n111111\n", declaring(ninja), declaring(ninja), cub, "1E0001", "'N' becomes '0' (floor)"},
		{"111111\n1PCEG1\n111111\n", declaring(ghost), model.Rules{}, ber, "1PCEG1", "no cubber.toml declares"},
		{"111111\n1PCEG1\n111111\n", declaring(ghost), declaring(grass, ninja), ber, "1PCEN1", "its letter means floor"},
		{"DARK 1\n" + header + "1111111\n1N00G01\n1111111\n", declaring(ghost), declaring(ghost), ber, "1PCEG01", "left out too: DARK"},
		{header + "1111111\n1N000K1\n1111111\n", declaring(key), declaring(key), ber, "1P0C0E1", "exit takes the place of the pickup at 5,1"},
		{header + "1111111\n1N0D001\n1111111\n", declaring(door), declaring(door), ber, "1P0C0E1", "collectible takes the place of the door at 3,1"},
		{"111111\n1PC5E1\n111111\n", armed, armed, cub, "1E05Q1", "The exit gets the letter 'Q'"},
		{header + "11111111\n1N50Q001\n11111111\n", armed, armed, ber, "1P5CE001", "The exit gets the letter 'E'"},
		{header + "1111111\n1NQ0001\n1111111\n", armed, armed, ber, "1P0C0E1", "The exit moves"},
		{header + "1111111\n1N00051\n1111111\n", armed, armed, ber, "1P0CE51", "An exit is placed at 4,1"},
		{"111111\n1PC5E1\n111111\n", armed, declaring(strong), ber, "1PC0E1", "does not break after the export"},
		{"111111\n1PC5E1\n111111\n", armed, declaring(weak), ber, "1PC5E1", "needs a weapon"},
		{"111111\n1PC5E1\n111111\n", armed, model.Rules{}, ber, "1PC5E1", "needs a weapon"},
	} {
		target := into(t.TempDir(), c.kind)
		target.Rules = c.to
		plan, err := export.Prepare(export.Source{Level: decode(t, "", c.text).WithRules(c.from)}, target)
		must(t, err)
		if changes := strings.Join(plan.Changes, "\n"); !plan.Valid() || !strings.Contains(cells(plan.Level), c.row) || !strings.Contains(changes, c.words) {
			t.Errorf("%q becomes %q with [%s]:\n%s", c.text, cells(plan.Level), codes(plan.Problems), changes)
		}
	}
}

func bonusLevel(t *testing.T) (level *model.Level, root string) {
	root = game(t, 64)
	for i, name := range []string{"f.png", "d1.png", "d2.png", "ghost.png"} {
		put(t, filepath.Join(root, name), picture(t, texture.PNG, 8+i, 8, 0))
	}
	rules := declaring(model.CustomTile{Letter: 'D', Role: model.Door, Header: "DO", Frames: []string{"ghost.png"}},
		model.CustomTile{Letter: 'G', Role: model.Enemy, Frames: []string{"ghost.png", "gone.png"}})
	return decode(t, model.Cub, strings.Replace(cleanCub, "F 1,2,3", "F f.png\nDO d1.png d2.png d1.png", 1)).WithRules(rules), root
}

func TestOwnTexturesAreJudgedAndExported(t *testing.T) {
	level, root := bonusLevel(t)
	target := into(t.TempDir(), cub)
	target.Rules, target.TexturesFolder = level.Rules, "art"
	plan, err := export.Prepare(export.Source{Level: level, Root: root}, target)
	must(t, err)
	must(t, export.WriteFiles(plan.Files))
	if text := encode(plan.Level); !strings.Contains(text, "F art/f.xpm\nDO art/d1.xpm art/d2.xpm art/d1.xpm\nC 4,5,6\n") || len(plan.Files) != 8 {
		t.Errorf("%d files, and the map is\n%s", len(plan.Files), text)
	}
	check := func(l *model.Level) []model.Problem {
		return export.Check(l, export.Surroundings{Textures: export.TexturesOf(l, target.Root)}).Problems
	}
	if problems := check(plan.Level); len(problems) > 0 {
		t.Errorf("the export has %v", problems)
	}
	if problems := check(plan.Level.WithValue("DO", "art/d1.xpm gone.xpm")); codes(problems) != "texture-missing" ||
		!strings.Contains(problems[0].Message, "the door texture") || problems[0].Line != 6 {
		t.Errorf("a missing frame gives %v", problems)
	}
}

func TestTheArtOfOwnTilesInUseIsConvertedToo(t *testing.T) {
	level, root := bonusLevel(t)
	target := into(t.TempDir(), cub)
	target.Rules = level.Rules
	for letter, wanted := range map[model.Tile]bool{'G': true, 'D': false, '0': false} { // the door's art is its header line's
		plan, err := export.Prepare(export.Source{Level: level.Paint(model.Change{Cell: model.Cell{X: 1, Y: 2}, Tile: letter}), Root: root}, target)
		must(t, err)
		copied := slices.ContainsFunc(plan.Files, func(f export.File) bool { return filepath.Base(f.Path) == "ghost.xpm" })
		if said := strings.Contains(strings.Join(plan.Changes, " "), "enemy 'G' is copied to textures/ghost.xpm"); copied != wanted || said != wanted {
			t.Errorf("with %v: copied %v, said %v", letter, copied, said)
		}
	}
}

func TestTheLookHasTheGamesOwnArt(t *testing.T) {
	level, root := bonusLevel(t)
	appearance := export.AppearanceOf(level, nil, model.Skin{OpenExit: "d2.png", Standard: map[model.Role]string{model.Wall: "f.png", model.Exit: "gone.png"}})
	look := appearance.Look(export.LoadPictures(appearance.Paths(), root))
	if len(look.Tiles['D']) != 3 || look.Tiles['D'][1].Bounds().Dx() != 10 || len(look.Tiles['G']) != 1 {
		t.Errorf("the door has %d frames and the ghost %d", len(look.Tiles['D']), len(look.Tiles['G']))
	}
	if look.FloorTexture == nil || look.CeilingTexture != nil || look.OpenExit == nil || len(look.Standard) != 1 {
		t.Error("exactly the pictures that can be read should be there")
	}
}

func TestAFaultyRepeatIsPlacedOnItsOwnLine(t *testing.T) {
	rules := model.Rules{Custom: &model.Custom{Headers: []model.CustomHeader{{ID: "NO", Kind: model.TextureValue, Repeats: true}}}}
	level := decode(t, model.Cub, strings.Replace(cleanCub, "SO", "NO  gone.xpm\nSO", 1)).WithRules(rules)
	problems := export.Check(level, export.Surroundings{Textures: export.TexturesOf(level, game(t, 64))}).Problems
	if codes(problems) != "texture-missing" || problems[0].Line != 2 || problems[0].Column != 5 {
		t.Errorf("got %+v", problems)
	}
}

func TestACopyNeverReplacesTheArtOfATile(t *testing.T) {
	root := game(t, 64)
	put(t, filepath.Join(root, "brick.png"), picture(t, texture.PNG, 64, 64, 1))
	put(t, filepath.Join(root, "textures", "brick.xpm"), picture(t, texture.XPM, 64, 64, 2))
	put(t, filepath.Join(root, "textures", "ghost.xpm"), []byte("/* XPM */\n\"1 1 1 1\",\n\"a c #F00\",\n\"a\"\n"))
	target := into(root, cub)
	target.Rules = declaring(model.CustomTile{Letter: 'B', Role: model.Wall, Frames: []string{"textures/brick.xpm"}},
		model.CustomTile{Letter: 'G', Role: model.Enemy, Frames: []string{"textures/ghost.xpm"}})
	level := decode(t, model.Cub, replace("n.xpm", "brick.png", "10001111", "1G001B11")(cleanCub)).WithRules(target.Rules)
	plan, err := export.Prepare(export.Source{Level: level, Root: root}, target)
	must(t, err)
	for _, f := range plan.Files {
		if f.Effect() == export.Replaces {
			t.Errorf("%s would be replaced", filepath.Base(f.Path))
		}
	}
}
