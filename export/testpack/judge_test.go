package testpack

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubber/export/launch"
	"cubber/internal/drive"
)

func TestOnlyTheGamesOwnErrorCounts(t *testing.T) {
	const leak = "\n==7==ERROR: LeakSanitizer: detected memory leaks\n\nDirect leak of 1 byte(s) in 1 object(s) allocated from:\n" +
		"    #0 0x1 in Error (/lib/libX11.so.6+0x1)\n\nSUMMARY: AddressSanitizer: 1 byte(s) leaked in 1 allocation(s).\n"
	for output, want := range map[string]Outcome{
		"Error\nno exit\n": Refused, "Error": Refused, "loading...Error\n": Refused, "ErrorNo exit": Refused, "cub3D: Error: no map": Refused,
		"Error" + leak: Refused, leak: RefusedSilently, "in checkErrors()\n": RefusedSilently, "No Errors\n": RefusedSilently,
		"==7== Error\n": RefusedSilently, "error\n": RefusedSilently,
		"X Error of failed request:  BadAlloc (insufficient resources for operation)\n": Crashed,
	} {
		if got := judge(trial{Case: Case{Verdict: Invalid}, ending: launch.Ending{Output: output, ExitCode: 1}, dir: t.TempDir()}); got.Outcome != want {
			t.Errorf("%q is %s, want %s", output, got.Outcome, want)
		}
	}
}

func TestALeakDoesNotHideAMissingError(t *testing.T) {
	const leak = "==7==ERROR: LeakSanitizer: detected memory leaks\n\nDirect leak of 1 byte(s) in 1 object(s) allocated from:\n    #0 0x1 in malloc (/lib/libasan.so.8+0x1)\n" +
		"    #1 0x2 in mlx_init (/game/cub3D+0x2)\n"
	for output, want := range map[string]string{leak: `without printing "Error"`, "Error\n" + leak: "leaked"} {
		got := judge(trial{Case: Case{Verdict: Invalid}, ending: launch.Ending{Output: output, ExitCode: 1}, dir: t.TempDir()})
		if !got.Failed || !strings.Contains(got.Cause, want) || !strings.Contains(got.Cause+strings.Join(got.Notes, ""), "leaked") {
			t.Errorf("%q gives %q, with the notes %q", output, got.Cause, got.Notes)
		}
	}
}

func TestAGameThatAlwaysLoadsLongIsNotSaidToPlayAWrongMap(t *testing.T) {
	for usual, fails := range map[drive.Progress]bool{drive.WindowOnly: false, drive.Playing: true} {
		got := judge(trial{Case: Case{Verdict: Invalid}, ending: launch.Ending{Stopped: true}, progress: drive.WindowOnly, usual: usual})
		if got.Outcome != Hung || got.Failed != fails || (len(got.Notes) == 0) != fails {
			t.Errorf("after %v on the base map: %+v", usual, got)
		}
	}
}

func TestAMapWithLongRowsIsLarge(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.cub")
	for width, want := range map[int]bool{longRow - 1: false, longRow: true} {
		if err := os.WriteFile(file, []byte(strings.Join(room(width, 3, "E"), "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
		if isLarge(file) != want {
			t.Errorf("with rows of %d tiles, isLarge is %v", width, !want)
		}
	}
}

func TestTheGameIsNotBlamedWhenValgrindGivesUp(t *testing.T) {
	for _, ending := range []launch.Ending{
		{ExitCode: 1, Output: "==7== Valgrind: I can't recover.  Giving up.  Sorry.\n"},
		{Signal: "SIGILL", Output: "==7== valgrind: Unrecognised instruction at address 0x10a2f4.\n"},
	} {
		if got := judge(trial{Case: Case{Verdict: Invalid}, ending: ending}); got.Outcome != NotStarted || !strings.Contains(got.Why, "valgrind") {
			t.Errorf("%q: %s: %s", ending.Output, got.Outcome, got.Why)
		}
	}
}

func TestALargeValidMapMayBeRefusedOrSlowButMustNotCrash(t *testing.T) {
	for ending, fails := range map[launch.Ending]bool{{Output: "Error\ntoo large\n"}: false, {Stopped: true}: false, {Signal: "SIGSEGV"}: true, {}: true} {
		got := judge(trial{Case: Case{Verdict: Valid}, ending: ending, isLarge: true, progress: drive.NoWindow, usual: drive.Playing})
		if got.Failed != fails || !fails && len(got.Notes) != 1 {
			t.Errorf("%+v gives %+v", ending, got)
		}
	}
}

func TestAMapThatPassesIsNotWordedAsAFault(t *testing.T) {
	got := judge(trial{Case: Case{Verdict: Disputed}, ending: launch.Ending{ExitCode: 1}, dir: t.TempDir()})
	if got.Failed || !strings.Contains(got.Cause, "may play or refuse") {
		t.Errorf("%+v", got)
	}
}
