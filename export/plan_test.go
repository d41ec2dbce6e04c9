package export_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

func into(root string, kind export.Kind) export.Target {
	return export.Target{Kind: kind, Root: root, Path: filepath.Join(root, "maps", "a"+kind.Format.Extension())}
}

func prepare(t *testing.T, text, root string, target export.Target) *export.Plan {
	t.Helper()
	plan, err := export.Prepare(export.Source{Level: decode(t, "", text), Root: root}, target)
	must(t, err)
	return plan
}

// carryOut writes a plan, checks the result as the game would meet it, and returns the files' names.
func carryOut(t *testing.T, plan *export.Plan, target export.Target) string {
	t.Helper()
	must(t, export.WriteFiles(plan.Files))
	level, err := export.Open(target.Path)
	must(t, err)
	verdict := export.Check(level, export.Surroundings{Path: target.Path, Textures: export.TexturesOf(level, target.Root)})
	if got := codes(verdict.Problems); got != "" && got != "dialect-2020" {
		t.Errorf("the export has [%s]:\n%s", got, encode(level))
	}
	var names []string
	for _, f := range plan.Files {
		name, _ := export.PathFrom(target.Root, f.Path)
		names = append(names, name)
	}
	return strings.Join(names, " ")
}

func TestExportWorksFromTheGamesFolder(t *testing.T) {
	for _, format := range []texture.Format{texture.XPM, texture.PNG, texture.XPM42} {
		for _, text := range []string{cleanBer, cleanCub} {
			for _, kind := range kinds {
				target := into(filepath.Join(t.TempDir(), "다른 jeu à moi"), kind)
				target.TextureFormat = format
				plan := prepare(t, text, game(t, 3), target)
				carryOut(t, plan, target)
				for id, value := range plan.Level.Scene() {
					if id.IsTexture() && (!filepath.IsLocal(value) || filepath.Ext(value) != "."+string(format)) {
						t.Errorf("%s is %s", id, value)
					}
				}
			}
		}
	}
}

func TestOnlyUnfitTexturesAreCopied(t *testing.T) {
	for _, c := range []struct {
		north string
		side  int
		want  string
	}{
		{"n.xpm", 32, "maps/a.cub"},
		{"./벽é.xpm", 32, "maps/a.cub"},
		{"n.xpm", 20, "textures/n_32.xpm maps/a.cub"},
		{"my wall.v2.xpm", 32, "textures/my_wall_v2.xpm maps/a.cub"},
		{"../mon jeu é 게임/n.xpm", 32, "maps/a.cub"},
		{"../벽.xpm", 32, "textures/north.xpm maps/a.cub"},
	} {
		root := game(t, 32)
		put(t, filepath.Join(root, c.north), picture(t, texture.XPM, c.side, c.side, 9))
		plan := prepare(t, strings.Replace(cleanCub, "n.xpm", c.north, 1), root, into(root, cub))
		if got := carryOut(t, plan, into(root, cub)); got != c.want {
			t.Errorf("%s: wrote %s, want %s", c.north, got, c.want)
		}
		north, _ := plan.Level.Value(model.NorthTexture)
		if told := strings.Contains(strings.Join(plan.Changes, " "), "becomes "+north); told != (north != c.north) {
			t.Errorf("%s became %s, and the user is told %q", c.north, north, plan.Changes)
		}
	}
}

func TestADifferentFileIsNotReplacedUnasked(t *testing.T) {
	target := into(t.TempDir(), cub)
	theirs := filepath.Join(target.Root, "textures", "n.xpm")
	put(t, theirs, []byte("theirs"))
	if first := prepare(t, cleanCub, game(t, 64), target).Files[0]; first.Path != theirs || first.Effect() != export.Replaces {
		t.Errorf("the plan does not own up to replacing %s", theirs)
	}
	target.KeepBoth = true
	names := carryOut(t, prepare(t, cleanCub, game(t, 64), target), target)
	if data, _ := os.ReadFile(theirs); string(data) != "theirs" || !strings.HasPrefix(names, "textures/n_2.xpm") {
		t.Errorf("wrote %s", names)
	}
	target.KeepBoth = false
	if first := prepare(t, cleanCub, game(t, 64), target).Files[0]; first.Effect() != export.Keeps {
		t.Errorf("the next export aims at %s", first.Path)
	}
}

func TestTexturesOfOneNameStayApart(t *testing.T) {
	root, target := game(t, 64), into(t.TempDir(), cub)
	put(t, filepath.Join(root, "other", "N.xpm"), picture(t, texture.XPM, 64, 64, 99))
	plan := prepare(t, replace("s.xpm", "other/N.xpm", "w.xpm", "n.xpm")(cleanCub), root, target)
	if got := carryOut(t, plan, target); got != "textures/n.xpm textures/N_2.xpm textures/e.xpm maps/a.cub" {
		t.Errorf("wrote %s", got)
	}
}

func TestWhatStandsInTheWayOfAnExport(t *testing.T) {
	for _, c := range []struct {
		text string
		kind export.Kind
		want string
	}{
		{replace("n.xpm", "gone.xpm")(cleanCub), cub, "texture-missing"},
		{replace("n.xpm", "gone.xpm")(cleanCub), ber, ""},
		{replace("NO n.xpm\n", "")(cleanCub), cub, "missing-element"},
		{replace("\n", " \n")(cleanBer), ber, ""},
		{replace("C", "0")(cleanBer), cub, "no-collectible"},
		{header + "111\n1N1\n111", ber, ""},
	} {
		root := game(t, 2)
		if plan := prepare(t, c.text, root, into(root, c.kind)); codes(plan.Problems) != c.want || plan.Valid() != (c.want == "") {
			t.Errorf("%q as %v has [%s], want [%s]", c.text, c.kind, codes(plan.Problems), c.want)
		}
	}
}

func TestFinalNewline(t *testing.T) {
	bare := strings.TrimSpace(cleanBer)
	for i, c := range []struct {
		beside []string
		chosen *bool
		want   string
	}{
		{nil, nil, cleanBer},
		{nil, new(false), bare},
		{[]string{bare, bare, cleanBer}, nil, bare},
		{[]string{bare}, new(true), cleanBer},
		{[]string{respellings["UTF-16LE"](cleanBer)}, nil, cleanBer},
	} {
		target := into(t.TempDir(), ber)
		target.FinalNewline = c.chosen
		for n, text := range c.beside {
			put(t, filepath.Join(target.Root, "maps", strings.Repeat("b", n+1)+".ber"), []byte(text))
		}
		if got := string(prepare(t, bare, "", target).Files[0].Data); got != c.want {
			t.Errorf("case %d gives %q", i, got)
		}
	}
}

func TestAFailedExportLeavesNoFiles(t *testing.T) {
	for _, obstacle := range []string{"textures", "textures/e.xpm/x", "maps/a.cub/x"} {
		target := into(t.TempDir(), cub)
		put(t, filepath.Join(target.Root, obstacle), nil)
		wantError(t, export.WriteFiles(prepare(t, cleanCub, game(t, 64), target).Files), "cannot")
		left, _ := filepath.Glob(filepath.Join(target.Root, "*", "*"))
		left = slices.DeleteFunc(left, func(path string) bool { return path == filepath.Dir(filepath.Join(target.Root, obstacle)) })
		if len(left) > 0 {
			t.Errorf("with %s in the way, %v is left", obstacle, left)
		}
	}
}

func TestAPlannerDecodesAndConvertsEachTextureOnce(t *testing.T) {
	decodes, target := 0, into(t.TempDir(), cub)
	source := export.Source{Level: decode(t, model.Cub, cleanCub), Root: game(t, 3), ReadTexture: func(file string) (*texture.Texture, error) {
		decodes++
		return texture.Load(file)
	}}
	var planner export.Planner
	converted := map[*byte]bool{}
	for range 50 {
		plan, err := planner.Prepare(source, target)
		must(t, err)
		for _, file := range plan.Files[:len(plan.Files)-1] {
			converted[&file.Data[0]] = true
		}
	}
	if decodes != 4 || len(converted) != 4 {
		t.Errorf("%d decodes and %d conversions", decodes, len(converted))
	}
}
