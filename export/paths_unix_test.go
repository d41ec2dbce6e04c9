//go:build unix

package export_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubber/export"
	"cubber/export/texture"
)

// The truth is what a game gets when it opens the path from its folder.
func TestATexturePathIsFollowedAsTheSystemDoes(t *testing.T) {
	root := t.TempDir()
	for i, name := range []string{"a.png", "t/cubber_stone.xpm", "far/a.png", "far/b.png", "far/deep/c.png"} {
		must(t, export.WriteFiles([]export.File{{Path: filepath.Join(root, name), Data: picture(t, texture.PNG, i+1, 1, 0)}}))
	}
	must(t, os.Symlink("far/deep", filepath.Join(root, "link")))
	t.Chdir(root)
	for _, path := range strings.Fields(`a.png ./a.png t//../a.png a.png/ a.png/. gone/../a.png a.png/../a.png
		t/cubber_stone.xpm/ gone/../t/cubber_stone.xpm link/c.png link/../a.png link/../b.png link/../t/cubber_stone.xpm`) {
		want, err := texture.Load(path)
		got := export.LoadPictures([]string{path}, root)[path]
		if (got.Content == nil) != (err != nil) || err == nil && got.Image().Bounds() != want.Image.Bounds() {
			t.Errorf("%s leads to %s (%v), but a game gets %v", path, got.File, got.Err, err)
		}
	}
}
