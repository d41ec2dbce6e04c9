//go:build unix

package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/camera"
	"cubber/model"
)

const (
	gameMakefile = `NAME = so_long
BONUS = so_long_bonus
CC = sh compile.sh
all: $(NAME)
bonus: $(BONUS)
$(NAME): main.c
	$(CC) main.c -o $(NAME)
$(BONUS): main_bonus.c
	$(CC) main_bonus.c -o $(BONUS)
`
	gameSource = `#include "mlx.h"
#define TILE_SIZE 96
void load(t_game *g) {
	g->wall = mlx_xpm_file_to_image(g->mlx, "art/wall.xpm", &g->w, &g->h);
	g->floor = mlx_xpm_file_to_image(g->mlx, "art/floor.xpm", &g->w, &g->h);
	g->player = mlx_xpm_file_to_image(g->mlx, "art/player.xpm", &g->w, &g->h);
}
int check(char *name, char c) { return strstr(name, ".ber") && (c == '0' || c == '1' || c == 'C' || c == 'E' || c == 'P'); }
`
	gameBonusSource = gameSource + "void draw(t_game *g, char c) { if (c == 'M') put(g, g->enemy); }\n"
	gameProgram     = "#!/bin/sh\necho \"$0 plays\"; cat \"$1\"; echo '<end>'\n"
	dotXPM          = "/* XPM */\nstatic char *x[] = {\"1 1 1 1\",\n\"a c #102030\",\n\"a\"};\n"
)

// writeGame writes a so_long with a bonus. Its levels have no final newline, and its programs print their level.
func (u *user) writeGame() {
	for name, text := range map[string]string{
		"Makefile": gameMakefile, "main.c": gameSource, "main_bonus.c": gameBonusSource, "program.sh": gameProgram, "compile.sh": `cp program.sh "$3"`,
		"art/wall.xpm": dotXPM, "art/floor.xpm": dotXPM, "art/player.xpm": dotXPM, "art/other.xpm": dotXPM,
		"maps/bad/a.ber": "111\n", "maps/good/b.ber": strings.TrimSpace(validBer), "maps/good/c.ber": strings.TrimSpace(bonusBer),
		"maps/good/d.ber": strings.TrimSpace(validBer),
	} {
		u.file(name, text)
	}
	if err := os.Chmod(filepath.Join(u.folder, "program.sh"), 0o755); err != nil {
		u.t.Fatal(err)
	}
}

func (u *user) openGame() {
	u.writeGame()
	u.Workspace.Open(u.folder)
	u.tap("Use this")
}

func (u *user) wantRun(output string) {
	u.t.Helper()
	u.wantWords(output)
	u.waitFor("the game to end", func() bool { return !u.gameRuns() })
}

func TestASoLongHasNoSettingsOfACub3D(t *testing.T) {
	u := newUser(t)
	u.Workspace.OpenSample(model.Cub, false)
	u.settle()
	u.do("game.settings")
	u.wantWords("Header like")
	u.tap("Cancel")
	u.openGame()
	u.do("game.settings")
	if u.says("Header like") || u.button("Bonus header lines") != nil || u.button("2020 subject") != nil {
		t.Error("a .ber has no header")
	}
}

func TestFromTheFirstScreenToANewLevelInMyProgram(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	before := u.filesInFolder()
	u.do("help.welcome")
	u.answers <- u.folder
	u.tap("Open my game")
	u.wantWords("This is what I found")
	u.key(fyne.KeyReturn)
	u.wantWords("3 levels, 1 test map.")
	if game := u.Doc().Game(); u.Doc().Name == "a.ber" || game.Sprites["wall"] != "art/wall.xpm" {
		t.Errorf("%s is open, with the sprites %v", u.Doc().Name, game.Sprites)
	}

	u.do("file.new")
	u.tap("Create")
	u.waitForNoDialog()
	if level := u.Doc().Level(); level.Width*96 > 1920 || level.Height()*96 > 1080 || u.button("Wall") == nil {
		t.Errorf("the level has %d×%d cells, or the palette is hidden", level.Width, level.Height())
	}
	u.do("game.run")
	u.key(fyne.KeyReturn)
	if after := u.filesInFolder(); !slices.Equal(after, before) {
		t.Fatalf("before the user has agreed to anything, the folder has %v", after)
	}
	u.do("game.run")
	u.tap("Build and run")
	u.wantRun("/so_long plays\n" + strings.TrimSpace(u.text()) + "<end>")

	u.do("game.run")
	if u.Asking() {
		t.Fatal("it asks again, although nothing has changed")
	}
	u.wantRun("<end>")
	later := time.Now().Add(time.Hour)
	if err := os.Chtimes(filepath.Join(u.folder, "main.c"), later, later); err != nil {
		t.Fatal(err)
	}
	u.do("game.run")
	u.wantWords("You have changed your C files")
}

func TestTheLevelChoosesItsProgramAndTheUserMayOverrule(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.place('M', 2, 2)
	u.wantFailing()
	u.do("game.run")
	u.tap("Build and run")
	u.wantRun("/so_long_bonus plays")

	u.tap("Mandatory")
	u.wantFailing("Tiles")
	u.do("panel.problems")
	u.tap("Switch to Bonus")
	u.wantFailing()
}

func TestTheSwitchToBonusAddsTheLinesThatAllBonusLevelsHave(t *testing.T) {
	const header, room = "NO w.xpm\nSO w.xpm\nWE w.xpm\nEA w.xpm\nF 1,2,3\nC 4,5,6\n", "\n11111\n1N001\n11111\n"
	u := newUser(t)
	u.file("Makefile", "cub3D:\n\tcc main.c -o cub3D\nbonus:\n\tcc main_bonus.c -o cub3D_bonus\n")
	u.file("main.c", "int main(void) { return 0; }")
	u.file("main_bonus.c", `void parse(char *id) { if (is(id, "DO")) a(); } void draw(char c) { if (c == 'D') draw_door(); }`)
	u.file("maps/doors.cub", header+"DO door.xpm\n\n11111\n1ND01\n11111\n")
	u.file("maps/plain.cub", header+room)
	u.Workspace.Open(filepath.Join(u.folder, "maps", "plain.cub"))
	u.tap("Use this")

	u.tap("Bonus")
	if door, _ := u.Doc().Level().Value("DO"); door != "door.xpm" {
		t.Errorf("the bonus level is:\n%s", u.text())
	}
	u.tap("Mandatory")
	if u.text() != header+room || u.Doc().Edits.Modified() {
		t.Errorf("after switching back, the level is:\n%s", u.text())
	}
}

func TestACorrectionOnTheCardIsRememberedOutsideTheGame(t *testing.T) {
	settings := t.TempDir()
	first := newUserIn(t, settings)
	first.writeGame()
	before := first.filesInFolder()
	first.Workspace.Open(filepath.Join(first.folder, "maps", "good", "c.ber"))
	first.wantWords("This is what I found")
	first.button("").Tapped(nil) // The first image is the wall's.
	first.settle()
	first.fill("other")
	first.key(fyne.KeyReturn)
	first.tap("Use this")
	first.stop()

	second := newUserIn(t, settings)
	second.wantFailing()
	if wall := second.Doc().Game().Sprites["wall"]; second.Asking() || wall != "art/other.xpm" || !slices.Equal(first.filesInFolder(), before) {
		t.Errorf("the wall is %s, it asks: %v, and the folder has %v", wall, second.Asking(), first.filesInFolder())
	}
}

func TestTheCardSaysWhichRulesAreGuesses(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	u.file("maps/good/behind.ber", "111111\n1PEC01\n111111")
	u.Workspace.Open(u.folder)
	u.wantWords("A guess: The player can walk over the closed exit.")
	u.wantWords("New levels should end without a newline. If ")
	u.wantWords("New levels go to the folder maps/good.")
}

func TestTheCardShowsTheFirstTileOfASheet(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	row := `"` + strings.Repeat("a", 3*96) + "\",\n"
	u.file("art/wall.xpm", "/* XPM */\nstatic char *x[] = {\"288 96 1 1\",\n\"a c #102030\",\n"+strings.Repeat(row, 96)+"};\n")
	u.Workspace.Open(u.folder)
	u.wantWords("This is what I found")
	u.settle()
	if size := u.button("").Props().Picture.Bounds().Size(); size.X != 96 || size.Y != 96 {
		t.Errorf("the wall's picture has %v pixels", size)
	}
}

func TestFilesFitAGameWhoseCardWasDeclined(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	u.Workspace.Open(u.folder)
	u.tap("Not now")
	u.do("file.new")
	u.tap("Create")
	u.waitForNoDialog()
	u.answers <- filepath.Join(u.folder, "maps", "new.ber")
	u.do("file.save")
	if request := <-u.requests; request.Folder != filepath.Join(u.folder, "maps", "good") {
		t.Errorf("the dialog starts in %s", request.Folder)
	}
	if text := u.read(u.Doc().Path); !strings.HasSuffix(text, "1") || u.Doc().Edits.Modified() || u.Doc().Game().Rules.Custom != nil {
		t.Errorf("the file is %q, with the rules %+v", text, u.Doc().Game().Rules)
	}
}

func TestRunningALevelThatHasNoGameAsksForTheFolderAndRunsThatLevel(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	u.openText("../elsewhere/a.ber", validBer)
	u.do("file.sample.ber")
	sample := u.Doc()
	u.do("game.run")
	u.answers <- u.folder
	u.tap("Choose the folder…")
	u.tap("Use this")
	u.tap("Build and run")
	u.wantRun(strings.TrimSpace(u.text()))
	if u.Doc() != sample {
		t.Errorf("%s is in front", u.Doc().Name)
	}
}

func TestAnExportComesFilledInAndOffersToRun(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.do("file.sample.cub")
	u.do("file.export")
	u.tap("Export")
	u.tap("Run my game with it")
	u.tap("Build and run")
	u.wantRun(u.read(filepath.Join(u.folder, "maps", "good", "sample.ber")) + "<end>")
}

func TestARunNamesTheErrorOfItsLevel(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.place('0', 0, 1)
	u.do("game.run")
	u.tap("Build and run")
	u.wantRun("because it has an error")

	u.do("edit.undo")
	u.do("game.run")
	u.wantRun("<end>")
	if u.says("because it has an error") {
		t.Error("it still names the error of the run before")
	}
}

func TestAFailedBuildComesIntoSight(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.file("Makefile", "all:\n\t@echo 'main.c:3: error'; false\n")
	u.do("view3d.build")
	u.do("game.run")
	u.tap("Build and run")
	u.wantRun("main.c:3: error")

	u.Workspace.Open(t.TempDir())
	u.settle()
	if u.says("main.c:3") {
		t.Error("another game shows this one's results")
	}
}

func TestNoSecondBuildIsOfferedDuringABuild(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.file("compile.sh", "echo compiling; sleep 600")
	u.do("game.run")
	u.tap("Build and run")
	u.wantWords("compiling")
	u.do("game.run")
	if u.Asking() || !u.says("still building") {
		t.Fatal("it offers another build, or does not say why not")
	}

	u.do("game.stop")
	u.wantRun("The build was stopped.")
	u.do("game.run")
	u.wantWords("Build your game first?")
}

func TestAWarningCanBeIgnoredForOneGame(t *testing.T) {
	u := newUser(t)
	file := u.file("cubber.toml", "version = 1\n")
	u.openText("a.ber", strings.ReplaceAll(validBer, "\n", "\r\n"))
	u.do("panel.problems")
	u.tap("Ignore")
	u.tap("Save to cubber.toml")
	u.wantWords("No problems")
	u.wantInFile(file, "line-endings", "off")
}

func TestASoLongUserCanPutThe3DViewAway(t *testing.T) {
	u := newUser(t)
	u.do("view3d.show")
	if len(shown[*camera.Widget](u.content)) > 0 || u.button("Scene") != nil || !u.says("No problems") {
		t.Error("the 3D view or the Scene panel still shows")
	}
	u.do("tab.next")
	if len(shown[*camera.Widget](u.content)) != 1 || u.button("Scene") == nil {
		t.Error("a .cub lacks them too")
	}
}

func TestAnyLevelCanBeThePatternOfANewOne(t *testing.T) {
	u := newUser(t)
	u.file("Makefile", "")
	u.openText("a.cub", strings.ReplaceAll(validCub, "\n", "\r\n"))
	u.do("file.new-like")
	u.tap("Create")
	u.waitForNoDialog()
	if want := strings.ReplaceAll(header+"11111\n10001\n10001\n11111\n", "\n", "\r\n"); u.Doc().Path != "" || !strings.HasSuffix(u.text(), want[strings.Index(want, "F "):]) {
		t.Errorf("the new level is %q", u.text())
	}
}

func TestPaintingALetterAddsTheHeaderLineThatItNeeds(t *testing.T) {
	u := newUser(t)
	u.file("door.xpm", dotXPM)
	u.file("cubber.toml", "[tiles.D]\nrole = 'door'\ntexture = 'door.xpm'\nheader = 'DO'\nneeds_header = true\n[headers.DO]\nkind = 'texture'\n")
	u.openText("a.cub", validCub)
	u.place('D', 2, 2)
	if got := u.Doc().Level().Scene()["DO"]; got != "door.xpm" {
		t.Errorf("the DO line is %q", got)
	}
	u.do("edit.undo")
	u.do("edit.undo")
	u.wantText(validCub)
}

func TestIgnoringAWarningWritesNothingElse(t *testing.T) {
	u := newUser(t)
	u.writeGame()
	file := u.file("cubber.toml", "version = 1\n")
	u.openText("a.ber", strings.ReplaceAll(validBer, "\n", "\r\n"))
	u.waitFor("the game to be read", func() bool { return u.Doc().Game().Run != "" })
	u.do("panel.problems")
	u.tap("Ignore")
	u.tap("Save to cubber.toml")
	u.wantInFile(file, "line-endings", "off")
	if text := u.read(file); strings.Contains(text, "[game]") {
		t.Errorf("cubber.toml is now\n%s", text)
	}
}

func TestNewLevelsKeepTheGamesWallsWhenTheirPatternIsRenamed(t *testing.T) {
	u := newUser(t)
	u.file("Makefile", "NAME = cub3D\n")
	u.file("art/mine.xpm", dotXPM)
	pattern := u.file("maps/a.cub", "NO art/mine.xpm\nSO art/mine.xpm\nWE art/mine.xpm\nEA art/mine.xpm\nF 1,2,3\nC 4,5,6\n\n1111\n1N01\n1111\n")
	u.Workspace.Open(u.folder)
	u.tap("Use this")
	u.Workspace.Files.Rename(pattern, "b", func(error) {})
	u.waitFor("the pattern to follow", func() bool { return u.Doc().Game().Pattern == "maps/b.cub" })
	u.do("file.new")
	u.tap("Create")
	u.waitForNoDialog()
	if u.Doc().Path != "" || !strings.Contains(u.text(), "art/mine.xpm") {
		t.Errorf("the new level is\n%s", u.text())
	}
}

func TestABonusLevelIsSavedAmongTheOtherBonusLevels(t *testing.T) {
	u := newUser(t)
	u.file("maps/bonus/e.ber", strings.TrimSpace(bonusBer))
	u.openGame()
	u.do("file.new")
	u.tap("Create")
	u.waitForNoDialog()
	for part, want := range map[string]string{"Mandatory": "good", "Bonus": "bonus"} {
		u.tap(part)
		if got := u.Workspace.LevelFolder(); got != filepath.Join(u.folder, "maps", want) {
			t.Errorf("%s: it goes to %s", part, got)
		}
	}
}

func TestExportingAMandatoryLevelAddsNothingThatOnlyTheBonusNeeds(t *testing.T) {
	u := newUser(t)
	const walls, grid = "NO a.xpm\nSO a.xpm\nWE a.xpm\nEA a.xpm\n\n", "\n1111\n1N01\n1111\n"
	u.file("Makefile", "all:\n\tcc main.c -o cub3D\nbonus:\n\tcc main_bonus.c -o cub3D_bonus\n")
	u.file("a.xpm", dotXPM)
	u.file("bonus/b.cub", walls+"F a.xpm\nC a.xpm\n"+grid)
	u.file("bonus/c.cub", walls+"F a.xpm\nC a.xpm\n"+grid)
	file := u.file("maps/a.cub", walls+"F 1,2,3\nC 4,5,6\n"+grid)
	u.Workspace.Open(file)
	u.wantWords("In the bonus, the floor and the ceiling must be textures.")
	u.tap("Use this")
	u.do("file.export")
	u.tap("Export")
	u.wantWords("The export is done")
	u.wantInFile(file, "F 1,2,3", "C 4,5,6")
}
