package solong_test

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"cubber/export"
	"cubber/export/project"
	"cubber/internal/drive"
	"cubber/internal/load"
	"cubber/internal/rehearse/check"
	"cubber/internal/rehearse/solong"
	"cubber/internal/testgames"
)

func gameWith(t *testing.T, flags string) check.Game {
	dir := testgames.Build(t, testgames.SoLong, strings.Fields(flags)...)
	return check.Game{Game: drive.Game{Dir: dir, Command: []string{"./so_long"}, Display: testgames.Display(t)},
		Project: project.Project{Root: dir}, Folder: t.TempDir(), Cache: load.NewCache()}
}

// sideBySide returns t.Run for subtests that all run at once, since they mostly wait. The caller must call wait.
func sideBySide(t *testing.T) (run func(name string, test func(*testing.T)), wait func()) {
	t.Parallel()
	var group sync.WaitGroup
	return func(name string, test func(*testing.T)) { group.Go(func() { t.Run(name, test) }) }, group.Wait
}

var all = []check.ID{check.Route, check.Blocking, check.EarlyExit, check.MoveCount}

func resultsOf(ctx context.Context, t *testing.T, g check.Game, ids ...check.ID) map[check.ID]check.Result {
	results := map[check.ID]check.Result{}
	solong.Check(ctx, g, func(id check.ID) bool { return slices.Contains(ids, id) }, func(r check.Result) {
		if _, isAgain := results[r.ID]; isAgain {
			t.Errorf("%s was reported twice", r.ID)
		}
		results[r.ID] = r
	})
	if len(results) != len(ids) {
		t.Fatalf("%v were reported, and %v wanted", slices.Collect(maps.Keys(results)), ids)
	}
	return results
}

func TestAHabitIsNoFault(t *testing.T) {
	run, wait := sideBySide(t)
	defer wait()
	for name, flags := range map[string]string{
		"sprites below a bar":         "-DSPRITES -DBAR=11 -DEXIT_BLOCKS",
		"arrows that act on release":  "-DKEYS=XK_Up,XK_Left,XK_Down,XK_Right -DMOVES_ON_RELEASE",
		"ZQSD and smooth moves":       "-DKEYS=XK_z,XK_q,XK_s,XK_d -DGLIDES",
		"keys that must be held":      "-DNEEDS_HOLDING",
		"a window that outlasts wins": "-DSTAYS_AFTER_WIN",
	} {
		run(name, func(t *testing.T) {
			for _, r := range resultsOf(t.Context(), t, gameWith(t, flags), all...) {
				if r.Status != check.Pass {
					t.Errorf("%s: %s: %s", r.ID, r.Status, r.Why)
				}
			}
		})
	}
}

func TestACrashThatHeldKeysDoNotRepeatIsOnlyANote(t *testing.T) {
	t.Parallel()
	g, crashing := gameWith(t, ""), testgames.Build(t, testgames.SoLong, "-DCRASHES_ON_WIN")
	g.Command = []string{"sh", "-c", `mkdir "$1/ran" 2>/dev/null && exec "$0/so_long" "$2"; exec ./so_long "$2"`, crashing, t.TempDir(), "{map}"}
	if r := resultsOf(t.Context(), t, g, check.Route)[check.Route]; r.Status != check.Note || !strings.Contains(r.Why, "very quickly") {
		t.Errorf("%s: %s", r.Status, r.Why)
	}
}

func TestARefusalIsQuoted(t *testing.T) {
	g := gameWith(t, "")
	g.Command = []string{"sh", "-c", "echo Error; echo Too small; exit 1"}
	if r := resultsOf(t.Context(), t, g, check.Route)[check.Route]; r.Status != check.Skipped || !strings.Contains(r.Why, `it printed "Too small" and exited with code 1.`) {
		t.Errorf("%s: %s", r.Status, r.Why)
	}
}

func TestAFaultFailsItsOwnCheckAndNoOther(t *testing.T) {
	run, wait := sideBySide(t)
	defer wait()
	for _, fault := range []struct {
		flags string
		id    check.ID
		says  string
		mark  rune // the tile at which the student is told to look
	}{
		{"-DWINS_WITH_LEFT=9", check.EarlyExit, "nothing was collected", 'E'},
		{"-DWINS_WITH_LEFT=1", check.EarlyExit, "one collectible was left", 'E'},
		{"-DTHROUGH_WALLS=step==-1", check.Blocking, "through a wall", '1'},
		{"-DNO_COUNT", check.MoveCount, "does not show the number", 'P'},
		{"-DCOUNTS_TWICE", check.MoveCount, "up to 26 on a route of 13", 0},
		{"-DCANNOT_BE_WON", check.Route, "went on", 'E'},
		{"-DCANNOT_GO_LEFT", check.Route, "did not move left", 'C'},
		{"-DCRASHES_ON_WIN", check.Route, "SIGABRT", 'E'},
	} {
		run(fault.flags, func(t *testing.T) {
			results := resultsOf(t.Context(), t, gameWith(t, fault.flags), all...)
			for id, r := range results {
				if (r.Status == check.Fail) != (id == fault.id) {
					t.Fatalf("%s: %s: %s", id, r.Status, r.Why)
				}
			}
			r := results[fault.id]
			c := r.Cases[slices.IndexFunc(r.Cases, func(c check.Case) bool { return c.Status == check.Fail })]
			if !strings.Contains(r.Why, fault.says) || !strings.Contains(c.About, "keys: ") || !strings.Contains(c.Repeat, c.File) || c.Seen == nil {
				t.Errorf("the case says %q and %q, is repeated by %q, and has a picture: %v", r.Why, c.About, c.Repeat, c.Seen != nil)
			}
			level, err := export.Open(c.File)
			if err != nil {
				t.Fatal(err)
			}
			if fault.mark != 0 && (len(c.Marks) != 1 || rune(level.At(c.Marks[0])) != fault.mark) {
				t.Errorf("the marks are %v", c.Marks)
			}
		})
	}
}

func TestWhatIsOpenOrUnclearIsNoFailure(t *testing.T) {
	run, wait := sideBySide(t)
	defer wait()
	for _, game := range []struct {
		flags  string
		id     check.ID
		status check.Status
	}{
		{"-DDRAWS_COUNT -DBAR=4", check.MoveCount, check.Note},
		{"-DCOUNTS_BUMPS", check.MoveCount, check.Note},
		{"-DCOUNTS_BUMPS -DCOUNTS_SMALL_STEPS", check.MoveCount, check.Pass},
		{"-DERASES_EXIT_GOING_UP", check.EarlyExit, check.Note},
		{"-DMENU=1", check.Route, check.Pass},
		{"-DMENU=2", check.Route, check.Pass},
		{"-DMOVES_ON_PRESS_AND_RELEASE", check.Route, check.Note},
		{"-DWALKS_AFTER_WIN -DBAR=4", check.Route, check.Skipped},
		{"-DREFUSES_WITH_WINDOW", check.Blocking, check.Skipped},
	} {
		run(game.flags, func(t *testing.T) {
			r := resultsOf(t.Context(), t, gameWith(t, game.flags), game.id)[game.id]
			if r.Status != game.status || r.Status != check.Pass && r.Why == "" {
				t.Errorf("%s: %s", r.Status, r.Why)
			}
		})
	}
}

func TestAGameThatWeStopHasNotBeenWon(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solong.Check(ctx, gameWith(t, ""), func(check.ID) bool { return true }, func(r check.Result) {
		if ctx.Err() != nil && r.ID != check.MoveCount && r.Status != check.Skipped {
			t.Errorf("%s: %s: %s", r.ID, r.Status, r.Why)
		}
		cancel()
	})
}

func probed(t *testing.T, g check.Game) (settings project.Settings) {
	for _, fact := range solong.Probe(t.Context(), g) {
		t.Log(fact.Name, fact.Value, fact.Why)
		if (fact.Value == "") == (fact.Why == "") {
			t.Errorf("%s must have a value or a reason", fact.Name)
		}
		if fact.Apply != nil {
			fact.Apply(&settings)
		}
	}
	return settings
}

func TestTheProbeFindsTheSpritesByTheirLook(t *testing.T) {
	run, wait := sideBySide(t)
	defer wait()
	want := map[string]string{"wall": "wall", "floor": "floor", "player": "hero", "collectible": "coin", "exit": "door", "exit_open": "door_open"}
	for name, file := range want {
		want[name] = "games/sprites/" + file + ".xpm"
	}
	for flags, tile := range map[string]int{"-DTILE=8": 8, "-DTILE=20 -DBAR=13": 20} {
		run(flags, func(t *testing.T) {
			g := gameWith(t, "-DSPRITES "+flags)
			g.Project.Sprites = map[string]string{"player": "games/sprites/hero_old.xpm", "wall": want["floor"]} // Reading the sources can go wrong.
			if s := probed(t, g); !maps.Equal(s.Sprites, want) || s.Rules.TileSize != tile || !s.Rules.ExitPassable {
				t.Errorf("the sprites are %v, and the rules %+v", s.Sprites, s.Rules)
			}
		})
	}
}

func TestTheExitIsPassableOnlyIfParserAndPlayAgree(t *testing.T) {
	run, wait := sideBySide(t)
	defer wait()
	for _, flags := range []string{"-DEXIT_BLOCKS", "-DPARSER_STOPS_AT_EXIT"} {
		run(flags, func(t *testing.T) {
			facts := solong.Probe(t.Context(), gameWith(t, flags))
			var settings project.Settings
			settings.Rules.ExitPassable = true
			for _, fact := range facts {
				if fact.Apply != nil {
					fact.Apply(&settings)
				}
			}
			if settings.Rules.ExitPassable || len(settings.Sprites) > 0 { // This game draws none of the images in its folder.
				t.Errorf("the facts are %v", facts)
			}
		})
	}
}

func TestWinEndsAGameByItsExit(t *testing.T) {
	run, wait := sideBySide(t)
	defer wait()
	for _, flags := range []string{"", "-DSTAYS_AFTER_WIN"} {
		run(flags, func(t *testing.T) {
			g := gameWith(t, flags)
			won, file, err := solong.Win(t.Context(), g, g)
			if err != nil {
				t.Fatal(err)
			}
			ending := won.Stop()
			if _, err := os.Stat(file); err != nil || filepath.Ext(file) != ".ber" {
				t.Errorf("the map is %s: %v", file, err)
			}
			if ending.ExitCode != 0 || !strings.HasSuffix(strings.TrimSpace(ending.Output), "Moves: 2") {
				t.Errorf("the game %v, and printed %q", ending, ending.Output)
			}
		})
	}
}

func TestWinSaysWhichGameItCouldNotWin(t *testing.T) {
	t.Parallel()
	sound, unwinnable := gameWith(t, ""), gameWith(t, "-DCANNOT_BE_WON")
	if run, _, err := solong.Win(t.Context(), unwinnable, sound); run != nil || !errors.Is(err, solong.ErrNotWon) {
		t.Errorf("the watched game was started, or the error is %v", err)
	}
	run, _, err := solong.Win(t.Context(), sound, unwinnable)
	run.Stop()
	if err == nil || !strings.Contains(err.Error(), "won your game once, but not again") {
		t.Errorf("the error is %v", err)
	}
}
