package exporting_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/exporting"
	"cubber/internal/load"
	"cubber/model"
)

const valid = "11111\n1PCE1\n11111\n"

var cub = export.Kind{Format: model.Cub}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, path, text string) {
	t.Helper()
	must(t, export.WriteFiles([]export.File{{Path: path, Data: []byte(text)}}))
}

// source is a .ber in a game whose north wall is wall.xpm, one pixel of a colour.
func source(t *testing.T, text, colour string) export.Source {
	level, err := export.Decode([]byte(text), model.Ber)
	must(t, err)
	s := export.Source{Level: level, Root: t.TempDir(), Scene: model.Scene{model.NorthTexture: "wall.xpm"}}
	put(t, filepath.Join(s.Root, "wall.xpm"), fmt.Sprintf(`/* XPM */ "1 1 1 1" "a c %s" "a"`, colour))
	return s
}

func exporter(t *testing.T, c exporting.Choices) *exporting.Exporter {
	e, err := exporting.New(t.Context(), load.NewCache(), c)
	must(t, err)
	return e
}

func TestAChoiceWinsOverTheGameAndTheGameOverTheUsual(t *testing.T) {
	plain, mlx42 := t.TempDir(), t.TempDir()
	put(t, filepath.Join(mlx42, project.FileName), "version = 1\n[game]\ntexture_format = 'png'\n")
	for _, c := range []struct {
		root                string
		chosen, usual, want texture.Format
	}{
		{plain, "", "", texture.XPM},
		{plain, "", texture.XPM42, texture.XPM42},
		{mlx42, "", texture.XPM42, texture.PNG},
		{mlx42, texture.XPM, texture.XPM42, texture.XPM},
	} {
		e := exporter(t, exporting.Choices{Kind: cub, Path: filepath.Join(c.root, "a.cub"), TextureFormat: c.chosen, UsualTextureFormat: c.usual})
		if e.Target.TextureFormat != c.want {
			t.Errorf("%+v: got %s", c, e.Target.TextureFormat)
		}
	}
}

func TestSettingsInForceHoldInTheirOwnGameOnly(t *testing.T) {
	s := source(t, "111111\n1PCEG1\n111111\n", "red")
	inForce := project.Project{Root: s.Root}
	inForce.Rules.Custom = &model.Custom{Tiles: []model.CustomTile{{Letter: 'G', Role: model.Floor}}}
	s.Level = s.Level.WithRules(inForce.Rules)
	for root, same := range map[string]bool{s.Root: true, t.TempDir(): false} {
		r, err := exporter(t, exporting.Choices{Kind: export.KindOf(s.Level), Path: filepath.Join(root, "a.ber"), Root: root, InForce: &inForce}).Level(s)
		must(t, err)
		if said := strings.Contains(fmt.Sprint(r.Plan.Changes), project.FileName); !r.Plan.Valid() || r.Undeclared != same || said == same {
			t.Errorf("in the same game %v: undeclared %v, %q", same, r.Undeclared, r.Plan.Changes)
		}
	}
}

func TestAPackHasEachTextureOnceAndNamesWhatItReplaces(t *testing.T) {
	root, sources := t.TempDir(), slices.Repeat([]export.Source{source(t, valid, "red")}, 50)
	taken := []string{filepath.Join(root, "textures", "wall_64.xpm"), filepath.Join(root, "a_07.cub"), filepath.Join(root, "a_50.cub")}
	for _, path := range taken {
		put(t, path, "other\n")
	}
	choices := exporting.Choices{Kind: cub, Path: filepath.Join(root, "a.cub"), Root: root}
	r, err := exporter(t, choices).Pack(t.Context(), sources)
	must(t, err)
	if got := r.Replaced(taken[2]); len(r.Plan.Files) != 54 || !r.IsTexture(3) || r.IsTexture(4) || !slices.Equal(got, taken[:2]) {
		t.Errorf("%d files, replacing %v", len(r.Plan.Files), got)
	}
	must(t, export.WriteFiles(r.Plan.Files))
	if m, err := load.NewCache().Map(load.Request{Path: taken[1]}); err != nil || len(m.Verdict.Problems) > 0 {
		t.Errorf("%v, %v", err, m.Verdict.Problems)
	}
}

func TestWhatStopsAPack(t *testing.T) {
	root, red := t.TempDir(), source(t, valid, "red")
	choices := exporting.Choices{Kind: cub, Path: filepath.Join(root, "a.cub"), Root: root}
	if _, err := exporter(t, choices).Pack(t.Context(), []export.Source{red, source(t, valid, "blue")}); err == nil {
		t.Error("two images got one name")
	}
	r, err := exporter(t, choices).Pack(t.Context(), []export.Source{red, source(t, "1111\n1PC1\n1111\n", "red"), red})
	if err != nil || r.Plan.Valid() || !strings.HasPrefix(r.Plan.Problems[0].Message, "in level 2,") {
		t.Errorf("%v, %+v", err, r.Plan)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := exporter(t, choices).Pack(ctx, []export.Source{red}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
	if entries, _ := os.ReadDir(root); len(entries) > 0 {
		t.Errorf("planning wrote %v", entries)
	}
}

func TestOnlyALevelForTheBonusProgramGetsWhatThatDemands(t *testing.T) {
	root := t.TempDir()
	put(t, filepath.Join(root, project.FileName), "bonus.run = './bonus'\nrules.surface_textures_only = true\n")
	game, err := project.In(root)
	must(t, err)
	level, err := export.Decode([]byte("111\n1N1\n111\n"), model.Cub)
	must(t, err)
	level = export.Dress(level, cub, nil).WithRules(game.Rules)
	for name, floor := range map[string]string{"a.cub": "74,62,58", "a_bonus.cub": export.BuiltinPath("stone")} {
		e, err := exporting.New(t.Context(), load.NewCache(), exporting.Choices{Kind: cub, Path: filepath.Join(root, name), InForce: &game}, level)
		must(t, err)
		r, err := e.Level(export.Source{Level: level, Root: root})
		must(t, err)
		if got := r.Plan.Level.Scene()[model.FloorColour]; got != floor || !r.Plan.Valid() {
			t.Errorf("%s has the floor %s, and the problems %v", name, got, r.Plan.Problems)
		}
	}
}
