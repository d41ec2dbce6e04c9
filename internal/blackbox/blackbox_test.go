package blackbox_test

import (
	"bytes"
	"errors"
	"image/color"
	"os"
	"path/filepath"
	"testing"

	"cubber/export"
	"cubber/export/project"
	"cubber/export/texture"
	"cubber/internal/blackbox"
)

func write(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestTheFloorIsNotScaledToASmallerSprite(t *testing.T) {
	game := project.Project{Root: t.TempDir()}
	write(t, filepath.Join(game.Root, "floor.xpm"), `/* XPM */ "4 1 3 1", "r c #FF0000", "g c #00FF00", "b c #0000FF", "rgbb"`)
	write(t, filepath.Join(game.Root, "coin.xpm"), `/* XPM */ "2 1 2 1", "y c #FFFF00", ". c None", "y."`)
	if _, err := blackbox.Fix([]string{"coin.xpm"}, game); !errors.Is(err, blackbox.ErrNoFloor) {
		t.Errorf("without a floor the error is %v", err)
	}
	game.Sprites = map[string]string{"floor": "floor.xpm"}
	files, err := blackbox.Fix([]string{"coin.xpm"}, game)
	if err != nil {
		t.Fatal(err)
	}
	fixed, err := texture.Decode(bytes.NewReader(files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	if own, filled := fixed.Image.NRGBAAt(0, 0), fixed.Image.NRGBAAt(1, 0); own != (color.NRGBA{255, 255, 0, 255}) || filled != (color.NRGBA{0, 255, 0, 255}) {
		t.Errorf("the pixels are %v and %v", own, filled)
	}
}

func TestACopyNeverReplacesAnOlderOne(t *testing.T) {
	sprite := filepath.Join(t.TempDir(), "coin.xpm")
	write(t, sprite, "second")
	write(t, sprite+".old", "first")
	copies, err := blackbox.Copies([]export.File{{Path: sprite}})
	if err != nil || copies[0].Path != sprite+".2.old" || string(copies[0].Data) != "second" {
		t.Errorf("the copies are %q, %v", copies, err)
	}
}
