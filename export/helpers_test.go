package export_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

const (
	header   = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 1,2,3\nC 4,5,6\n\n"
	cleanCub = header + "  111111\n111000N1\n10001111\n11111\n"
	cleanBer = "111111\n1P0C01\n1010E1\n111111\n"
)

var (
	ber     = export.Kind{Format: model.Ber}
	cub     = export.Kind{Format: model.Cub}
	cub2020 = export.Kind{Format: model.Cub, Is2020: true}
	kinds   = []export.Kind{ber, cub, cub2020}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}

func decode(t testing.TB, format model.Format, text string) *model.Level {
	t.Helper()
	level, err := export.Decode([]byte(text), format)
	must(t, err)
	return level
}

func encode(level *model.Level) string { return string(export.Encode(level)) }

// cells spells the map alone, without the outer rows of void.
func cells(level *model.Level) string {
	var text []byte
	for _, row := range level.Rows {
		text = append(model.AppendTiles(text, row.Tiles), '\n')
	}
	return strings.Trim(string(text), "\n")
}

func codes(problems []model.Problem) string {
	var names []string
	for _, p := range problems {
		names = append(names, string(p.Code))
	}
	return strings.Join(names, " ")
}

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, data, 0o666))
}

// picture is a file of one opaque grey.
func picture(t *testing.T, format texture.Format, width, height int, grey uint8) []byte {
	t.Helper()
	img := image.NewGray(image.Rect(0, 0, width, height))
	for i := range img.Pix {
		img.Pix[i] = grey
	}
	var data bytes.Buffer
	must(t, texture.Encode(&data, img, format))
	return data.Bytes()
}

// game returns a folder with the four textures that header names.
func game(t *testing.T, side int) string {
	root := filepath.Join(t.TempDir(), "mon jeu é 게임")
	for i, name := range []string{"n.xpm", "s.xpm", "w.xpm", "e.xpm"} {
		put(t, filepath.Join(root, name), picture(t, texture.XPM, side, side, uint8(i)))
	}
	return root
}
