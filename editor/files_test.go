package editor

import (
	"context"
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

	u.do("Export")
	u.tap("cub3D (.cub)")
	u.wantWords("The exit becomes floor")
	u.answers <- filepath.Join(root, "maps", "b")
	u.tap("Choose the file…")
	u.wantWords("textures/cubber_stone.xpm")
	if _, err := os.Stat(filepath.Join(root, "textures")); err == nil {
		t.Fatal("something was written before the user agreed")
	}
	u.tap("Export")
	u.wantStrictlyValid(filepath.Join(root, "maps", "b.cub"), root)
	if u.tab.Path != source || !u.tab.Doc.Modified() || u.tab.Doc.Level().Format != model.Ber {
		t.Error("the export changed the open level")
	}
}

func TestExportOfAnInvalidLevelShowsItsErrorsFirst(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", "111\n1P1\n111\n")
	out := filepath.Join(u.folder, "out.ber")
	u.do("Export")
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
	u.do("Export")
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
	u.do("Close")
	u.tap("Cancel")
	if u.tab.Path != path {
		t.Fatal("Cancel closed the level")
	}
	u.do("Close")
	u.tap("Save")
	if got := u.read(path); got != "1111111\r\n1P0C0E1\r\n1100001\r\n1111111\r\n" || u.tabOf(path) != nil {
		t.Errorf("saved %q", got)
	}
}

func TestAFailedSaveOffersSaveAs(t *testing.T) {
	u := newUser(t)
	path := u.openText("gone/a.ber", validBer)
	u.place('1', 1, 2)
	if err := os.RemoveAll(filepath.Dir(path)); err != nil {
		t.Fatal(err)
	}
	u.do("Close")
	u.tap("Save")
	u.wantWords("a.ber is not saved")
	if u.tab.Path != path || !u.tab.Doc.Modified() {
		t.Fatal("the level was closed, or counts as saved")
	}
	want := u.text()
	u.answers <- filepath.Join(u.folder, "b")
	u.tap("Save as…")
	if got := u.read(filepath.Join(u.folder, "b.ber")); got != want {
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
	u.tap("Reload it")
	u.wantText(third)
	u.do("Undo")
	u.wantText(mine)
}

func TestTabsAndUnsavedWorkComeBack(t *testing.T) {
	settings := t.TempDir()
	first := newUserIn(t, settings)
	saved := first.openText("saved.ber", validBer)
	first.openText("edited.ber", validBer)
	first.place('1', 1, 2)
	first.shutDown() // as after SIGTERM, with no questions asked

	second := newUserIn(t, settings)
	second.tap("Restore")
	second.wantText(first.text())
	if len(second.tabs) != 2 || second.tabs[0].Path != saved || second.window.Title() != "edited.ber • — Cubber" {
		t.Errorf("%d tabs under the title %q", len(second.tabs), second.window.Title())
	}
	second.do("Quit")
	second.tap("Don't save")
	second.shutDown()
	if third := newUserIn(t, settings); third.dialogs.Top() != nil {
		t.Errorf("work that was given up is offered: %s", third.dialogs.Top().Title)
	}
}

func TestWhatCannotBeOpenedSaysWhy(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", strings.Repeat("\x00\x01", 3)+strings.Repeat("\x02", 99))
	u.wantWords("not a text file")
	u.key(fyne.KeyReturn)
	u.open(t.TempDir())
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
	u.do("Scene panel")
	field := u.app.Driver().AbsolutePositionForObject(u.scene.Field(model.WestTexture))
	u.dropped(field.AddXY(5, 5), []fyne.URI{storage.NewFileURI(u.sheetOfTwoTiles())})
	u.wantText(strings.Replace(validCub, "textures/cubber_banner.xpm", "art/sheet.png", 1))
	u.wantWords("8×4")
}

func TestCuttingASpriteSheet(t *testing.T) {
	u := newUser(t)
	u.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(u.sheetOfTwoTiles())})
	u.settle()
	u.fill("3", "4")
	u.wantWords("3×4")
	u.fill("4", "4")
	u.wantWords("2 tiles")
	u.answers <- filepath.Join(u.folder, "tile")
	u.tap("Save all tiles…")
	for name, red := range map[string]uint8{"tile_01.xpm": 0, "tile_02.xpm": 200} {
		tile, err := texture.Load(filepath.Join(u.folder, name))
		if err != nil {
			t.Fatal(err)
		}
		if tile.Image.Rect.Dx() != 64 || tile.Image.NRGBAAt(63, 63).R != red || tile.Image.NRGBAAt(0, 0).R != red {
			t.Errorf("%s is %v, and starts with %v", name, tile.Image.Rect, tile.Image.NRGBAAt(0, 0))
		}
	}
}

func TestSaveAsIntoAnotherGameOffersToBringTheTextures(t *testing.T) {
	u := newUser(t)
	art := u.sheetOfTwoTiles()
	text := strings.Replace(validCub, "textures/cubber_banner.xpm", "art/sheet.png", 1)
	u.openText("a.cub", text)
	other := t.TempDir()
	u.answers <- filepath.Join(other, "b.cub")
	u.do("Save as")
	u.tap("Copy them there")
	if u.read(filepath.Join(other, "b.cub")) != text || u.read(filepath.Join(other, "art", "sheet.png")) != u.read(art) {
		t.Error("the map or its texture differs")
	}
	u.wantFailing()
}

func TestASaveRightAfterSaveAsGoesToTheNewFile(t *testing.T) {
	u := newUser(t)
	old := u.openText("a.ber", validBer)
	u.place('1', 1, 2)
	u.answers <- filepath.Join(u.folder, "b.ber")
	u.run(u.commands.Find("Save as"))
	u.waitFor("the write to begin", func() bool { return u.jobs.Busy() })
	u.do("Save")
	if u.read(old) != validBer || u.tab.Name != "b.ber" {
		t.Errorf("the tab is %s, and the old file is\n%s", u.tab.Name, u.read(old))
	}
}

func TestAFirstSaveStaysInAGameThatHasNoMakefileYet(t *testing.T) {
	u := newUser(t)
	art := u.file("textures/north.png", string(assets.AppIcon()))
	u.file("maps/old.ber", validBer)
	u.open(u.folder)
	u.settle()
	u.do("New")
	u.tap("cub3D (.cub)")
	u.tap("Create")
	u.waitForNoDialog()
	u.useTexture(model.NorthTexture, art)
	u.answers <- filepath.Join(u.folder, "maps", "new.cub")
	u.do("Save")
	u.checkDisk()
	u.settle()
	if _, err := os.Stat(filepath.Join(u.folder, "maps", "textures")); err == nil || u.tab.Project.Root != u.folder {
		t.Errorf("the textures are looked for in %s", u.tab.Project.Root)
	}
}

func TestClosingWaitsForASaveThatIsUnderWay(t *testing.T) {
	u := newUser(t)
	path := u.openText("a.ber", validBer)
	u.place('1', 1, 2)
	save, written := u.tab.BeginSave(path, false), make(chan struct{})
	u.jobs.RunToEnd("Saving", func(context.Context) func() {
		<-written
		save.Write()
		return func() { u.tab.EndSave(save) }
	})
	u.tab.Doc.Undo()
	u.closeTab(u.tab)
	close(written)
	u.wantWords("Save a.ber?")
}

func TestQuittingCanGiveUpAllChangesAtOnce(t *testing.T) {
	u := newUser(t)
	closed := false
	u.window.SetOnClosed(func() { closed = true })
	for _, name := range []string{"a.ber", "b.ber", "c.ber"} {
		u.openText(name, validBer)
		u.place('1', 1, 2)
	}
	u.quit()
	if u.tap("Don't save any"); !closed || u.read(u.tab.Path) != validBer {
		t.Errorf("closed: %v", closed)
	}
}

func TestSaveAllSavesNamedLevelsBeforeItAsksForAName(t *testing.T) {
	u := newUser(t)
	u.place('1', 1, 2)
	u.place('0', 2, 2)
	untitled, want := u.tab, map[string]string{}
	for _, name := range []string{"a.ber", "b.ber"} {
		path := u.openText(name, validBer)
		u.place('1', 1, 2)
		want[path] = "1111111\n1P0C0E1\n1100001\n1111111\n"
	}
	u.do("Save all") // whose file dialog is cancelled
	for path, text := range want {
		if got := u.read(path); got != text {
			t.Errorf("%s holds %q", path, got)
		}
	}
	if u.tab != untitled || !untitled.Doc.Modified() {
		t.Fatal("the untitled level is not in front, or counts as saved")
	}
	path := filepath.Join(u.folder, "c.ber")
	u.answers <- path
	if u.do("Save all"); u.read(path) != u.text() || u.commands.Find("Save all").Available() {
		t.Error("something is still unsaved")
	}
}
