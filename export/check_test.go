package export_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

func TestTextureProblemsPointAtThePath(t *testing.T) {
	const damaged = "/* XPM */\nstatic char *x[] = {\n\"2 2 1 1\",\n\"a c #000000\",\n\"aa\",\n\"a\"\n};\n"
	for _, c := range []struct {
		path string
		data []byte
		want string
	}{
		{"x.xpm", picture(t, texture.XPM, 2, 2, 0), ""},
		{"x.xpm", nil, "texture-missing"},
		{"n.xpm/x.xpm", nil, "texture-missing"},
		{export.BuiltinPath("moss"), nil, "texture-missing"},
		{".", nil, "texture-unreadable"},
		{"x.xpm", []byte("hello"), "texture-unreadable"},
		{"x.xpm", []byte(damaged), "texture-damaged"},
		{"x.xpm", picture(t, texture.PNG, 2, 2, 0), "texture-format"},
		{"x.bmp", picture(t, texture.BMP, 2, 2, 0), "texture-format"},
		{"x.xpm", picture(t, texture.XPM, 4, 4, 0), "texture-size"},
		{"x.xpm", picture(t, texture.XPM, 2, 3, 0), "texture-size"},
	} {
		root := game(t, 2)
		if c.data != nil {
			put(t, filepath.Join(root, c.path), c.data)
		}
		level := decode(t, model.Cub, strings.Replace(cleanCub, "s.xpm", c.path, 1))
		problems := export.Check(level, export.Surroundings{Textures: export.TexturesOf(level, root)}).Problems
		if codes(problems) != c.want || c.want != "" && (problems[0].Line != 2 || problems[0].Column != 4) {
			t.Errorf("%s: got %+v, want %s at 2:4", c.path, problems, c.want)
		}
	}
}

func TestTheWorstFrameIsFoundUnderTheGamesSeverities(t *testing.T) {
	root := game(t, 2)
	put(t, filepath.Join(root, "a.xpm"), picture(t, texture.PNG, 2, 2, 0))
	put(t, filepath.Join(root, "b.xpm"), []byte("/* XPM */ \"2 1 1 1\" \"a c red\" \"a\""))
	rules := model.Rules{Custom: &model.Custom{Headers: []model.CustomHeader{{ID: "DO", Kind: model.TextureValue, Repeats: true}}}}
	level := decode(t, model.Cub, "DO n.xpm\nDO a.xpm\nDO b.xpm\n"+cleanCub)
	with := func(code model.Code, severity model.Severity) model.Rules {
		changed, err := rules.WithSeverity(code, severity)
		must(t, err)
		return changed
	}
	for want, rules := range map[string]model.Rules{
		"2 texture-format warning":  rules,
		"2 texture-format error":    with(model.TextureFormat, model.Error),
		"3 texture-damaged error":   with(model.TextureDamaged, model.Error),
		"3 texture-damaged warning": with(model.TextureFormat, model.Off),
	} {
		level := level.WithRules(rules)
		problems := export.Check(level, export.Surroundings{Textures: export.TexturesOf(level, root)}).Problems
		if len(problems) != 1 || fmt.Sprint(problems[0].Line, " ", problems[0].Code, " ", problems[0].Severity()) != want {
			t.Errorf("got %+v, want %s", problems, want)
		}
		target := into(root, cub)
		target.Rules = rules
		if plan, err := export.Prepare(export.Source{Level: level, Root: root}, target); err != nil || !plan.Valid() {
			t.Errorf("%s stops the export that fixes it: %v", want, err)
		}
	}
}

func TestBuiltinsArePendingUntilWritten(t *testing.T) {
	root := t.TempDir()
	level, _ := export.Convert(decode(t, model.Ber, cleanBer), cub, nil)
	valid := func(pending bool) bool {
		return export.Check(level, export.Surroundings{Textures: export.TexturesOf(level, root), BuiltinsPending: pending}).Valid()
	}
	if !valid(true) || valid(false) {
		t.Error("absent built-in textures must be a fault unless they are pending")
	}
	for _, want := range []int{4, 0} {
		if written, err := export.WriteBuiltins(level, root); err != nil || len(written) != want || !valid(false) {
			t.Errorf("wrote %v with the error %v, want %d files", written, err, want)
		}
	}
}
