//go:build unix

package testpack_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cubber/export/testpack"
)

// sample is enough of a pack to tell the stand-ins apart, and few enough to run all at once.
var sample = []string{"valid/base.ber", "valid/spiral.ber", "invalid/empty-file.ber", "invalid/unreachable-exit-diagonal.ber",
	"disputed/line-endings-crlf.ber"}

func options(t *testing.T, kind string) testpack.Options {
	s := source(t, roomyBer)
	cases, err := testpack.Make(s, "a.ber")
	must(t, err)
	dir := filepath.Join(s.Root, "my pack")
	write(t, testpack.Files(dir, slices.DeleteFunc(cases, func(c testpack.Case) bool { return !slices.Contains(sample, c.Path) })))
	binary, err := os.Executable()
	must(t, err)
	return testpack.Options{Dir: dir, GameDir: s.Root, Command: []string{binary, standInFlag, kind}, Timeout: 3 * time.Second}
}

func failures(report testpack.Report) string {
	var lines []string
	for _, r := range report.Failures() {
		lines = append(lines, fmt.Sprint(r.Case.Path, " ", r.Outcome, r.Ending.Signal))
	}
	return strings.Join(lines, ", ")
}

func TestAnotherParserAgreesWithTheWholePack(t *testing.T) {
	for _, base := range []string{roomyBer, "11111\n1PCE1\n11111"} {
		s := source(t, base)
		cases, err := testpack.Make(s, "a.ber")
		must(t, err)
		write(t, testpack.Files(s.Root, cases))
		for _, c := range cases {
			if fault := parse(filepath.Join(s.Root, c.Path), true); c.Verdict != testpack.Disputed && (fault == "") != (c.Verdict == testpack.Valid) {
				t.Errorf("%s: %q", c.Path, fault)
			}
		}
	}
}

func TestStandInsAreJudgedRightly(t *testing.T) {
	var all sync.WaitGroup // they mostly wait, so t.Parallel's limit would only slow them
	defer all.Wait()
	for kind, want := range map[string]string{
		"correct": "", "floods": "", "leaves-child": "", "returns-0": "",
		"no-path-check": "invalid/unreachable-exit-diagonal.ber accepted",
		"crashes":       "invalid/empty-file.ber crashedSIGSEGV",
		"silent":        "invalid/empty-file.ber refused-silently, invalid/unreachable-exit-diagonal.ber refused-silently",
	} {
		all.Go(func() {
			t.Run(kind, func(t *testing.T) {
				progress := ""
				report, err := testpack.Run(t.Context(), options(t, kind), func(done, total int) { progress += fmt.Sprintf("%d/%d ", done, total) })
				must(t, err)
				if got := failures(report); got != want || report.Blocked != "" || progress != "1/5 2/5 3/5 4/5 5/5 " {
					t.Errorf("failures %q, blocked %q, progress %s", got, report.Blocked, progress)
				}
				for _, r := range report.Results {
					if r.Case.Fault == "" || len(r.Ending.Output) > 20_000 || !strings.HasSuffix(r.Repeat, " 'my pack/"+r.Case.Path+"'") {
						t.Errorf("the fault is %q, the output %d bytes, the command %s", r.Case.Fault, len(r.Ending.Output), r.Repeat)
					}
				}
			})
		})
	}
}

func TestAGameThatRefusesEverythingPassesNothing(t *testing.T) {
	o := options(t, "refuses-all")
	o.Timeout = time.Minute
	check := func(want string) {
		t.Helper()
		report, err := testpack.Run(t.Context(), o, nil)
		must(t, err)
		if got := failures(report); got != want || len(report.Results) != len(report.Failures()) || !strings.Contains(report.Blocked, "display") {
			t.Errorf("failures %q of %d, blocked %q", got, len(report.Results), report.Blocked)
		}
	}
	check("valid/base.ber refused")

	must(t, os.Remove(filepath.Join(o.Dir, "manifest.json")))
	must(t, os.Rename(filepath.Join(o.Dir, "valid", "base.ber"), filepath.Join(o.Dir, "valid", "mine.ber")))
	check("valid/mine.ber refused, valid/spiral.ber refused")
}

func TestAGameThatCannotStartIsBlocked(t *testing.T) {
	o := options(t, "")
	o.Command = []string{"./so_long"}
	report, err := testpack.Run(t.Context(), o, nil)
	must(t, err)
	if !strings.Contains(report.Blocked, "build your game") || failures(report) != "valid/base.ber not-started" {
		t.Errorf("got %+v", report)
	}
}

func TestAbsentValgrindIsNamed(t *testing.T) {
	o := options(t, "correct")
	o.Valgrind = true
	t.Setenv("PATH", t.TempDir())
	if _, err := testpack.Run(t.Context(), o, nil); err == nil || !strings.Contains(err.Error(), "valgrind is not installed") {
		t.Errorf("got %v", err)
	}
}

func TestACancelledRunJudgesNothing(t *testing.T) {
	o := options(t, "correct")
	o.Timeout = time.Hour
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(100*time.Millisecond, cancel)
	if report, err := testpack.Run(ctx, o, nil); !errors.Is(err, context.Canceled) || len(report.Results) > 0 {
		t.Errorf("got %+v, %v", report, err)
	}
}
