package rehearse_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export/project"
	"cubber/internal/rehearse"
	"cubber/internal/rehearse/check"
	"cubber/internal/testgames"
	"cubber/model"
)

func options(t *testing.T, name testgames.Name, flags string, only ...check.ID) rehearse.Options {
	testgames.Need(t, "Xvfb")
	game := project.Project{Root: testgames.Build(t, name, strings.Fields(flags)...)}
	format := map[testgames.Name]model.Format{testgames.SoLong: model.Ber, testgames.Cub3D: model.Cub}[name]
	return rehearse.Options{Project: game.For(project.BonusPart), Format: format, Command: []string{"./" + string(name)}, Folder: t.TempDir(), Only: only}
}

func run(t *testing.T, o rehearse.Options) rehearse.Report {
	t.Helper()
	report, err := rehearse.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func describe(report rehearse.Report) (text string) {
	for _, result := range report.Results {
		text += fmt.Sprintln(result.ID, result.Status, result.Why)
	}
	return text
}

// lineAfter returns the place of the line that follows a macro's test in one of the games' files.
func lineAfter(t *testing.T, dir, file, macro string, lines int) string {
	source, err := os.ReadFile(filepath.Join(dir, "games", file))
	before, _, found := strings.Cut(string(source), "#ifdef "+macro+"\n")
	if err != nil || !found {
		t.Fatalf("%s does not test for %s: %v", file, macro, err)
	}
	return fmt.Sprintf("%s:%d", file, strings.Count(before, "\n")+1+lines)
}

func TestARightGameIsReady(t *testing.T) {
	testgames.Need(t, "valgrind")
	for _, name := range []testgames.Name{testgames.SoLong, testgames.Cub3D} {
		t.Run(string(name), func(t *testing.T) {
			t.Parallel()
			o := options(t, name, "")
			report := run(t, o)
			status, verdict := report.Verdict()
			if status != check.Pass || !strings.HasPrefix(verdict, "You are ready") || len(report.Checks(check.Pass)) != len(check.For(o.Format))-1 {
				t.Errorf("%s\n%s", verdict, describe(report))
			}
		})
	}
}

func TestEachPlantedFaultFailsOnlyItsCheck(t *testing.T) {
	shared := []check.ID{check.Arguments, check.Escape, check.Close, check.Covered, check.Keys}
	for macro, want := range map[string]struct {
		id          check.ID
		cause       string
		linesToSpot int // From the macro to the line at fault, or 0.
	}{
		"DEAD_ESCAPE":            {check.Escape, "Esc does not end", 0},
		"DEAD_CLOSE":             {check.Close, "close button does not end", 0},
		"NEVER_REDRAWS":          {check.Covered, "does not draw its picture again", 0},
		"CRASHES_ON_A_KEY":       {check.Keys, "SIGSEGV", 2},
		"CRASHES_ON_ESCAPE":      {check.Escape, "SIGABRT", 1},
		"CRASHES_AFTER_ERROR":    {check.Arguments, "SIGSEGV", 1},
		"IGNORES_ARGUMENT_COUNT": {check.Arguments, "SIGSEGV", 0},
	} {
		t.Run(macro, func(t *testing.T) {
			t.Parallel()
			testgames.Need(t, "valgrind")
			o := options(t, testgames.SoLong, "-D"+macro, shared...)
			report := run(t, o)
			findings := report.Findings(check.Fail)
			if !slices.Equal(report.Checks(check.Fail), []check.ID{want.id}) || len(findings) != 1 || !strings.Contains(findings[0].Cause, want.cause) {
				t.Fatalf("%d findings\n%s", len(findings), describe(report))
			}
			if want.linesToSpot > 0 && findings[0].Place != lineAfter(t, o.Project.Root, "window.h", macro, want.linesToSpot) {
				t.Errorf("the crash is placed at %q", findings[0].Place)
			}
		})
	}
}

func TestAGameMayFadeOutAfterEscape(t *testing.T) {
	t.Parallel()
	report := run(t, options(t, testgames.SoLong, "-DFADES_OUT", check.Escape))
	if !slices.Equal(report.Checks(check.Pass), []check.ID{check.Escape}) {
		t.Error(describe(report))
	}
}

func TestAGameThatNeedsAnEnemyIsToldSoAndStillChecked(t *testing.T) {
	for _, isDeclared := range []bool{false, true} {
		o := options(t, testgames.SoLong, "-DNEEDS_ENEMY", check.Parser, check.Escape, check.Route)
		o.Project.Rules.Custom = &model.Custom{Tiles: []model.CustomTile{{Letter: 'X', Role: model.Enemy}}, NeedsEnemy: isDeclared}
		report := run(t, o)
		var failures []check.Case
		passed := map[string]bool{}
		for _, result := range report.Results {
			for _, c := range result.Cases {
				passed[c.Name] = c.Status == check.Pass
				if c.Status == check.Fail {
					failures = append(failures, c)
				}
			}
		}
		if len(failures) != 1 || failures[0].Cause != "Your game refuses a map that has no enemy (X)." || len(report.Checks(check.Pass)) != 2 {
			t.Fatal(describe(report))
		}
		if !strings.Contains(failures[0].Output, "no enemy") {
			t.Errorf("the refusal has the output %q", failures[0].Output)
		}
		for _, name := range []string{"valid/x-and-y.ber", "valid/one-column.ber", "invalid/unreachable-exit-diagonal.ber"} {
			if !passed[name] {
				t.Errorf("with needs_enemy %v, %s has not passed", isDeclared, name)
			}
		}
	}
}

func TestAGameThatRefusesAHyphenIsToldSoAndStillChecked(t *testing.T) {
	report := run(t, options(t, testgames.SoLong, "-DREFUSES_HYPHEN", check.Parser, check.Blocking))
	notes := report.Findings(check.Note)
	if len(report.Findings(check.Fail)) != 0 || len(notes) != 1 || !strings.Contains(notes[0].Cause, "hyphen") ||
		len(report.Results[0].Cases) < 70 || len(report.Checks(check.Pass)) != 1 {
		t.Error(describe(report))
	}
}

func TestLeaksAreFoundAndPlaced(t *testing.T) {
	for _, flags := range []string{"-DLEAKS_ON_KEYS", "-DLEAKS_ON_ESCAPE", "-DLEAKS_ON_KEYS -fsanitize=address", "-DLEAKS_ON_ESCAPE -fsanitize=address"} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			testgames.Need(t, "valgrind")
			o := options(t, testgames.SoLong, flags, check.Memory)
			macro := strings.Fields(flags)[0][len("-D"):]
			findings := run(t, o).Findings(check.Fail)
			place := lineAfter(t, o.Project.Root, "window.h", macro, 1)
			isPlaced := slices.ContainsFunc(findings, func(f rehearse.Finding) bool { return f.Place == place && !f.Crash })
			grows := slices.ContainsFunc(findings, func(f rehearse.Finding) bool { return strings.Contains(f.Cause, "more and more") })
			if !isPlaced || grows != (macro == "LEAKS_ON_KEYS") {
				t.Errorf("want a leak at %s, got %+v", place, findings)
			}
		})
	}
}

// useFussyValgrind stands in for a valgrind that gives up on any program with a certain text in it.
func useFussyValgrind(t *testing.T, text string) {
	testgames.Need(t, "valgrind")
	valgrind, _ := exec.LookPath("valgrind")
	script := fmt.Sprintf(`#!/bin/sh
for word; do case $word in -*) ;; *) break ;; esac; done
if grep -qF %q "$word"; then echo "==1== Valgrind: I can't recover.  Giving up.  Sorry." >&2; exit 1; fi
exec %q "$@"
`, text, valgrind)
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "valgrind"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func TestALeakIsFoundThoughValgrindCannotReadTheDebugInfo(t *testing.T) {
	useFussyValgrind(t, ".debug_info")
	report := run(t, options(t, testgames.SoLong, "-DLEAKS_ON_ESCAPE", check.Memory))
	if findings := report.Findings(check.Fail); len(findings) != 1 || !strings.HasSuffix(findings[0].Place, "()") {
		t.Errorf("want one leak in a function, got %+v\n%s", findings, describe(report))
	}
}

func TestMemoryDoesNotPassIfValgrindCannotRunTheGame(t *testing.T) {
	useFussyValgrind(t, "ELF")
	report := run(t, options(t, testgames.SoLong, "", check.Memory))
	if r := report.Results[0]; r.Status != check.Skipped || !strings.Contains(r.Why, "valgrind cannot run") || len(report.Findings(check.Skipped)) != 1 {
		t.Error(describe(report))
	}
}

func TestWhatASanitizerKeepsIsNoGrowth(t *testing.T) {
	t.Parallel()
	report := run(t, options(t, testgames.SoLong, "-DFREES_ON_KEYS -fsanitize=address", check.Memory))
	if len(report.Checks(check.Pass)) != 1 {
		t.Error(describe(report))
	}
}

func TestAGamesOwnWrongMapsAreRunUnderTheirNames(t *testing.T) {
	t.Parallel()
	o := options(t, testgames.SoLong, "-DCRASHES_AFTER_ERROR -fsanitize=address", check.OwnMaps)
	for name, text := range map[string]string{
		"Makefile":                  "NAME = so_long\n",
		"maps/a.ber":                "11111\n1PCE1\n11111\n",
		"maps/invalid/no_exit.ber":  "11111\n1PC01\n11111\n",
		"maps/good/map_hole.ber":    "11111\n1PCE0\n11111\n",
		"maps/invalid/mistaken.ber": "11111\n1PCE1\n11111\n",
	} {
		file := filepath.Join(o.Project.Root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	findings := run(t, o).Findings(check.Fail)
	if len(findings) != 1 || len(findings[0].Cases) != 1 || !findings[0].Crash {
		t.Fatalf("%+v", findings)
	}
	if c := findings[0].Cases[0]; c.Name != "maps/invalid/no_exit.ber" || !strings.HasSuffix(c.Repeat, "./so_long maps/invalid/no_exit.ber") {
		t.Errorf("%q is repeated by %q", c.Name, c.Repeat)
	}
}

func TestWithoutX11TheChecksThatNeedItAreSkippedByName(t *testing.T) {
	sleep, err := exec.LookPath("sleep")
	if err != nil {
		t.Skip(err)
	}
	o := options(t, testgames.SoLong, "", check.Escape, check.Route)
	o.Command = []string{"/bin/sh", "-c", "exec " + sleep + " 60"}
	t.Setenv("PATH", "")
	t.Setenv("DISPLAY", "")
	report := run(t, o)
	if status, _ := report.Verdict(); status != check.Skipped || !slices.Equal(report.Checks(check.Skipped), o.Only) || !strings.Contains(report.Results[0].Why, "X11") {
		t.Error(describe(report))
	}
}

func TestAGameThatPlaysNothingIsReportedInItsOwnWords(t *testing.T) {
	t.Parallel()
	_, err := rehearse.Run(t.Context(), options(t, testgames.SoLong, "-DREFUSES_WITH_WINDOW"))
	if _, isBlocked := errors.AsType[*rehearse.BlockedError](err); !isBlocked || !strings.Contains(err.Error(), "cannot load a sprite") {
		t.Error(err)
	}
}

func TestAGameWithRulesOfItsOwnIsRehearsedOnItsOwnLevel(t *testing.T) {
	t.Parallel()
	o := options(t, testgames.SoLong, "-DLEAST_COLUMNS=18", check.Parser, check.Escape, check.Route)
	for name, text := range map[string]string{
		"Makefile": "so_long:\n\tcc games/so_long.c -o so_long\n",
		"wide.ber": "111111111111111111\n1P0000C00000000001\n1000000000000000E1\n111111111111111111\n",
	} {
		if err := os.WriteFile(filepath.Join(o.Project.Root, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	report := run(t, o)
	problems := report.Findings(check.Fail)
	if len(problems) != 1 || !strings.Contains(problems[0].Cases[0].Output, "too narrow") || !strings.Contains(problems[0].Cases[0].About, "wide.ber") ||
		!slices.Equal(report.Checks(check.Pass), []check.ID{check.Escape}) || !slices.Equal(report.Checks(check.Skipped), []check.ID{check.Route}) {
		t.Error(describe(report))
	}
}

func TestProgressGrowsWithinTheTestMaps(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o := options(t, testgames.SoLong, "", check.Parser, check.Escape)
	var share float32
	o.Progress = func(p rehearse.Progress) {
		if share == 0 && p.Share() > 0 {
			share = p.Share()
			stop()
		}
	}
	if _, err := rehearse.Run(ctx, o); !errors.Is(err, context.Canceled) || share >= 0.25 {
		t.Errorf("the first share above zero is %v, and the error is %v", share, err)
	}
}

func TestStoppingGivesNoVerdict(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o := options(t, testgames.SoLong, "", check.Escape, check.Close)
	o.Progress = func(p rehearse.Progress) {
		if p.Done == 1 {
			stop()
		}
	}
	if report, err := rehearse.Run(ctx, o); !errors.Is(err, context.Canceled) || report.Results != nil {
		t.Errorf("%v\n%s", err, describe(report))
	}
}
