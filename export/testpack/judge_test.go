package testpack

import (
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

func TestALargeValidMapMayBeRefusedOrSlowButMustNotCrash(t *testing.T) {
	for ending, fails := range map[launch.Ending]bool{{Output: "Error\ntoo large\n"}: false, {Stopped: true}: false, {Signal: "SIGSEGV"}: true, {}: true} {
		got := judge(trial{Case: Case{Verdict: Valid}, ending: ending, isLarge: true, progress: drive.NoWindow, usual: drive.Playing})
		if got.Failed != fails || !fails && len(got.Notes) != 1 {
			t.Errorf("%+v gives %+v", ending, got)
		}
	}
}
