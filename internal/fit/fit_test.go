package fit_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/fit"
	"cubber/internal/load"
	"cubber/model"
)

const room = "111\n1N1\n111\n"

var cub = export.Kind{Format: model.Cub}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func walls(path string) string { return fmt.Sprintf("NO %s\nSO %[1]s\nWE %[1]s\nEA %[1]s\n", path) }

func picture(t *testing.T, format texture.Format, side int) string {
	var data bytes.Buffer
	if img := image.NewNRGBA(image.Rect(0, 0, side, side)); format == texture.JPEG {
		must(t, jpeg.Encode(&data, img, nil))
	} else {
		must(t, texture.Encode(&data, img, format))
	}
	return data.String()
}

// newGame writes a game folder with a cubber.toml and files, given as pairs of path and content.
func newGame(t *testing.T, settings string, files ...string) project.Project {
	root := t.TempDir()
	for pair := range slices.Chunk(append(files, project.FileName, settings), 2) {
		must(t, export.WriteFiles([]export.File{{Path: filepath.Join(root, pair[0]), Data: []byte(pair[1])}}))
	}
	game, err := project.In(root)
	must(t, err)
	return game
}

func decode(t *testing.T, text string, game project.Project) *model.Level {
	level, err := export.Decode([]byte(text), "")
	must(t, err)
	return level.WithRules(game.Rules)
}

func wantText(t *testing.T, level *model.Level, want string) {
	t.Helper()
	if got := string(export.Encode(level)); got != want {
		t.Errorf("got\n%q, want\n%q", got, want)
	}
}

func TestANewLevelStartsFromThePatternOfItsProgram(t *testing.T) {
	game := newGame(t, `
[game]
pattern = "a.cub"
final_newline = false
[bonus]
run = "./cub3D_bonus"
[rules]
surface_textures = true
[scene]
ceiling = "1,2,3"
[headers.SP]
kind = "mixed"
repeats = true
[headers.GUN]
kind = "texture"
required = true
`, "a.cub", "F  f.xpm\nC 9,9,9\n"+walls("./w.xpm")+"SP b.xpm 2.5 1.5\nSP 0 b.xpm\nGUN g.xpm\nODD 1,2,3\n\n"+room)
	for part, want := range map[project.Part]string{
		project.BonusPart:     "F f.xpm\nC 1,2,3\nSP 0 b.xpm\nGUN g.xpm\n",
		project.MandatoryPart: "F 74,62,58\nC 1,2,3\n",
	} {
		wantText(t, fit.Dress(decode(t, room, game), cub, game.For(part), nil), walls("./w.xpm")+want+"\n111\n1N1\n111")
	}
}

func TestLinesThatDescribeTheLettersOfTheMapAreTakenOver(t *testing.T) {
	const lines = "SP K coin.xpm 15 4\nSP w gun.xpm 7 6\n"
	game := newGame(t, `
[game]
pattern = "a.cub"
[tiles.K]
role = "pickup"
[headers.SP]
kind = "mixed"
repeats = true
`, "a.cub", walls("w.xpm")+"F 1,2,3\nC 1,2,3\n"+lines+"\n"+room)
	wantText(t, fit.Dress(decode(t, room, game), cub, game.For(project.BonusPart), nil), walls("w.xpm")+"F 1,2,3\nC 1,2,3\n"+lines+"\n111\n1N1\n111\n")
}

func TestWithoutAPatternTheBuiltinTexturesTakeTheGamesFolderAndFormat(t *testing.T) {
	game := newGame(t, `
[game]
texture_format = "png"
textures_folder = "art"
[rules]
surface_textures_only = true
[headers.DO]
kind = "texture"
[tiles.D]
role = "door"
header = "DO"
needs_header = true
texture = "door.png"
`, "door.png", picture(t, texture.PNG, 8)).For(project.BonusPart)
	path := filepath.Join(game.Root, "new.cub")
	level := fit.Dress(decode(t, "11111\n1ND01\n11111\n", game), cub, game, nil)
	level, files, err := fit.ForFirstSave(load.NewCache(), export.Source{Level: level, Root: game.Root}, game, path)
	must(t, err)
	must(t, export.WriteFiles(append(files, export.File{Path: path, Data: export.Encode(level)})))
	m, err := load.NewCache().Map(load.Request{Path: path})
	must(t, err)
	if scene := m.Level.Scene(); len(m.Verdict.Problems) > 0 || scene["NO"] != "art/cubber_stone.png" || scene["F"] != scene["NO"] || scene["DO"] != "door.png" {
		t.Errorf("%v has the problems %v", scene, m.Verdict.Problems)
	}
}

func TestAFirstSaveReplacesNoFileAndNamesTexturesFromTheRunFolder(t *testing.T) {
	game := newGame(t, "[game]\nrun_folder = 'bonus'\ntexture_format = 'xpm'\ntextures_folder = 'art'\n",
		"bonus/Makefile", "", "art/own.xpm", picture(t, texture.XPM, 64), "art/photo.xpm", "taken", "photo.jpg", picture(t, texture.JPEG, 64)).For(project.BonusPart)
	level := decode(t, walls(filepath.Join(game.Folder(), "art", "own.xpm"))+"\n"+room, game).WithValue("EA", filepath.Join(game.Folder(), "photo.jpg"))
	level, files, err := fit.ForFirstSave(load.NewCache(), export.Source{Level: level}, game, filepath.Join(game.Root, "a.cub"))
	must(t, err)
	if scene := level.Scene(); scene["NO"] != "../art/own.xpm" || scene["EA"] != "../art/photo_2.xpm" || len(files) != 1 {
		t.Errorf("%v, with %d files", scene, len(files))
	}
}

func TestAnyLevelCanBeThePattern(t *testing.T) {
	var game project.Project
	other := decode(t, strings.ReplaceAll("F 1,2,3\n"+walls("w.xpm")+"SP b.xpm 1 2\n\n1111\n1S01\n1111", "\n", "\r\n"), game)
	wantText(t, fit.Like(decode(t, "C 0,0,0\n\n"+room, game), other), strings.ReplaceAll(walls("w.xpm")+"F 1,2,3\n\n111\n1N1\n111", "\n", "\r\n"))
}

func TestAFirstSaveIsSpeltByTheSettingsOrElseTheFolder(t *testing.T) {
	for settings, want := range map[string]string{
		"":                     "111\n1P1",
		"final_newline = true": "111\n1P1\n",
		"line_ends = 'crlf'":   "111\r\n1P1",
	} {
		game := newGame(t, "[game]\n"+settings, "old.ber", "111\n111").For(project.BonusPart)
		wantText(t, fit.Spell(decode(t, "111\n1P1\n", game), game, filepath.Join(game.Root, "new.ber")), want)
	}
}

func TestTheDefaultSizeFitsTheScreen(t *testing.T) {
	for settings, want := range map[string]image.Point{
		"":                          {21, 15},
		"[game]\ntile_size = 64":    {21, 15},
		"[game]\ntile_size = 96":    {19, 11},
		"[game]\ntile_size = 1000":  {5, 5},
		"[sprites]\nwall = 'w.png'": {15, 7},
	} {
		game := newGame(t, settings, "w.png", picture(t, texture.PNG, 128)).For(project.BonusPart)
		if got := fit.Size(model.Ber, game, image.Pt(21, 15)); got != want || fit.Size(model.Cub, game, image.Pt(21, 15)) != image.Pt(21, 15) {
			t.Errorf("%q: got %v, want %v", settings, got, want)
		}
	}
}

func TestARunGetsACopyOnlyIfTheGameCannotLoadTheFile(t *testing.T) {
	const rest = "F 1,2,3\nC 4,5,6\n\n" + room
	for _, c := range []struct {
		name, text string
		copied     bool
	}{
		{"a.cub", walls("odd.xpm") + rest, false},
		{"a.cub", walls("gone.xpm") + rest, false},
		{"a.cub", walls("w.png") + rest, true},
		{"a.cub", walls("w.jpg") + rest, true},
		{"a.cub", walls(export.BuiltinPath("moss")) + rest, true},
		{"a.cub", "\uFEFF" + walls("w.xpm") + rest, true},
		{"a.ber", "11111\r\n1PCE1\r\n11111\r\n", true},
		{"invalid/a.ber", "11111\r\n1PCE1\r\n11111\r\n", false},
	} {
		game := newGame(t, "[game]\ntexture_format = 'xpm'\nline_ends = 'lf'", c.name, c.text, "manifest.json", "{}", "odd.xpm", picture(t, texture.XPM, 50),
			"w.xpm", picture(t, texture.XPM, 64), "w.png", picture(t, texture.PNG, 64), "w.jpg", picture(t, texture.JPEG, 50)).For(project.BonusPart)
		before, _ := os.ReadDir(game.Root)
		saved, cache := filepath.Join(game.Root, c.name), load.NewCache()
		file, err := fit.ForRun(t.Context(), cache, export.Source{Level: decode(t, c.text, game), Root: game.Root}, c.name, saved, game, t.TempDir())
		must(t, err)
		m, err := cache.Map(load.Request{Path: file, Project: &game})
		must(t, err)
		if after, _ := os.ReadDir(game.Root); len(after) != len(before) || (file != saved) != c.copied || c.copied && len(m.Verdict.Problems) > 0 {
			t.Errorf("%q runs as %s, with the problems %v", c.text, file, m.Verdict.Problems)
		}
	}
}

func TestAGameThatReadsBitmapsItselfRunsOnThem(t *testing.T) {
	var bitmap bytes.Buffer
	must(t, bmp.Encode(&bitmap, image.NewGray(image.Rect(0, 0, 64, 64))))
	text := walls("w.bmp") + "F 1,2,3\nC 4,5,6\n\n" + room
	for severity, wantCopy := range map[string]bool{"warning": true, "off": false} {
		game := newGame(t, "[game]\ntexture_format = 'xpm'\n[severity]\ntexture-format = '"+severity+"'", "a.cub", text, "w.bmp", bitmap.String()).For(project.BonusPart)
		saved := filepath.Join(game.Root, "a.cub")
		file, err := fit.ForRun(t.Context(), load.NewCache(), export.Source{Level: decode(t, text, game), Root: game.Root}, "a.cub", saved, game, t.TempDir())
		if err != nil || (file != saved) != wantCopy {
			t.Errorf("with texture-format as %s, it runs as %s: %v", severity, file, err)
		}
	}
}

func TestCopiesGoBesideThePatternsWallsUnlessThoseAreOutside(t *testing.T) {
	for north, want := range map[string]string{"./art/walls/w.xpm": filepath.Join("art", "walls"), "../w.xpm": "", "my art/w.xpm": ""} {
		game := newGame(t, "game.pattern = 'a.cub'", "a.cub", walls(north)+"\n"+room).For(project.BonusPart)
		if target, err := fit.Target(game, cub, ""); err != nil || target.TexturesFolder != want {
			t.Errorf("%s gives %q, %v", north, target.TexturesFolder, err)
		}
	}
}
