//go:build unix

package editor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"cubber/editor/internal/ui"
	"cubber/export/launch"
	"cubber/internal/testgames"
)

func (u *user) awaitReport() {
	u.t.Helper()
	u.waitFor("the report", func() bool { return u.Commands.Available(u.Commands.Find("report.all-again")) })
	u.settle()
}

// allowWindows answers the question that comes on a machine without Xvfb.
func (u *user) allowWindows() {
	if u.says("Game windows will open and close") {
		u.tap("Continue")
	}
}

// rehearsalFolders makes the rehearsals' folders go to a place of their own, and returns what lists them.
func rehearsalFolders(t *testing.T) func() []string {
	parent := t.TempDir()
	t.Setenv("TMPDIR", parent)
	return func() []string {
		found, _ := filepath.Glob(filepath.Join(parent, "cubber_rehearsal_*"))
		return found
	}
}

func TestARehearsalAsksForTheGameAndShowsWhyItCannotStart(t *testing.T) {
	u, folders := newUser(t), rehearsalFolders(t)
	u.writeGame()
	u.key(fyne.KeyF9)
	u.answers <- u.folder
	u.tap("Choose the folder…")
	u.tap("Use this")
	u.allowWindows()
	u.tap("Build and run")
	u.awaitReport()
	u.wantLabel("Cubber could not test your game.")
	u.wantWords("/so_long plays")

	u.file("compile.sh", "echo no compiler; exit 1")
	u.tap("Rehearse my bonus")
	u.wantWords("so_long_bonus is not built")
	u.tap("Build and run")
	u.awaitReport()
	u.wantWords("no compiler")
	if len(folders()) != 1 {
		t.Fatalf("the folders are %v", folders())
	}
	u.stop()
	if folders() != nil {
		t.Errorf("%v outlives the editor", folders())
	}
}

func TestARehearsalTestsTheProgramOfTheLevelInFront(t *testing.T) {
	u := newUser(t)
	u.openGame()
	u.tap("Bonus")
	u.key(fyne.KeyF9)
	u.allowWindows()
	u.tap("Build and run")
	u.awaitReport()
	u.wantWords("Cubber runs your bonus, ./so_long_bonus")

	u.tap("Rehearse the mandatory part")
	u.tap("Build and run")
	u.awaitReport()
	u.wantWords("Cubber runs your mandatory part, ./so_long ")
}

func TestWithoutXvfbTheUserHearsOfTheWindowsFirst(t *testing.T) {
	u := newUser(t)
	u.openGame()
	t.Setenv("PATH", t.TempDir())
	u.do("game.rehearse")
	u.wantLabel("Game windows will open and close")
	u.key(fyne.KeyEscape)
	if u.Asking() || u.Tabs.All() != nil {
		t.Error("Esc did not cancel the rehearsal")
	}
}

func TestAFaultIsFoundMendedAndRunAgain(t *testing.T) {
	testgames.Need(t, "Xvfb")
	t.Setenv("DISPLAY", "") // The game that the user plays must not show on the developer's screen.
	u, folders := newUser(t), rehearsalFolders(t)
	u.folder = testgames.Build(t, testgames.SoLong, "-DSHOUTS")
	u.file("cubber.toml", "[game]\nrun = './so_long'\nbuild = 'cc -o so_long games/so_long.c -lX11'\n")
	u.openText("broken.ber", "111\n")
	u.do("game.rehearse")
	u.tap("Run it")
	u.wantWords("PROBLEMS")
	u.tap("Stop")
	u.awaitReport()
	u.wantWords("You are not ready yet")
	u.wantWords("ERROR")

	u.tap("Run my game on it")
	u.wantLabel("OUTPUT OF YOUR OWN RUN")
	u.wantLabel("OUTPUT")
	u.waitFor("that run to end", func() bool { return u.button("Run my game on it") != nil })
	u.tap("Open the map")
	if doc := u.Doc(); u.Tabs.Front() != nil || doc.Path != "" || doc.Game().Folder != u.folder {
		t.Errorf("%q is open, in the game %q", doc.Path, doc.Game().Folder)
	}

	u.file("games/changed.h", "")
	u.do("report.failures-again")
	u.tap("Build and run")
	u.awaitReport()
	if u.says("ERROR") || !u.says("Only the failures were run again") {
		t.Error("the report still has the old fault, or does not say that it is partial")
	}

	u.do("report.all-again")
	u.do("file.close")
	u.waitFor("the maps to go", func() bool { return folders() == nil })
}

func TestTheCardLearnsByRunningAndRemembersIt(t *testing.T) {
	testgames.Need(t, "Xvfb")
	settings := t.TempDir()
	u := newUserIn(t, settings)
	u.folder = testgames.Build(t, testgames.Cub3D, `-DMIRRORS="NESW"`)
	u.file("Makefile", "NAME = cub3D\nall: $(NAME)\n$(NAME): games/cub3D.c\n\tcc games/cub3D.c -o $(NAME) -lmlx\n")
	if err := os.Remove(filepath.Join(u.folder, "games", "so_long.c")); err != nil {
		t.Fatal(err)
	}
	level := u.file("maps/a.cub", validCub)
	u.Workspace.Open(u.folder)
	u.tap("Learn by running my game")
	u.tap("Run it")
	u.wantLabel("Checking: texture size") // A step that is done stays in the list.
	u.wantWords(strings.ToUpper("What running your game showed"))
	u.wantLabel("confirmed")
	if u.Doc().Game().MirroredWalls[0] {
		t.Error("the probe's results count before they are accepted")
	}
	u.key(fyne.KeyReturn)
	u.stop()

	u = newUserIn(t, settings, level)
	if got := u.Doc().Game().MirroredWalls; got != [4]bool{true, true, true, true} || u.Asking() {
		t.Errorf("the mirrored walls are %v", got)
	}
	u.do("game.read")
	u.wantWords("All walls show their texture mirrored.")
}

func TestTheParserTestReportsInATab(t *testing.T) {
	testgames.Need(t, "Xvfb")
	t.Setenv("DISPLAY", "") // The game that F6 starts must not show on the developer's screen.
	u := newUser(t)
	u.file("Makefile", "")
	u.openText("maps/a.ber", validBer)
	u.do("panel.maps")
	u.do("game.test-parser")
	u.fill(launch.Quote([]string{filepath.Join(testgames.Build(t, testgames.SoLong, "-DSHOUTS"), "so_long")}))
	u.tap("Use this command")
	u.tap("Write and run")
	u.awaitReport()
	u.wantLabel("Your parser has 1 problem to fix.")

	u.key(fyne.KeyRight)
	name := shown[*ui.Select[int]](u.front())[0].Selected
	u.tap("Open the map")
	if file := filepath.Base(u.Doc().Path); !strings.HasPrefix(name, "2 of") || !strings.HasSuffix(name, file) {
		t.Errorf("the case is %q, and %s is open", name, u.Doc().Path)
	}
	u.wantLabel("1 level, 0 test maps.") // The pack is not among the game's maps.

	u.do("game.run")
	u.wantWords("ERROR")
	u.do("tab.next")
	u.wantLabel("Your parser has 1 problem to fix.")
	page := filepath.Join(t.TempDir(), "report.html")
	u.answers <- page
	u.tap("Save as HTML…")
	if !strings.Contains(u.read(page), u.Doc().Name) {
		t.Error("the saved report does not name the map")
	}
}
