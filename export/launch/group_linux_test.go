package launch

import (
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
)

// The test starts itself again in the part of Cubber, and the game kills that process.
func TestNoChildOutlivesAKillOfCubber(t *testing.T) {
	const variable = "CUBBER_TEST_GAME"
	if dir := os.Getenv(variable); dir != "" {
		t.Fatal(Run(t.Context(), dir, []string{"./game"}, nil))
	}
	if signal.Ignored(syscall.SIGHUP) { // Under nohup the child would ignore it too, and that signal is what ends it.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	dir, awaitChild := scriptWithChild(t, "kill -KILL $PPID; wait")
	cubber := exec.Command(os.Args[0], "-test.run", t.Name())
	cubber.Env = append(cubber.Environ(), variable+"="+dir)
	if output, err := cubber.CombinedOutput(); err == nil || !strings.Contains(err.Error(), "killed") {
		t.Fatalf("%v\n%s", err, output)
	}
	awaitChild()
}

func TestNothingWaitsForAnAnswerOnTheTerminal(t *testing.T) {
	if got := runUntil(t, script(t, "read password </dev/tty || exit 7"), "never"); got.ExitCode != 7 {
		t.Errorf("got %#v", got)
	}
}
