//go:build unix

package editor

import (
	"path/filepath"
	"strings"
	"testing"

	"cubber/editor/internal/feature/artsets"
	"cubber/editor/internal/ui"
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

func TestASetReachesTheGameOnlyWhenAsked(t *testing.T) {
	u := newUser(t)
	u.openGame()
	wall, art := filepath.Join(u.folder, "art", "wall.xpm"), u.Doc().Art()

	u.tapSet(2)
	u.waitFor("the set's pictures", func() bool { return u.Doc().Art() != art })
	u.tap("Write into my game…")
	u.settle()
	u.wantWords("art/player.xpm")
	if u.read(wall) != dotXPM {
		t.Fatal("the wall was replaced before the answer")
	}
	u.tap("Replace")
	u.settle()
	if u.read(wall) == dotXPM || u.read(filepath.Join(u.folder, "art", "other.xpm")) != dotXPM {
		t.Fatal("the wrong images were replaced")
	}

	u.do(artsets.Choose)
	u.settle()
	u.tap("Bring back my images…")
	u.settle()
	u.tap("Replace")
	u.settle()
	if u.read(wall) != dotXPM {
		t.Error("the wall has not come back")
	}
}
