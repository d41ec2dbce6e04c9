package texture

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestCorpus(t *testing.T) {
	root := os.Getenv("CUBBER_CORPUS")
	if root == "" {
		t.Skip("CUBBER_CORPUS is not set")
	}
	damaged := map[string]string{
		"death.xpm":    "line 45: the file has 40 rows",
		"minimize.xpm": "line 21: the file has 18 rows",
		"wall_02.xpm":  `line 6: pixel 1 has the key " "`,
		"gigachad.xpm": "line 204: row 1 has 510 characters",
	}
	var decoded, matched int
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if format, _ := FormatOf(path); err != nil || entry.IsDir() || format != XPM && format != XPM42 {
			return err
		}
		t.Run(entry.Name(), func(t *testing.T) {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			file := string(data)
			got := mustDecode(t, file)
			decoded++
			if want, ok := damaged[entry.Name()]; ok {
				wantMessage(t, got.Damage[:min(1, len(got.Damage))], want)
				return
			}
			wantMessage(t, got.Damage, "")
			wantImage(t, mustDecode(t, mustEncode(t, got.Image, got.Format)).Image, asWritten(got.Image, got.Format))
			if got.Format == XPM42 {
				file = xpm42AsXPM(file)
			}
			// ImageMagick refuses some sound files, so it judges only those it reads.
			if theirs, err := readWithImageMagick(t, file, XPM, got.Image.Rect); err == nil {
				wantImage(t, got.Image, theirs)
				matched++
			}
		})
		return nil
	})
	if err != nil || decoded == 0 {
		t.Fatalf("no textures under %s: %v", root, err)
	}
	t.Logf("%d files decoded, %d of them confirmed by ImageMagick", decoded, matched)
}
