package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/model"
)

const onePixel = "/* XPM */\nstatic char *p[] = {\n\"1 1 1 1\",\n\"a c #102030\",\n\"a\"\n};\n"

// openGallery clicks the picture in front of a field.
func (u *user) openGallery(field *ui.Entry) {
	u.t.Helper()
	objects := shown[fyne.CanvasObject](u.front())
	for _, object := range slices.Backward(objects[:slices.Index(objects, fyne.CanvasObject(field))]) {
		if button, isButton := object.(*ui.Button); isButton && button.Props().Picture != nil {
			button.Tapped(nil)
			if u.says("No image is found") {
				u.t.Error("the gallery gives up before it has looked")
			}
			u.settle()
			return
		}
	}
	u.t.Fatal("the field has no picture")
}

func (u *user) imageNames() (names []string) {
	for _, text := range shown[*ui.Text](u.front()) {
		if strings.HasSuffix(text.Value(), ".xpm") && !strings.Contains(text.Value(), "/") {
			names = append(names, text.Value())
		}
	}
	return names
}

func TestOneTextureGoesToAllWallsInOneUndoStep(t *testing.T) {
	for name, level := range map[string]string{"a.cub": validCub, "a.ber": validBer} {
		u := newUser(t)
		u.file("cubber.toml", "")
		u.file("art/apple.xpm", onePixel)
		u.file("art/brick.xpm", onePixel)
		u.file("minilibx/mlx.h", "")
		u.file("minilibx/wall.xpm", onePixel)
		u.openText("first.cub", validCub)
		u.openText(name, level)
		u.scene.ShowField(model.WestTexture)
		before := u.Doc().Scene()
		u.openGallery(u.scene.Field(model.WestTexture))
		if got := u.imageNames(); !slices.Equal(got, []string{"brick.xpm", "apple.xpm"}) {
			t.Fatalf("the gallery shows %q", got)
		}
		u.key(fyne.KeyDown)
		u.key(fyne.KeyDown)
		u.tap("Use for all four walls")
		for _, d := range model.Directions() {
			if got := u.Doc().Scene()[model.WallTexture(d)]; got != "art/apple.xpm" {
				t.Errorf("%s: the %v wall is %s", name, d, got)
			}
		}
		u.do("edit.undo")
		if after := u.Doc().Scene(); fmt.Sprint(after) != fmt.Sprint(before) {
			t.Errorf("%s: one undo leaves %v", name, after)
		}
	}
}

func TestFramesAreChosenByKeyboardAmongManyImages(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "")
	for i := range 200 {
		u.file(fmt.Sprintf("art/misc%d.xpm", i), onePixel)
	}
	for _, name := range []string{"spin10", "spin2", "spin1"} {
		u.file("art/"+name+".xpm", onePixel)
	}
	u.openText("a.ber", validBer)
	u.do("game.settings")
	u.tap("Sprites")
	field := shown[*ui.Entry](u.front())[3]

	u.openGallery(field)
	if count := len(u.imageNames()); count == 0 || count > 40 {
		t.Errorf("%d images have a cell", count)
	}
	u.fill("spin")
	u.tap("Take all 3 numbered frames")
	u.tap("Use")
	if field.Text != "art/spin1.xpm; art/spin2.xpm; art/spin10.xpm" {
		t.Fatalf("the numbered frames are %s", field.Text)
	}

	u.openGallery(field)
	for _, key := range []fyne.KeyName{fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeyHome, fyne.KeySpace, fyne.KeyReturn} {
		u.key(key)
	}
	if field.Text != "art/spin10.xpm; art/spin1.xpm" {
		t.Fatalf("the frames picked one by one are %s", field.Text)
	}

	u.openGallery(field)
	u.fill("own")
	u.key(fyne.KeyReturn)
	if field.Text != "" {
		t.Errorf("the built-in image is written as %s", field.Text)
	}
}

func TestABlackBoxIsFixedOnlyAfterAsking(t *testing.T) {
	const sprite = "/* XPM */\nstatic char *p[] = {\n\"2 1 2 1\",\n\"a c #FF0000\",\n\". c None\",\n\"a.\"\n};\n"
	u := newUser(t)
	u.file("cubber.toml", "[sprites]\nfloor = \"floor.xpm\"\nplayer = \"hero.xpm\"\n")
	u.file("floor.xpm", onePixel)
	hero := u.file("hero.xpm", sprite)
	u.openText("a.ber", validBer)
	u.do("panel.problems")
	u.wantWords("black box around the sprite hero.xpm")
	u.tap("Lay over the floor…")
	u.tap("Cancel")
	if u.read(hero) != sprite {
		t.Fatal("the sprite has changed")
	}
	u.tap("Lay over the floor…")
	u.tap("Keep copies and replace")
	u.wantWords("No problems.")
	if fixed := u.read(hero); !strings.Contains(fixed, "#102030") || !strings.Contains(fixed, "#FF0000") || u.read(hero+".old") != sprite {
		t.Errorf("the sprite is\n%s", fixed)
	}
}
