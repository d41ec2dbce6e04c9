package programs

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"cubber/export/launch"
	"cubber/internal/crash"
)

func TestAGameThatEndsAtOnceWithoutAnErrorIsDoubted(t *testing.T) {
	for _, c := range []struct {
		ending launch.Ending
		lasted time.Duration
		want   Run
	}{
		{launch.Ending{}, time.Millisecond, Run{Status: "Your game exited with code 0 right after it started, so it has probably refused this map.", Doubtful: true, Refused: true}},
		{launch.Ending{}, time.Minute, Run{Status: "Your game exited with code 0."}},
		{launch.Ending{ExitCode: 1}, time.Millisecond, Run{Status: "Your game exited with code 1.", Failed: true}},
		{launch.Ending{SaidError: true}, time.Millisecond, Run{Status: `Your game printed "Error" and exited with code 0.`, Failed: true, Refused: true}},
		{launch.Ending{ExitCode: -1, Stopped: true}, time.Millisecond, Run{Status: "Your game was stopped."}},
		{launch.Ending{Signal: "SIGSEGV"}, time.Minute, Run{Status: "Your game crashed with SIGSEGV.", Failed: true, Crashed: true}},
	} {
		if got := judge(c.ending, c.lasted); got != c.want {
			t.Errorf("after %v, the ending %q gives %+v", c.lasted, c.ending, got)
		}
	}
}

func TestACrashThatASanitizerCatchesGetsItsPlace(t *testing.T) {
	dir := t.TempDir()
	source := filepath.Join(dir, "main.c")
	if err := os.WriteFile(source, []byte("int main(void) {\n\treturn *(int *)0;\n}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	ending := launch.Ending{ExitCode: 1, Output: "==7==ERROR: AddressSanitizer: SEGV on unknown address 0x000000000000\n" +
		"    #0 0x1 in main " + source + ":2\n\nSUMMARY: AddressSanitizer: SEGV\n"}
	if got := withPlace(judge(ending, time.Second), crash.Of(ending, dir)); !got.Crashed || got.Place != "main.c:2" {
		t.Errorf("got %+v", got)
	}
}
