package editor

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"cubber/assets"
	"cubber/editor/internal/command"
	"cubber/editor/internal/ui"
	"cubber/export"
	"cubber/export/launch"
	"cubber/model"
)

const bonusBer = "1111111\n1P0C0E1\n100M001\n1111111\n"

// TestMain lets the test binary stand in for a student's game: one that has no path check.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "stand-in" {
		os.Exit(m.Run())
	}
	level, err := export.Open(os.Args[2])
	if err != nil || slices.ContainsFunc(export.Check(level, export.Surroundings{Path: os.Args[2]}).Problems, func(p model.Problem) bool {
		return p.Severity() == model.Error && !strings.HasPrefix(string(p.Code), "unreachable")
	}) {
		fmt.Println("Error")
		return
	}
	fmt.Printf("playing\n%s", export.Encode(level))
	time.Sleep(time.Minute)
}

func standIn(t *testing.T) string {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return launch.Quote([]string{self, "stand-in"})
}

func (u *user) gameRuns() bool { return u.Commands.Available(u.Commands.Find("game.stop")) }

func (u *user) filesInFolder() (names []string) {
	_ = filepath.WalkDir(u.folder, func(path string, entry os.DirEntry, _ error) error {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
		return nil
	})
	return names
}

func TestAFolderListsItsMapsAndKeepsThemCurrent(t *testing.T) {
	u := newUser(t)
	u.file("maps/a.ber", validBer)
	u.file("maps/deep/b.ber", "111\n")
	u.Workspace.Open(u.folder)
	u.wantWords("2 levels, 0 test maps. 1 level has")
	u.file("maps/deep/b.ber", validBer)
	u.wantLabel("2 levels, 0 test maps.")
	u.file("maps/c.ber", bonusBer)
	u.wantWords("3 levels, 0 test maps. 1 level has")
	if files := u.filesInFolder(); len(files) != 3 || u.Doc().Name != "a.ber" {
		t.Errorf("the folder has %v, and %s is open", files, u.Doc().Name)
	}
}

func TestDeclaringALetterWritesNothingToTheGame(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", bonusBer)
	u.wantFailing("Tiles")
	u.tap("Add to my game…")
	u.tap("Use for this game")
	u.wantFailing()
	if role := u.Doc().Level().Legend().Role('M'); role != model.Enemy || len(u.filesInFolder()) != 1 {
		t.Errorf("M is %v, and the folder has %v", role, u.filesInFolder())
	}
	u.do("file.export")
	u.fill(filepath.Join(u.folder, "c.ber"))
	u.wantWords("until your settings are in cubber.toml")
	u.tap("Cancel")
	u.openText("b.ber", bonusBer)
	u.wantFailing()
	u.tap("Mandatory")
	u.wantFailing("Tiles")
	u.do("problems.fix-all")
	u.wantText(validBer)
}

func TestAnEmptyFolderBecomesTheGameInFront(t *testing.T) {
	u := newUser(t)
	u.file("old/cubber.toml", "[game]\nrun = './old'\n")
	u.openText("old/a.ber", validBer)
	root := filepath.Dir(u.file("new/Makefile", ""))
	u.Workspace.Open(root)
	u.settle()
	u.do("file.new")
	u.tap("Create")
	u.waitForNoDialog()
	if u.Doc().Root != root || u.Doc().Game().Run != "" {
		t.Fatalf("the new level is of %s", u.Doc().Root)
	}
	u.do("game.bonus-tiles")
	u.tap("Bonus")
	u.tap("Create cubber.toml")
	u.waitFor("a door", func() bool { return u.Doc().Level().Legend().Tile(model.Door) != model.NoTile })
}

func TestANewLevelBelongsToTheOpenGame(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[tiles.M]\nrole = 'enemy'\n")
	u.Workspace.Open(u.folder)
	u.settle()
	u.do("file.new")
	u.tap("Create")
	u.waitForNoDialog()
	role := func() model.Role { return u.Doc().Level().Legend().Role('M') }
	if role() != model.Enemy {
		t.Fatalf("M is %v", role())
	}
	u.file("cubber.toml", "[tiles.M]\nrole = 'trap'\n")
	u.waitFor("the new role", func() bool { return role() == model.Trap })
}

func TestSavedSettingsKeepTheFilesComments(t *testing.T) {
	u := newUser(t)
	file := u.file("cubber.toml", "version = 1\n# mine\n[game]\nrun = 'evil {map}' # theirs\n")
	u.openText("maps/a.cub", strings.Replace(validCub, "\n\n", "\nDARK 1\n\n", 1))
	u.tap("Add to my game…")
	u.tap("Save to cubber.toml")
	u.waitFor("the header to be known", func() bool { return u.Doc().Game().Rules.Custom != nil })
	if text := u.read(file); !strings.Contains(text, "# mine\n[game]\nrun = 'evil {map}' # theirs\n") || !strings.Contains(text, "DARK") {
		t.Errorf("the file is\n%s", text)
	}
	u.do("panel.scene")
	u.scene.Field("DARK").SetText("0")
	u.wantText(strings.Replace(validCub, "\n\n", "\nDARK 0\n\n", 1))

	u.do("game.run") // saving the form has not agreed to the command
	u.wantWords("Run this command?")
}

func TestAProjectsCommandIsConfirmedOnceAndAgainWhenItChanges(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", fmt.Sprintf("[game]\nrun = %q\n", standIn(t)))
	u.openText("maps/a.ber", validBer)
	u.place('1', 1, 2)
	u.do("game.run")
	u.key("Return")
	if u.gameRuns() {
		t.Fatal("Enter agreed to the command")
	}
	u.do("game.run")
	u.tap("Run it")
	u.wantWords("1100001") // the level as it is now, not as it is saved
	u.tap("Stop")
	u.waitFor("the game to end", func() bool { return !u.gameRuns() })

	u.do("game.run")
	if u.Dialogs.Top() != nil {
		t.Fatal("it asked again")
	}
	changed := standIn(t) + " {map}"
	u.file("cubber.toml", fmt.Sprintf("[game]\nrun = %q\n", changed))
	u.waitFor("the new command", func() bool { return u.Doc().Game().Run == changed })
	u.do("game.run")
	u.wantWords("Run this command?")
	if files := u.filesInFolder(); len(files) != 2 {
		t.Errorf("the game's folder has %v", files)
	}
}

func TestTheBonusSamplesAreValidAndHaveEveryRole(t *testing.T) {
	u := newUser(t)
	for _, name := range []command.ID{"file.sample.ber-bonus", "file.sample.cub-bonus"} {
		u.do(name)
		u.wantFailing()
		for _, own := range u.Doc().Game().Rules.Custom.Tiles {
			if own.Role == model.Exit && u.Doc().Level().Format == model.Ber {
				continue // It has E.
			}
			if !slices.ContainsFunc(u.Doc().Level().Rows, func(row model.Row) bool { return slices.Contains(row.Tiles, own.Letter) }) {
				t.Errorf("the %s has no %s", name, own.Name)
			}
		}
	}
}

func TestAPictureOfTheGameThatIsNotThereIsNamed(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[sprites]\nplayer = 'art/hero.png'\n")
	u.openText("a.ber", validBer)
	u.prompter.Toast.Hide()
	u.wantWords("image art/hero.png is not at")
	if verdict, _ := u.Doc().Verdict(); len(verdict.Problems) > 0 {
		t.Errorf("the map is blamed: %v", verdict.Problems)
	}
	u.file("art/hero.png", string(assets.AppIcon()))
	u.Workspace.CheckDisk()
	u.waitFor("the note to go", func() bool { return !u.says("hero.png") })
}

func TestTheListOfMapsIsFilteredByNameAndVerdict(t *testing.T) {
	u := newUser(t)
	for i := range 4 {
		u.file(fmt.Sprintf("valid/Cave%d.ber", i), validBer[i%2:])
		u.file(fmt.Sprintf("other/hall%d.ber", i), validBer[i%2:])
	}
	u.Workspace.Open(u.folder)
	u.wantWords("8 levels, 0 test maps. 4 levels have")
	for words, want := range map[string]string{"cave": "Cave0 Cave1 Cave2 Cave3", "valid": "Cave0 Cave2 hall0 hall2", "OTHER errors": "hall1 hall3", "invalid cave": "Cave1 Cave3", "none": ""} {
		shown[*ui.Entry](u.leftPages.Object)[0].SetText(words)
		var names []string
		for _, text := range shown[*ui.Text](u.leftPages.Object) {
			if name, isMap := strings.CutSuffix(text.Value(), ".ber"); isMap {
				names = append(names, name)
			}
		}
		slices.Sort(names)
		if strings.Join(names, " ") != want {
			t.Errorf("%q lists %v, want %s", words, names, want)
		}
		if u.says("No map matches") != (want == "") {
			t.Errorf("%q: the remark is wrong", words)
		}
	}
	filter := shown[*ui.Entry](u.leftPages.Object)[0]
	filter.SetText("cave2")
	filter.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	u.waitFor("Enter to open it", func() bool { return u.Doc().Name == "Cave2.ber" })
}

func TestSavingAWindowsSettingsKeepsWhatTheFileHasGainedSince(t *testing.T) {
	u := newUser(t)
	file := u.file("cubber.toml", "version = 1\n")
	u.openText("a.ber", bonusBer)
	u.tap("Add to my game…")
	u.tap("Use until I quit")
	u.Doc().SetScene(model.FloorColour, "9,9,9", 0)
	u.settle()
	u.file("cubber.toml", u.read(file)+"[game]\nrun = './mine'\n")
	u.Workspace.CheckDisk()
	u.settle()
	u.do("game.bonus-tiles")
	u.tap("Save to cubber.toml")
	u.wantInFile(file, "9,9,9", "./mine", "[tiles.M]")
}

func TestSavingASamplesLettersKeepsTheGamesSettings(t *testing.T) {
	u := newUser(t)
	file := u.file("cubber.toml", "[game]\nrun = './mine'\n[tiles.Z]\nrole = 'trap'\n[tiles.M]\nrole = 'enemy'\ntexture = 'm.png'\n")
	u.do("file.sample.ber-bonus")
	u.answers <- filepath.Join(u.folder, "a.ber")
	u.do("file.save-as")
	u.do("game.bonus-tiles")
	u.tap("Save to cubber.toml")
	u.wantInFile(file, "./mine", "[tiles.Z]", "m.png", "[tiles.D]")
}

func (u *user) wantInFile(file string, parts ...string) {
	u.t.Helper()
	for _, part := range parts {
		if text := u.read(file); !strings.Contains(text, part) {
			u.t.Errorf("%s is not in\n%s", part, text)
		}
	}
}

func TestTheListOfMapsFollowsEveryTexture(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[headers.DO]\nkind = 'texture'\n")
	u.file("wall.png", string(assets.AppIcon()))
	door := u.file("door.png", string(assets.AppIcon()))
	u.file("a.cub", "NO wall.png\nSO wall.png\nWE wall.png\nEA wall.png\nDO door.png\nF 1,2,3\nC 4,5,6\n\n111\n1N1\n111\n")
	u.Workspace.Open(u.folder)
	u.wantLabel("1 level, 0 test maps.")
	if err := os.Remove(door); err != nil {
		t.Fatal(err)
	}
	u.Workspace.CheckDisk()
	u.settle()
	if !u.says("1 level has errors") {
		t.Error("the map is still listed as valid")
	}
}

func TestTheSettingsAreSavedAsTheyWereAtTheClick(t *testing.T) {
	u := newUser(t)
	u.openText("a.ber", bonusBer)
	u.tap("Add to my game…")
	slowDisk := make(chan struct{})
	u.Jobs.Run("Waiting", func(context.Context) func() {
		<-slowDisk
		return func() {}
	})
	save, other := u.button("Create cubber.toml"), u.button("Sprites")
	save.Tapped(nil)
	u.fill("Q")
	other.Tapped(nil)
	close(slowDisk)
	u.settle()
	u.wantInFile(filepath.Join(u.folder, "cubber.toml"), "[tiles.M]")
}

func TestUndoLeavesTheSceneOfAnotherGameAlone(t *testing.T) {
	u := newUser(t)
	file := u.file("cubber.toml", "[scene]\nfloor = '1,1,1'\n")
	original := u.text()
	u.place('1', 2, 1)
	u.place('C', 2, 1)
	u.Doc().SetScene(model.FloorColour, "9,9,9", 0) // in the preferences
	u.answers <- filepath.Join(u.folder, "a.ber")
	u.do("file.save-as")
	for u.Doc().Edits.CanUndo() {
		u.do("edit.undo")
	}
	u.wantText(original)
	u.wantInFile(file, "1,1,1")
}

func TestAnExportGivesANewLevelsOwnTilesAHome(t *testing.T) {
	u := newUser(t)
	u.do("game.bonus-tiles")
	u.tap("Bonus")
	u.tap("Mandatory")
	u.wantWords("removes 15 tiles")
	u.tap("Bonus")
	u.tap("Use for this level")
	u.do("file.export")
	u.fill(filepath.Join(u.folder, "a.ber"))
	u.wantWords("a.ber")
	u.tap("Export")
	u.tap("Close")
	u.do("game.bonus-tiles")
	u.tap("Create cubber.toml")
	if text := u.read(filepath.Join(u.folder, "cubber.toml")); !strings.Contains(text, "[tiles.D]") {
		t.Errorf("the file has\n%s", text)
	}
}

func TestTheSettingsSayAtOnceThatAPictureIsNotThere(t *testing.T) {
	u := newUser(t)
	u.file("hero.png", string(assets.AppIcon()))
	u.openText("a.ber", validBer)
	u.do("game.settings")
	u.tap("Sprites")
	u.fill("hreo.png")
	u.wantWords("There is no file hreo.png")
	u.fill("hero.png")
	u.waitFor("the complaint to go", func() bool { return !u.says("There is no file") })
}

func TestTheTabAndTheListGiveOneAnswer(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[tiles.M]\nrole = 'enemy'\n")
	u.file("a.ber", bonusBer)
	u.Workspace.Open(u.folder)
	u.wantLabel("1 level, 0 test maps.")
	u.tap("Mandatory")
	u.wantFailing("Tiles")
	u.wantWords("1 level has errors")
	u.tap("Bonus")

	u.do("file.sample.ber-bonus") // Its letters are in no cubber.toml.
	u.answers <- filepath.Join(u.folder, "b.ber")
	u.do("file.save")
	u.do("panel.maps")
	u.wantFailing()
	u.wantLabel("2 levels, 0 test maps.")
}

func TestAMissingHeaderLineGetsTheProjectsValue(t *testing.T) {
	u := newUser(t)
	u.file("cubber.toml", "[scene]\nfloor = '7,8,9'\n")
	u.openText("a.cub", strings.Replace(validCub, "F 1,2,3\n", "", 1))
	u.tap("Add the F line")
	if got := u.Doc().Level().Scene()[model.FloorColour]; got != "7,8,9" {
		t.Errorf("the floor is %s", got)
	}
}

func TestAListThatIsCutSaysSo(t *testing.T) {
	u := newUser(t)
	u.file("a.ber", validBer)
	u.file(strings.Repeat("deep/", 12)+"b.ber", validBer)
	u.Workspace.Open(u.folder)
	u.wantWords("1 level, 0 test maps. This folder is too large")
}

func TestTheWeaponIsSetInTheSettingsAndOpensAWay(t *testing.T) {
	u := newUser(t)
	file := u.file("cubber.toml", "[rules]\nlives = 2 # hard\n[tiles.5]\nrole = 'wall'\nhits = 3\n")
	u.openText("a.ber", "111111\n1PC5E1\n111111\n")
	u.wantFailing("Path")
	u.do("panel.problems")
	u.wantWords("cannot break, because the player has no weapon")
	u.do("game.settings")
	u.tap("Fighting")
	shown[*ui.Check](u.front())[0].SetChecked(true)
	u.fill("11")
	u.tap("Save to cubber.toml")
	u.wantWords("number of lives")
	u.fill("1")
	u.tap("Save to cubber.toml")
	u.waitForNoDialog()
	u.wantFailing()
	if text := u.read(file); !strings.Contains(text, "lives = 1 # hard\nweapon = true\n") || !strings.Contains(text, "hits = 3") {
		t.Errorf("the file is\n%s", text)
	}
	u.do("panel.route")
	u.wantWords("The player must break 1 tile on the way.")
}
