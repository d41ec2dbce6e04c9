package workspace_test

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"cubber/assets"
	"cubber/editor/internal/workspace"
	"cubber/export"
	"cubber/export/project"
	"cubber/model"
	"cubber/model/edit"
)

func TestALevelTakesThePlaceOfUntouchedSamples(t *testing.T) {
	u := newUser(t)
	u.wantTabs("*sample.ber", "sample.cub")
	a := u.open("a.ber", room)
	u.open("b.ber", room)
	u.Open(a.Path)
	u.settle()
	u.wantTabs("*a.ber", "b.ber")
	u.Close(a)
	u.Close(u.Active())
	u.wantTabs("*sample.ber")
	u.paint(0, 0, '0')
	u.open("a.ber", room)
	u.wantTabs("sample.ber •", "*a.ber")
}

func TestStateThatIsKeptForADocumentGoesWithIt(t *testing.T) {
	u := newUser(t)
	counts := workspace.Track[int](u.Workspace)
	a, b := u.open("a.ber", room), u.open("b.ber", room)
	*counts.Of(a), *counts.Active() = 1, 2
	u.Close(b)
	if *counts.Active() != 1 || *counts.Of(b) != 0 {
		t.Errorf("the counts are %d and %d", *counts.Active(), *counts.Of(b))
	}
}

func TestSavingMakesARemovedFolderAgain(t *testing.T) {
	u := newUser(t)
	doc := u.openAndPaint("gone/deep/a.ber")
	u.must(os.RemoveAll(filepath.Join(u.folder, "gone")))
	u.CheckDisk()
	u.settle()
	u.Save(doc, func() {})
	u.settle()
	u.wantFile("gone/deep/a.ber", painted)
	u.wantTabs("*a.ber")
}

func TestAFailedSaveKeepsTheLevelAndOffersSaveAs(t *testing.T) {
	u := newUser(t)
	doc := u.openAndPaint("a.ber")
	u.must(os.Remove(doc.Path))
	u.must(os.Mkdir(doc.Path, 0o777))
	u.Close(doc)
	u.answer("Save a.ber?", "Save")
	u.wantTabs("*a.ber •")
	u.choice = filepath.Join(u.folder, "b.ber")
	u.answer("a.ber is not saved", "Save as…")
	u.wantFile("b.ber", painted)
	u.wantTabs("*sample.ber")
}

func TestASaveRightAfterSaveAsGoesToTheNewFile(t *testing.T) {
	u := newUser(t)
	doc := u.openAndPaint("a.ber")
	u.choice = filepath.Join(u.folder, "b.ber")
	u.SaveAs(doc, func() {})
	u.Save(doc, func() {})
	u.settle()
	u.wantFile("a.ber", room)
	u.wantTabs("*b.ber")
}

func TestClosingWaitsForASaveThatIsUnderWay(t *testing.T) {
	u := newUser(t)
	doc := u.openAndPaint("a.ber")
	u.Save(doc, func() {})
	doc.Edits.Undo() // The level now equals the file, but will not once the save is done.
	u.Close(doc)
	u.answer("Save a.ber?", "Save")
	u.wantFile("a.ber", room)
}

func TestSaveAllSavesNamedLevelsBeforeItAsksForAName(t *testing.T) {
	u := newUser(t)
	u.paint(0, 0, '0')
	u.openAndPaint("a.ber")
	u.openAndPaint("b.ber")
	u.SaveAll(func() {}) // Its file dialog is cancelled.
	u.settle()
	u.wantFile("a.ber", painted)
	u.wantTabs("*sample.ber •", "sample.cub", "a.ber", "b.ber")

	u.choice = filepath.Join(u.folder, "c.ber")
	u.SaveAll(func() {})
	u.settle()
	u.wantFile("c.ber", text(u.Active()))
}

func TestQuittingAsksAboutEachLevelOrGivesUpAll(t *testing.T) {
	settings, exited := t.TempDir(), false
	u := newUserIn(t, settings)
	for _, name := range []string{"a.ber", "b.ber", "c.ber"} {
		u.openAndPaint(name)
	}
	u.Quit(func() { exited = true })
	u.answer("a.ber", "Save")
	u.answer("b.ber", "Cancel")
	u.wantTabs("a.ber", "*b.ber •", "c.ber •")
	if exited {
		t.Fatal("Cancel quit")
	}
	u.Quit(func() { exited = true })
	u.answer("b.ber", "Quit and save none")
	u.stop()
	u.wantFile("c.ber", room)

	next := newUserIn(t, settings)
	next.wantTabs("a.ber", "*b.ber", "c.ber")
	if !exited || next.Asking() {
		t.Errorf("exited: %v, and the next start asks %v", exited, next.questions)
	}
}

func TestUnsavedWorkOutlivesTwoEndsWithoutAQuestion(t *testing.T) {
	settings := t.TempDir()
	first := newUserIn(t, settings)
	first.openAndPaint("a.ber")
	first.stop()
	for range 2 {
		next := newUserIn(t, settings)
		next.answer("Restore", "Restore")
		next.wantTabs("*a.ber •")
		if got := text(next.Active()); got != painted {
			t.Errorf("the level is %q", got)
		}
		next.stop()
	}
}

func TestAConflictIsAskedAboutOnlyWhenItsLevelIsInFront(t *testing.T) {
	u := newUser(t)
	a := u.openAndPaint("a.ber")
	u.open("b.ber", room)
	u.write("a.ber", theirs)
	u.CheckDisk()
	u.settle()
	if u.Asking() {
		t.Fatal("it asks about a level that is out of sight")
	}
	u.Activate(a)
	u.answer("Another program changed a.ber", "Load the new version")
	if text(a) != theirs {
		t.Errorf("the level is %q", text(a))
	}
}

func TestAnExportOverAnotherLevelsEditsStillAsks(t *testing.T) {
	u := newUser(t)
	edited, clean := u.openAndPaint("a.ber"), u.open("b.ber", room)
	source := u.open("c.ber", theirs).Source()
	u.WriteExport([]export.File{{Path: edited.Path, Data: []byte(theirs)}, {Path: clean.Path, Data: []byte(theirs)}}, []export.Source{source}, u.must)
	u.settle()
	if text(clean) != theirs || len(u.said) > 0 || text(edited) != painted || !edited.Conflict() {
		t.Errorf("the levels are %q and %q, and it said %q", text(clean), text(edited), u.said)
	}
}

func TestASlowEditIsDroppedIfTheLevelChangesMeanwhile(t *testing.T) {
	u := newUser(t)
	doc := u.open("a.ber", room)
	u.Edit("Rotate", false, func(_ context.Context, draft *edit.Document) (func(), error) {
		draft.Apply("", edit.TurnMap(draft.Level(), edit.Rotate))
		return nil, nil
	})
	u.paint(2, 1, 'C')
	u.settle()
	if text(doc) != painted || len(u.said) != 1 {
		t.Errorf("the level is %q, and it said %q", text(doc), u.said)
	}
}

func TestTabsHoldASharedTextureOnce(t *testing.T) {
	u := newUser(t)
	u.write("wall.png", string(assets.AppIcon()))
	images := map[image.Image]bool{}
	for i := range 3 {
		doc := u.open(fmt.Sprintf("maps/%d.cub", i), fmt.Sprintf("NO wall.png\nSO ./wall.png\nF %d,0,0\n\n111\n1N1\n111\n", i))
		images[doc.Textures()[model.NorthTexture].Image()] = true
		images[doc.Textures()[model.SouthTexture].Image()] = true
	}
	if len(images) != 1 || images[nil] {
		t.Errorf("the tabs hold %d images", len(images))
	}
}

func TestALevelThatIsSavedWhileQuittingComesBack(t *testing.T) {
	settings := t.TempDir()
	u := newUserIn(t, settings)
	u.paint(0, 0, '0')
	u.choice = filepath.Join(u.folder, "a.ber")
	u.Quit(func() {})
	u.answer("Save sample.ber", "Save")
	u.stop()
	newUserIn(t, settings).wantTabs("*a.ber")
}

func TestTheFirstSampleComesBackOnceItIsSaved(t *testing.T) {
	settings := t.TempDir()
	u := newUserIn(t, settings)
	u.must(os.Remove(u.open("gone.ber", room).Path))
	u.stop()
	u = newUserIn(t, settings)
	u.choice = filepath.Join(u.folder, "a.ber")
	u.Save(u.Active(), func() {})
	u.settle()
	u.stop()
	newUserIn(t, settings).wantTabs("*a.ber")
}

func TestAnExportNeverReplacesLaterEditsWithoutAQuestion(t *testing.T) {
	u := newUser(t)
	doc := u.open("a.ber", room)
	file := export.File{Path: doc.Path, Data: []byte(theirs)}
	impossible := export.File{Path: filepath.Join(doc.Path, "wall.xpm")}
	u.WriteExport([]export.File{impossible, file}, nil, func(error) {})
	u.settle()
	u.wantFile("a.ber", room)
	u.paint(2, 1, 'C')
	u.WriteExport([]export.File{file}, nil, u.must)
	u.answer("Another program changed", "Keep my changes")
	if got := text(doc); got != painted {
		t.Errorf("the level is %q, want %q", got, painted)
	}
}

func TestUnsavedSettingsDoNotKeepAnOldDefaultScene(t *testing.T) {
	u := newUser(t)
	u.write("cubber.toml", "version = 1\n")
	a := u.open("a.ber", room)
	u.Projects.Use(&a.Place, a.Game().Settings)
	wall := u.write("wall.xpm", "/* XPM */\nstatic char *w[] = {\n\"1 1 1 1\",\n\"a c #102030\",\n\"a\"};\n")
	a.SetScene("NO", "wall.xpm", 0)
	u.settle()
	if got := u.open("b.ber", room).Textures()["NO"].File; got != wall {
		t.Errorf("the north wall is %q, want %q", got, wall)
	}
}

func TestARenamedFileKeepsItsTabAndNeverReplacesAnother(t *testing.T) {
	u := newUser(t)
	u.write("taken.ber", theirs)
	doc := u.openAndPaint("a.ber")
	for _, name := range []string{"taken", "taken.ber", "", "../out"} {
		u.Files.Rename(doc.Path, name, func(err error) {
			if err == nil {
				t.Errorf("the name %q is accepted", name)
			}
		})
		u.settle()
	}
	u.wantFile("taken.ber", theirs)
	u.Files.Rename(doc.Path, " b ", u.must)
	u.settle()
	u.wantTabs("*b.ber •")
	u.wantFile("b.ber", room)
	if _, err := os.Stat(filepath.Join(u.folder, "a.ber")); err == nil || len(u.said) > 0 {
		t.Errorf("the old file is still there, or it said %q", u.said)
	}
}

func TestDuplicatingFindsAFreeNameAndDeletingAsksFirst(t *testing.T) {
	u := newUser(t)
	u.write("a_copy.ber", theirs)
	u.Files.Duplicate(u.openAndPaint("a.ber").Path)
	u.settle()
	u.wantTabs("a.ber •", "*a_copy2.ber")
	u.Files.Delete(u.Active().Path)
	u.answer("Delete a_copy2.ber?", "Cancel")
	u.wantFile("a_copy2.ber", room)
	for _, doc := range slices.Clone(u.Documents()) {
		u.Files.Delete(doc.Path)
		u.answer("Delete", "Delete")
	}
	u.wantTabs("*a.ber •") // Its unsaved changes are not lost.
	if left, _ := os.ReadDir(u.folder); len(left) != 1 {
		t.Errorf("the folder has %v", left)
	}
}

func TestTheTestRoomIsASampleOfItsOwn(t *testing.T) {
	u := newUser(t)
	u.Close(u.Documents()[1])
	u.ShowTestRoom()
	u.ShowSample(model.Cub, false)
	u.ShowTestRoom()
	u.settle()
	u.wantTabs("sample.ber", "*test-room.cub", "sample.cub")
	if problems := model.Validate(u.Active().Level()).Problems; len(problems) > 0 {
		t.Error(problems)
	}
}

func TestASavedBonusSampleOpensAgainWithItsSettings(t *testing.T) {
	for _, format := range []model.Format{model.Ber, model.Cub} {
		u := newUser(t)
		u.OpenSample(format, true)
		want := u.Active().Level().Rules.Declared()
		path := filepath.Join(u.folder, "a"+format.Extension())
		u.choice = path
		u.Save(u.Active(), func() {})
		u.answer("Save the settings too?", "Create cubber.toml")
		game, err := project.Of(path, nil, "")
		if got := game.Rules.Declared(); err != nil || !reflect.DeepEqual(got, want) || !got.Weapon || got.Lives == 0 {
			t.Errorf("the project declares %+v, want %+v: %v", got, want, err)
		}
	}
}
