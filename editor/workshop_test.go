package editor

import (
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"

	"cubber/editor/internal/ui"
	"cubber/export/texture"
)

// openTwoTiles opens a sheet with a dark tile and a red one, and picks both.
func (u *user) openTwoTiles() {
	u.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(u.sheetOfTwoTiles())})
	u.settle()
	u.typeTileSize("4")
	u.wantWords("2 frames")
}

func (u *user) typeTileSize(side string) {
	for _, field := range shown[*ui.Entry](u.Tabs.Front().Content)[:2] {
		field.SetText(side)
	}
	u.settle()
}

// clickSheet clicks in the middle of the sheet.
func (u *user) clickSheet() {
	view := u.Tabs.Front().Focus.(interface {
		fyne.Widget
		desktop.Mouseable
	})
	event := mouse(fyne.NewPos(view.Size().Width/2, view.Size().Height/2), desktop.MouseButtonPrimary)
	view.MouseDown(event)
	view.MouseUp(event)
	u.settle()
}

func (u *user) wantImage(name string, side int, corner color.NRGBA) {
	u.t.Helper()
	got, err := texture.Load(filepath.Join(u.folder, name))
	if err != nil {
		u.t.Fatal(name, err)
	}
	if got.Image.Rect.Dx() != side || got.Image.NRGBAAt(side-1, side-1) != corner {
		u.t.Errorf("%s is %v, and ends with %v", name, got.Image.Rect, got.Image.NRGBAAt(side-1, side-1))
	}
}

var darkTile, redTile = color.NRGBA{0, 9, 0, 0xff}, color.NRGBA{200, 9, 0, 0xff}

func TestCuttingASpriteSheetIntoFiles(t *testing.T) {
	u := newUser(t)
	u.openTwoTiles()
	u.typeTileSize("9")
	u.wantWords("does not fit")
	u.typeTileSize("4")
	u.answers <- filepath.Join(u.folder, "tile")
	u.tap("Save as files…")
	u.wantImage("tile_01.xpm", 64, darkTile)
	u.wantImage("tile_02.xpm", 64, redTile)
}

func TestTilesBecomeTheGamesPlayerAndTheOldOneComesBack(t *testing.T) {
	u := newUser(t)
	const old = "/* XPM */\nstatic char *x[] = {\n\"2 2 1 1\",\n\"a c #0000FF\",\n\"aa\",\n\"aa\"\n};\n"
	first := u.file("img/a.xpm", old)
	u.file("img/b.xpm", old)
	settings := u.file("cubber.toml", "version = 1\n[sprites]\nplayer = [\"img/a.xpm\", \"img/b.xpm\"]\n")
	u.openText("a.ber", validBer)
	u.openTwoTiles()
	u.tap("Player")
	u.tap("Cancel")
	if u.read(first) != old {
		t.Fatal("a file was replaced without consent")
	}
	u.tap("Player")
	u.tap("Replace 2 files")
	u.wantImage("img/a.xpm", 2, darkTile)
	u.wantImage("img/b.xpm", 2, redTile)

	u.tap("Collectible")
	u.tap("Write 2 files")
	if text := u.read(settings); !strings.Contains(text, "textures/collectible_02.xpm") || !strings.Contains(text, "img/b.xpm") {
		t.Errorf("cubber.toml has:\n%s", text)
	}
	u.do("workshop.put-back")
	u.tap("Bring back")
	if u.read(first) != old {
		t.Error("the old player is not back")
	}
}

func TestATileBecomesAWallOfACub(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", validCub)
	u.openTwoTiles()
	u.key(fyne.KeyRight)
	u.tap("West wall")
	u.tap("Write 1 file")
	u.wantText(strings.Replace(validCub, "textures/cubber_banner.xpm", "textures/west.xpm", 1))
	u.wantImage("textures/west.xpm", 64, redTile)
}

func (u *user) drawNewTile() {
	u.do("file.new-tile")
	u.tap("Create")
	u.do("tool.fill")
	u.clickSheet()
}

func TestSaveAllSavesLevelsAndSheets(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.place('1', 2, 1)
	u.drawNewTile()
	u.answers <- filepath.Join(u.folder, "tile.png")
	u.do("file.save-all")
	u.waitFor("the sheet to be saved", func() bool { return !u.workshop.HasUnsaved() })
	if _, err := texture.Load(filepath.Join(u.folder, "tile.png")); err != nil || len(u.Workspace.Modified()) > 0 {
		t.Errorf("%d levels are not saved, and the sheet: %v", len(u.Workspace.Modified()), err)
	}
}

func TestUndoInASheetLeavesTheLevelAlone(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	u.place('1', 2, 1)
	edited := u.text()
	u.drawNewTile()
	u.wantWords("1 frame")
	u.do("edit.undo")
	u.wantWords("The picked tiles are empty")
	u.do("edit.redo")
	u.wantWords("1 frame")
	u.wantText(edited)
}

func TestUnsavedPixelsAreAskedAboutAndSurviveAKill(t *testing.T) {
	settings := t.TempDir()
	first := newUserIn(t, settings)
	first.drawNewTile()
	for _, do := range []func(){func() { first.do("file.close") }, func() { first.do("file.quit") }} {
		do()
		first.wantWords("Save new_tile.png?")
		first.tap("Cancel")
	}
	first.stop()

	second := newUserIn(t, settings)
	second.tap("Restore")
	second.do("file.close")
	second.answers <- filepath.Join(second.folder, "mine")
	second.tap("Save")
	second.wantImage("mine.png", 16, color.NRGBA{0x22, 0x20, 0x34, 0xff})
	if len(second.Tabs.All()) != 0 {
		t.Error("the saved sheet is still open")
	}
	second.stop()
	if left, _ := os.ReadDir(filepath.Join(settings, "recovery-sheets")); len(left) != 0 {
		t.Errorf("saved pixels have left %v", left)
	}
}
