//go:build unix

package testpack_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cubber/export"
	"cubber/export/testpack"
	"cubber/internal/testgames"
)

// few is a pack for games with a window. Its spiral is 9 tiles wide, and its base 7.
var few = []string{"valid/base.ber", "valid/spiral.ber", "invalid/no-exit.ber"}

// game builds our so_long with the flags given, and writes these maps of its pack.
func game(t *testing.T, maps []string, flags ...string) testpack.Options {
	testgames.Need(t, "Xvfb")
	dir := testgames.Build(t, testgames.SoLong, append(flags, "-gdwarf-4")...) // Older valgrinds cannot read clang's DWARF 5.
	cases, err := testpack.Make(source(t, roomyBer), "a.ber")
	must(t, err)
	cases = slices.DeleteFunc(cases, func(c testpack.Case) bool { return maps != nil && !slices.Contains(maps, c.Path) })
	write(t, testpack.Files(filepath.Join(dir, "pack"), cases))
	return testpack.Options{Dir: filepath.Join(dir, "pack"), GameDir: dir, Command: []string{"./so_long"}, Timeout: time.Minute}
}

func run(t *testing.T, o testpack.Options) testpack.Report {
	t.Helper()
	report, err := testpack.Run(t.Context(), o, nil)
	must(t, err)
	return report
}

// findings has a line for each failure and each note.
func findings(report testpack.Report) string {
	var lines []string
	for _, r := range report.Failures() {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %s: %s %s", r.Case.Path, r.Outcome, r.Cause, r.Place)))
	}
	for _, r := range report.Results {
		for _, note := range r.Notes {
			lines = append(lines, fmt.Sprintf("%s note: %s", r.Case.Path, note))
		}
	}
	return strings.Join(lines, "\n") + report.Blocked
}

// placeAfter gives the place of the nth line below a macro's test in window.h.
func placeAfter(t *testing.T, dir, macro string, n int) string {
	text, err := os.ReadFile(filepath.Join(dir, "games", "window.h"))
	must(t, err)
	before, _, _ := strings.Cut(string(text), "#ifdef "+macro)
	return fmt.Sprint("window.h:", strings.Count(before, "\n")+1+n)
}

// With a time-out of an hour, this ends only if windows are seen.
func TestARightGamePassesTheWholePackWithoutWaiting(t *testing.T) {
	t.Parallel()
	o := game(t, nil)
	o.Timeout = time.Hour
	if report := run(t, o); findings(report) != "" || len(report.Results) < 70 {
		t.Errorf("of %d maps:\n%s", len(report.Results), findings(report))
	}
}

func TestPlantedFaultsAreNamed(t *testing.T) {
	const asan, null = "-fsanitize=address", "Your game used a NULL pointer, and crashed with SIGSEGV."
	valgrind := func(o *testpack.Options) { o.Valgrind = true }
	within := func(timeout time.Duration) func(*testpack.Options) {
		return func(o *testpack.Options) { o.Timeout = timeout }
	}
	for name, c := range map[string]struct {
		macro, flag string
		line        int // of the fault, below the macro
		set         func(*testpack.Options)
		want        string // @ stands for the place
	}{
		"crash under a sanitizer":  {"CRASHES_AFTER_ERROR", asan, 1, nil, "invalid/no-exit.ber crashed: " + null + " @"},
		"double free, sanitizer":   {"FREES_TWICE_AFTER_ERROR", asan, 3, nil, "invalid/no-exit.ber crashed: Your game freed memory twice. @"},
		"double free, glibc":       {"FREES_TWICE_AFTER_ERROR", "", 0, nil, "invalid/no-exit.ber crashed: Your game freed memory twice."},
		"leak under a sanitizer":   {"LEAKS_AFTER_ERROR", asan, 2, nil, "invalid/no-exit.ber refused: Your game leaked memory. @"},
		"leak under valgrind":      {"LEAKS_AFTER_ERROR", "", 2, valgrind, "invalid/no-exit.ber refused: Your game leaked memory. @"},
		"crash under valgrind":     {"CRASHES_AFTER_ERROR", "", 1, valgrind, "invalid/no-exit.ber crashed: " + null + " @"},
		"map held under valgrind":  {"HOLDS_MAP_AFTER_ERROR", "", 0, valgrind, `invalid/no-exit.ber note: Your game exited without freeing all its memory, which valgrind calls "still reachable". Look at so_long.c:`},
		"located crash":            {"CRASHES_AFTER_ERROR", "", 1, func(o *testpack.Options) { o.Locate = true }, "invalid/no-exit.ber crashed: Your game crashed with SIGSEGV. @"},
		"located recursion":        {"RECURSES_AFTER_ERROR", "", 3, func(o *testpack.Options) { o.Locate = true }, "invalid/no-exit.ber crashed: Your game filled its stack, most likely by a recursion that goes too deep. @"},
		"crash in the first frame": {"CRASHES_AT_WIDTH=144", "", 0, nil, "valid/spiral.ber crashed: Your game crashed with SIGSEGV."},
		"empty window":             {"OPENS_EMPTY_WINDOW_ON_ERROR", "", 0, nil, "invalid/no-exit.ber crashed: Your game asked for a window of an impossible size"},
		"no check":                 {"PLAYS_ON_ERROR", "", 0, nil, "invalid/no-exit.ber accepted: Your game accepted a wrong map."},
		"hang":                     {"HANGS_ON_ERROR", "", 0, within(time.Second), "invalid/no-exit.ber hung: Your game opened no window, and did not exit."},
		"slow refusal":             {"REFUSES_SLOWLY", "", 0, within(300 * time.Millisecond), ""},
		"long load, then refusal":  {"LOADS_SLOWLY", "", 0, within(2 * time.Second), ""},
		"window, then refusal":     {"OPENS_WINDOW_BEFORE_ERROR", "", 0, nil, ""},
		"capitals":                 {"SHOUTS", "", 0, nil, `invalid/no-exit.ber refused-silently: Your game printed "ERROR", but the subject asks for "Error".`},
		"prefix":                   {"PREFIXES_ERROR", "", 0, nil, `invalid/no-exit.ber note: Your game printed "Error" with other text on its line.`},
		"Error on valid maps": {"SAYS_ERROR_AND_PLAYS", "", 0, nil, `valid/base.ber note: Your game printed "Error" for a valid map, and then played it.` +
			"\nvalid/spiral.ber note: "},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testgames.Need(t, "valgrind")
			o := game(t, few, strings.Fields("-D"+c.macro+" "+c.flag)...)
			if c.set != nil {
				c.set(&o)
			}
			want := strings.Replace(c.want, "@", placeAfter(t, o.GameDir, c.macro, c.line), 1)
			got := findings(run(t, o))
			if !strings.HasPrefix(got, want) || strings.Count(got, "\n") != strings.Count(want, "\n") || want == "" && got != "" {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestCrashesUnderASanitizerEachKeepTheirOwnPlace(t *testing.T) {
	t.Parallel()
	maps := []string{"valid/base.ber", "valid/spiral.ber", "invalid/no-exit.ber", "invalid/no-player.ber", "invalid/no-collectible.ber"}
	o := game(t, maps, "-fsanitize=address", "-DCRASHES_AFTER_ERROR", "-DCRASHES_AT_WIDTH=144")
	places := map[testpack.Verdict]string{
		testpack.Invalid: placeAfter(t, o.GameDir, "CRASHES_AFTER_ERROR", 1),
		testpack.Valid:   placeAfter(t, o.GameDir, "CRASHES_AT_WIDTH", 2),
	}
	failures := run(t, o).Failures()
	for _, r := range failures {
		if r.Place != places[r.Case.Verdict] || !strings.Contains(r.Details, r.Place) {
			t.Errorf("%s crashed at %q:\n%s", r.Case.Path, r.Place, r.Details)
		}
	}
	if len(failures) != len(maps)-1 {
		t.Errorf("%d maps failed", len(failures))
	}
}

func TestOnlyACrashFailsOnADisputedMap(t *testing.T) {
	t.Parallel()
	maps := []string{"valid/base.ber", "invalid/no-exit.ber", "disputed/exceeds-screen-large.ber", "disputed/blank-line-after-map.ber"}
	report := run(t, game(t, maps, "-DMOST_ROWS=49", "-DPLAYS_ON_ERROR"))
	if got := failures(report); got != "disputed/exceeds-screen-large.ber crashedSIGABRT, invalid/no-exit.ber accepted" ||
		report.Summary() != "1 passed, 2 failed (1 by crashing). Not counted: 1 in disputed/." {
		t.Errorf("%s\n%s", got, report.Summary())
	}
}

func TestAFailureCountsOnlyIfItHappensAgain(t *testing.T) {
	t.Parallel()
	o := game(t, few)
	o.Command = []string{"sh", "-c", `mkdir "$0.once" 2>/dev/null && exit 1; exec ./so_long "$0"`}
	if got := findings(run(t, o)); got != "" {
		t.Error(got)
	}
}

func TestARefusedBaseMapGivesTheGamesWordsAndTheCause(t *testing.T) {
	withoutFinalNewline := []string{"sh", "-c", `[ -n "$(tail -c 1 "$0")" ] && exec ./so_long "$0"; echo Error; echo empty row`}
	for name, c := range map[string]struct {
		base, flag string
		command    []string
		want       []string
	}{
		"line ends":     {strings.ReplaceAll(roomyBer, "\n", "\r\n"), "", nil, []string{"unknown tile", "end in LF"}},
		"bonus letter":  {strings.Replace(roomyBer, "0", "X", 1), "", nil, []string{"unknown tile", "bonus letters: X."}},
		"final newline": {roomyBer, "", withoutFinalNewline, []string{"empty row", "without its final newline"}},
		"two causes":    {strings.Replace(roomyBer, "0", "X", 1), "", withoutFinalNewline, []string{"empty row", "without its final newline", "bonus letters: X."}},
		"size":          {"11111\n1PCE1\n" + strings.Repeat("11111\n", 99), "", nil, []string{"larger than the screen", "small and plain map"}},
		"sanitizer":     {roomyBer, "-fsanitize=address", nil, []string{"valgrind cannot run"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testgames.Need(t, "valgrind")
			o := game(t, few, strings.Fields(c.flag)...)
			must(t, os.WriteFile(filepath.Join(o.Dir, "valid", "base.ber"), []byte(c.base), 0o600))
			o.Valgrind = c.flag != ""
			if c.command != nil {
				o.Command = c.command
			}
			blocked := run(t, o).Blocked
			if slices.ContainsFunc(c.want, func(words string) bool { return !strings.Contains(blocked, words) }) ||
				strings.Count(blocked, "It accepts") != len(c.want)-1 {
				t.Errorf("want %q in:\n%s", c.want, blocked)
			}
		})
	}
}

func TestAGameThatRefusesAHyphenIsJudgedByCopies(t *testing.T) {
	t.Parallel()
	o := game(t, []string{"valid/base.ber", "valid/x-and-y.ber", "invalid/no-exit.ber"}, "-DREFUSES_HYPHEN")
	write(t, []export.File{{Path: filepath.Join(o.Dir, "valid", "x_and-y.ber"), Data: []byte("no map")}})
	report := run(t, o)
	failed := report.Failures()
	if len(failed) != 1 || failed[0].Case.Path != "valid/x_and-y.ber" || !strings.Contains(findings(report), "has a hyphen (-)") {
		t.Error(findings(report))
	}
	last := report.Results[len(report.Results)-1]
	if _, err := os.Stat(last.File); err != nil || !strings.Contains(last.Ending.Output, "wrong counts") {
		t.Errorf("for %s the game printed %q: %v", last.File, last.Ending.Output, err)
	}
}
