package export_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

func TestRefusalsNameTheLimitBeforeTakingTheMemory(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"one long row over many short ones", strings.Repeat("1", 60_000) + strings.Repeat("\n1", 60_000), "16,777,216"},
		{"too wide", strings.Repeat("1", export.MaxFileSize), "65,535 a side"},
		{"too wide, in words", "111\nx" + strings.Repeat(" a", export.MaxFileSize/2-8), "65,535 a side"},
		{"too high", strings.Repeat("1\n", 65_536), "65,535 a side"},
		{"only newlines", strings.Repeat("\n", export.MaxFileSize), "65,535 other lines"},
		{"too many bytes", strings.Repeat("1", export.MaxFileSize+1), "32 MiB"},
		{"a picture", string(picture(t, texture.PNG, 8, 8, 0)), "not a text file"},
		{"half a UTF-16 character", "\xFF\xFE1\x001", "UTF-16"},
	} {
		data := []byte(c.text)
		for _, format := range []model.Format{model.Ber, model.Cub} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := export.Decode(data, format)
			runtime.ReadMemStats(&after)
			wantError(t, err, c.want)
			if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; taken > 100 {
				t.Errorf("%s takes %d MiB", c.name, taken)
			}
		}
	}
}

func TestMapsAtTheLimitsOpen(t *testing.T) {
	level := decode(t, model.Cub, header+strings.Repeat("1", model.MaxSide)+"\n1N1"+strings.Repeat("\n111", 254))
	if level.Width != model.MaxSide || level.Height() != 256 || !model.Validate(level).Valid() {
		t.Errorf("the ragged map is %d×%d, with [%s]", level.Width, level.Height(), codes(model.Validate(level).Problems))
	}
	if level := decode(t, model.Ber, strings.Repeat("1\n", model.MaxSide)); level.Height() != model.MaxSide {
		t.Errorf("the tall map has %d rows", level.Height())
	}
}

func TestOpenRefusesWhatIsNoMapFile(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "huge.ber")
	put(t, huge, nil)
	must(t, os.Truncate(huge, export.MaxFileSize+1))
	for path, want := range map[string]string{folder: "a folder", huge: "32 MiB", filepath.Join(folder, "none.ber"): "none.ber"} {
		_, err := export.Open(path)
		wantError(t, err, want)
	}
}

func TestAWronglyNamedFileIsReadByItsContent(t *testing.T) {
	for _, c := range []struct {
		name, text string
		format     model.Format
	}{{"a.txt", cleanCub, model.Cub}, {"a.cub.txt", cleanBer, model.Ber}, {"a.BER", cleanBer, model.Ber}, {"cub", cleanCub, model.Cub}} {
		level, err := export.DecodeNamed([]byte(c.text), c.name)
		must(t, err)
		if got := codes(export.Check(level, export.Surroundings{Path: c.name}).Problems); level.Format != c.format || got != "extension" {
			t.Errorf("%s is a %s with [%s]", c.name, level.Format, got)
		}
	}
}
