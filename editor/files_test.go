package editor

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"cubber/assets"
	"cubber/export"
	"cubber/export/texture"
	"cubber/model"
)

func (u *user) wantStrictlyValid(path, root string) *model.Level {
	u.t.Helper()
	level, err := export.Open(path)
	if err != nil {
		u.t.Fatal(err)
	}
	if verdict := export.Check(level, export.Surroundings{Path: path, Textures: export.TexturesOf(level, root)}); len(verdict.Problems) > 0 {
		u.t.Fatalf("%s: %v", path, verdict.Problems)
	}
	return level
}

func TestExportShowsTheChangesThenWritesForTheGamesFolder(t *testing.T) {
	u := newUser(t)
	u.file("jeu é 게임/Makefile", "")
	source := u.openText("jeu é 게임/maps/a.ber", validBer)
	u.place('1', 1, 2)
	root := filepath.Dir(filepath.Dir(source))

	u.do("file.export")
	u.tap("cub3D (.cub)")
	u.wantWords("The exit becomes floor")
	u.answers <- filepath.Join(root, "maps", "b")
	u.tap("Choose…")
	u.wantWords("textures/cubber_stone.xpm")
	if _, err := os.Stat(filepath.Join(root, "textures")); err == nil {
		t.Fatal("something was written before the user agreed")
	}
	u.tap("Export")
	u.wantStrictlyValid(filepath.Join(root, "maps", "b.cub"), root)
	if u.Doc().Path != source || !u.Doc().Edits.Modified() || u.Doc().Level().Format != model.Ber {
		t.Error("the export changed the open level")
	}
}

func TestExportOfAnInvalidLevelShowsItsErrorsFirst(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "111\n1P1\n111\n")
	out := filepath.Join(u.folder, "out.ber")
	u.do("file.export")
	u.fill(out)
	u.key(fyne.KeyReturn) // before the plan has come back
	u.wantWords("no exit")
	if _, err := os.Stat(out); err == nil {
		t.Fatal("it was written before its errors were seen")
	}
	u.tap("Export with errors")
	if got := u.read(out); got != "111\n1P1\n111\n" {
		t.Errorf("exported %q", got)
	}
}

func TestExportAsksBeforeReplacingADifferentTexture(t *testing.T) {
	u := newUser(t)
	theirs := u.file("textures/cubber_stone.xpm", "their own")
	u.file("Makefile", "")
	u.do("file.export")
	u.fill(filepath.Join(u.folder, "a.cub"))
	u.tap("Export")
	u.tap("Keep both textures")
	u.wantStrictlyValid(filepath.Join(u.folder, "a.cub"), u.folder)
	if u.read(theirs) != "their own" {
		t.Error("their texture was replaced")
	}
}

func TestClosingWithChangesAsks(t *testing.T) {
	u := newUser(t)
	path := u.openText("a.ber", strings.ReplaceAll(validBer, "\n", "\r\n"))
	u.place('1', 1, 2)
	u.do("file.close")
	u.tap("Cancel")
	if u.Doc().Path != path {
		t.Fatal("Cancel closed the level")
	}
	u.do("file.close")
	u.tap("Save")
	if got := u.read(path); got != "1111111\r\n1P0C0E1\r\n1100001\r\n1111111\r\n" || u.isOpen(path) {
		t.Errorf("saved %q", got)
	}
}

func TestAnOutsideChangeAsksOnlyIfThereAreEdits(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", validBer)
	second, third := strings.Replace(validBer, "0C0", "CCC", 1), strings.Replace(validBer, "0C0", "C0C", 1)
	u.file("a.ber", second)
	u.waitFor("the reload", func() bool { return u.text() == second })

	u.place('1', 1, 2)
	mine := u.text()
	u.file("a.ber", third)
	u.tap("Load the new version")
	u.wantText(third)
	u.do("edit.undo")
	u.wantText(mine)
}

func TestTabsAndUnsavedWorkComeBack(t *testing.T) {
	settings := t.TempDir()
	first := newUserIn(t, settings)
	saved := first.openText("saved.ber", validBer)
	first.openText("edited.ber", validBer)
	first.place('1', 1, 2)
	first.stop() // This is what SIGTERM does, with no questions asked.

	second := newUserIn(t, settings)
	second.tap("Restore")
	second.wantText(first.text())
	if len(second.Workspace.Documents()) != 2 || second.Workspace.Documents()[0].Path != saved || second.window.Title() != "edited.ber • — Cubber" {
		t.Errorf("%d tabs under the title %q", len(second.Workspace.Documents()), second.window.Title())
	}
	second.do("file.quit")
	second.tap("Don't save")
	second.stop()
	if third := newUserIn(t, settings); third.Dialogs.Top() != nil {
		t.Errorf("work that was given up is offered: %s", third.Dialogs.Top().Title)
	}
}

func TestWhatCannotBeOpenedSaysWhy(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", strings.Repeat("\x00\x01", 3)+strings.Repeat("\x02", 99))
	u.wantWords("not a text file")
	u.key(fyne.KeyReturn)
	u.Workspace.Open(t.TempDir())
	u.wantWords("no maps yet")
}

func (u *user) sheetOfTwoTiles() string {
	img := image.NewNRGBA(image.Rect(0, 0, 8, 4))
	for i := range 32 {
		img.Set(i%8, i/8, model.Colour{R: uint8(i % 8 / 4 * 200), G: 9})
	}
	var data strings.Builder
	if err := texture.Encode(&data, img, texture.PNG); err != nil {
		u.t.Fatal(err)
	}
	return u.file("art/sheet.png", data.String())
}

func TestAnImageDroppedOnAFieldBecomesItsTexture(t *testing.T) {
	u := newUser(t)
	u.openText("a.cub", validCub)
	u.do("panel.scene")
	field := u.app.Driver().AbsolutePositionForObject(u.scene.Field(model.WestTexture))
	u.dropped(field.AddXY(5, 5), []fyne.URI{storage.NewFileURI(u.sheetOfTwoTiles())})
	u.wantText(strings.Replace(validCub, "textures/cubber_banner.xpm", "art/sheet.png", 1))
	u.wantWords("8×4")
}

func TestSaveAsIntoAnotherGameOffersToBringTheTextures(t *testing.T) {
	u := newUser(t)
	art := u.sheetOfTwoTiles()
	text := strings.Replace(validCub, "textures/cubber_banner.xpm", "art/sheet.png", 1)
	u.openText("a.cub", text)
	other := t.TempDir()
	u.answers <- filepath.Join(other, "b.cub")
	u.do("file.save-as")
	u.tap("Copy them there")
	if u.read(filepath.Join(other, "b.cub")) != text || u.read(filepath.Join(other, "art", "sheet.png")) != u.read(art) {
		t.Error("the map or its texture differs")
	}
	u.wantFailing()
}

func TestAFirstSaveStaysInAGameThatHasNoMakefileYet(t *testing.T) {
	u := newUser(t)
	art := u.file("textures/north.png", string(assets.AppIcon()))
	u.file("maps/old.ber", validBer)
	u.Workspace.Open(u.folder)
	u.settle()
	u.do("file.new")
	u.tap("cub3D (.cub)")
	u.tap("Create")
	u.waitForNoDialog()
	u.scene.UseTexture(model.NorthTexture, art)
	u.answers <- filepath.Join(u.folder, "maps", "new.cub")
	u.do("file.save")
	u.Workspace.CheckDisk()
	u.settle()
	if _, err := os.Stat(filepath.Join(u.folder, "maps", "textures")); err == nil || u.Doc().Root != u.folder {
		t.Errorf("the textures are looked for in %s", u.Doc().Root)
	}
}

func TestAnExportOverItsOwnFileLeavesTheTabClean(t *testing.T) {
	u := newUser(t)
	path := u.openText("a.ber", validBer)
	u.place('1', 1, 2)
	u.do("file.export")
	u.fill(path)
	u.tap("No")
	u.tap("Export")
	u.tap("Close")
	if want := "1111111\n1P0C0E1\n1100001\n1111111"; u.read(path) != want || u.text() != want {
		t.Errorf("the file has %q, and the tab %q", u.read(path), u.text())
	}
	if u.Doc().Edits.Modified() || u.Asking() || u.says("Another program") {
		t.Error("the editor takes its own write for another program's")
	}
}

func TestAFileDialogStartsWhereTheLastOfItsKindEnded(t *testing.T) {
	settings := t.TempDir()
	first := newUserIn(t, settings)
	image := first.sheetOfTwoTiles()
	first.answers <- image
	first.do("file.texture")
	first.stop()

	second := newUserIn(t, settings)
	second.openText("a.cub", validCub)
	second.do("file.texture")
	if got := <-second.requests; got.Folder != filepath.Dir(image) {
		t.Errorf("the dialog for images starts in %s", got.Folder)
	}
	second.do("file.open")
	if got := <-second.requests; got.Folder != second.folder {
		t.Errorf("the dialog for levels starts in %s", got.Folder)
	}
}

func TestTheActiveTabStaysInSightWhenTheWindowShrinks(t *testing.T) {
	u := newUser(t)
	for i := range 7 {
		u.openText(fmt.Sprintf("level%d.ber", i), validBer)
	}
	u.window.Resize(fyne.NewSize(900, 600))
	driver, tab := u.app.Driver(), u.button("level6.ber")
	left := driver.AbsolutePositionForObject(tab).X - driver.AbsolutePositionForObject(u.tabs.Strip).X
	if left < 0 || left+tab.Size().Width > u.tabs.Strip.Size().Width {
		t.Errorf("the tab starts at %v in a strip of %v", left, u.tabs.Strip.Size().Width)
	}
}
