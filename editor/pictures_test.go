package editor

import (
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"
)

func (u *user) readPicture(path string) image.Image {
	u.t.Helper()
	img, err := png.Decode(strings.NewReader(u.read(path)))
	if err != nil {
		u.t.Fatal(err)
	}
	return img
}

func TestAPictureFromAboveHasTheGamesTileSizeAndAsksBeforeItReplaces(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[game]\ntile_size = 48\n")
	u.openText("a.ber", validBer)
	old := u.file("old.png", "old")
	for _, answer := range []string{"Cancel", "Replace"} {
		if u.read(old) != "old" {
			t.Fatal("the file was replaced unasked")
		}
		u.answers <- strings.TrimSuffix(old, ".png")
		u.do("file.picture")
		u.tap("Save…")
		u.tap(answer)
	}
	if size := u.readPicture(old).Bounds().Size(); size != image.Pt(7*48, 4*48) {
		t.Errorf("the picture has %v pixels", size)
	}
}

func TestAPictureOfThe3DViewShowsWhatTheCameraSees(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", strings.NewReplacer("F 1,2,3", "F 0,200,0", "C 4,5,6", "C 200,0,0").Replace(header)+"1111111\n1000001\n1E00001\n1000001\n1111111\n")
	path := filepath.Join(u.folder, "view.png")
	u.answers <- path
	u.do("view3d.walk") // It makes the 3D view the dialog's first choice.
	u.do("file.picture")
	u.tap("Save…")
	img := u.readPicture(path)
	size := img.Bounds().Size()
	ceilingRed, ceilingGreen, _, _ := img.At(size.X/2, 0).RGBA()
	floorRed, floorGreen, _, _ := img.At(size.X/2, size.Y-1).RGBA()
	if size.X != 1920 || ceilingRed <= 2*ceilingGreen || floorGreen <= 2*floorRed {
		t.Errorf("the picture has %v pixels, with %v above and %v below", size, img.At(size.X/2, 0), img.At(size.X/2, size.Y-1))
	}
}
