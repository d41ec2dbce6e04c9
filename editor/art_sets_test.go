//go:build unix

package editor

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/canvas"

	"cubber/editor/internal/feature/artsets"
	"cubber/editor/internal/ui"
	"cubber/internal/artset"
	"cubber/model"
)

// tapSet opens the chooser and clicks one of its pictures.
func (u *user) tapSet(index int) {
	u.do(artsets.Choose)
	u.settle()
	shown[*ui.Button](u.front())[index].Tapped(nil)
	u.settle()
}

func TestASetDressesACubInOneUndoStep(t *testing.T) {
	u := newUser(t)
	u.Workspace.OpenSample(model.Cub, false)
	u.settle()
	before := u.text()
	u.tapSet(1)
	u.tap("Close")
	if !strings.Contains(u.text(), "cubber_sunflower.xpm") {
		t.Fatalf("got\n%s", u.text())
	}
	u.Doc().Edits.Undo()
	u.wantText(before)
}

func TestClosingATabTellsOfItsSet(t *testing.T) {
	u := newUser(t)
	u.openGame()
	name := u.Doc().Name
	u.tapSet(1)
	u.tap("Close")
	u.Workspace.Close(u.Doc())
	u.settle()
	u.wantWords("Only the tab of " + name + " showed the set Meadow.")
}

// drawn returns the pixels of the first picture in the dialog.
func (u *user) drawn() []uint8 {
	return slices.Clone(shown[*canvas.Raster](u.front())[0].Generator(120, 80).(*image.RGBA).Pix)
}

func TestTheChooserShowsTheLevelInEachSet(t *testing.T) {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		u := newUser(t)
		u.Workspace.OpenSample(format, false)
		u.settle()
		u.tapSet(1)
		meadow := u.drawn()
		shown[*ui.Button](u.front())[2].Tapped(nil)
		u.settle()
		if slices.Equal(u.drawn(), meadow) {
			t.Errorf("a %v looks the same in two sets", format)
		}
	}
}

func TestANewLevelIsNotPreviewedInTheLookOfTheOpenOne(t *testing.T) {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		u := newUser(t)
		u.Workspace.OpenSample(format, false)
		u.settle()
		u.do("file.new")
		plain := u.drawn()
		u.tap("Cancel")
		u.tapSet(1)
		u.tap("Close")
		u.do("file.new")
		if !slices.Equal(u.drawn(), plain) {
			t.Errorf("a new %v is shown in a set that it does not get", format)
		}
	}
}

// moveImage clicks one of the game's images in the rows of a set, and then Move here in the row of a kind.
func (u *user) moveImage(name, kind string) {
	var moves []*ui.Button
	for _, button := range shown[*ui.Button](u.front()) {
		if button.Props().Label == "Move here" {
			moves = append(moves, button)
		} else if button.OnHover != nil {
			button.OnHover(true)
			if u.says("This is " + name) {
				button.Tapped(nil)
			}
		}
	}
	moves[slices.IndexFunc(artset.Kinds(), func(k artset.Kind) bool { return k.Name == kind })].Tapped(nil)
}

func TestAnImageThatIsMovedToKeepMineStays(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.tapSet(2)
	u.tap("Write into my game…")
	u.settle()
	u.moveImage("art/floor.xpm", "Keep mine")
	u.tap("Replace 2 images")
	u.settle()
	if u.read(filepath.Join(u.folder, "art", "floor.xpm")) != dotXPM || u.read(filepath.Join(u.folder, "art", "wall.xpm")) == dotXPM {
		t.Error("the wrong images were replaced")
	}
}

func TestAMovedImageIsDrawnAsWhatItShows(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.tapSet(2)
	u.tap("Write into my game…")
	u.settle()
	u.moveImage("art/floor.xpm", "Wall")
	u.moveImage("art/wall.xpm", "Floor")
	u.tap("Replace 3 images")
	u.settle()
	if sprites := u.Doc().Game().Sprites; sprites["wall"] != "art/floor.xpm" || sprites["floor"] != "art/wall.xpm" || sprites["player"] != "art/player.xpm" {
		t.Errorf("the sprites are %v", sprites)
	}
}

func TestASetReachesTheGameOnlyWhenAsked(t *testing.T) {
	u := newUser(t)
	u.openGame()
	wall, art := filepath.Join(u.folder, "art", "wall.xpm"), u.Doc().Art()

	u.tapSet(2)
	u.waitFor("the set's pictures", func() bool { return u.Doc().Art() != art })
	u.tap("Write into my game…")
	u.settle()
	if u.read(wall) != dotXPM {
		t.Fatal("the wall was replaced before the answer")
	}
	u.tap("Replace 3 images")
	u.settle()
	if u.read(wall) == dotXPM || u.read(filepath.Join(u.folder, "art", "other.xpm")) != dotXPM {
		t.Fatal("the wrong images were replaced")
	}

	u.do(artsets.Choose)
	u.settle()
	u.tap("Bring back my images…")
	u.settle()
	u.wantWords("art/player.xpm")
	u.tap("Bring back")
	u.settle()
	if u.read(wall) != dotXPM {
		t.Error("the wall has not come back")
	}
}
