package crash_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cubber/export/launch"
	"cubber/internal/crash"
	"cubber/internal/testgames"
)

// build compiles testdata/game, in which both ends of the output are chatter and the library has faults of its own.
func build(t *testing.T, flags ...string) (dir string) {
	testgames.Need(t, "cc")
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/game")); err != nil {
		t.Fatal(err)
	}
	cc := exec.Command("cc", append(flags, "-w", "-o", "game", "faults.c", "libft/text.c", "mlx/mlx_int_anti_resize_win.c")...)
	cc.Dir = dir
	if out, err := cc.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return dir
}

// placeOf finds the line of a fault in the source.
func placeOf(t *testing.T, fault string) string {
	text, err := os.ReadFile("testdata/game/faults.c")
	if err != nil {
		t.Fatal(err)
	}
	line := slices.IndexFunc(strings.Split(string(text), "\n"), func(line string) bool { return strings.Contains(line, `"`+fault+`"`) })
	return fmt.Sprint("faults.c:", line+1)
}

// planted is what a fault should be called: "crash", "error", "leak", "note" or nothing, and some of the words.
type planted struct{ name, kind, words string }

func (p planted) check(t *testing.T, ending launch.Ending, dir, place string) {
	t.Helper()
	fault, kind := crash.Of(ending, dir), ""
	switch notes := crash.Notes(ending, dir); {
	case fault.Fatal:
		kind = "crash"
	case fault.Crashed():
		kind = "error"
	case fault.Leak:
		kind = "leak"
	case len(notes) > 0:
		fault, kind = notes[0], "note"
	}
	if kind != p.kind || !strings.Contains(fault.What, p.words) || kind != "" && (fault.Place != place || fault.Report == "") {
		t.Errorf("%s gives a %q, %+v; want %+v at %s", p.name, kind, fault, p, place)
	}
	if own := crash.OwnOutput(ending); strings.Trim(own, "abcdefghijklmnopqrstuvwxyz \n") != "" {
		t.Errorf("%s: the game's own output has %q", p.name, strings.ReplaceAll(own, "a line that fills the output\n", ""))
	}
}

func TestSanitizersAreRead(t *testing.T) {
	t.Parallel()
	dir := build(t, "-g", "-fsanitize=address,undefined")
	if !crash.Sanitized(dir, "./game") {
		t.Error("the sanitizer was not seen")
	}
	for _, p := range []planted{{"none", "", ""}, {"held", "", ""}, {"null", "crash", "NULL"}, {"null-image", "crash", "NULL"},
		{"twice", "crash", "twice"}, {"overflow", "crash", "outside"}, {"recursion", "crash", "recursion"},
		{"leak", "leak", "leaked"}, {"lost-image", "leak", "leaked"}, {"undefined", "note", "undefined"}} {
		p.check(t, launch.Run(t.Context(), dir, []string{"./game", p.name}, nil), dir, placeOf(t, p.name))
	}
	dir = build(t, "-g", "-fsanitize=undefined", "-fno-sanitize-recover")
	planted{"undefined", "crash", "undefined"}.check(t, launch.Run(t.Context(), dir, []string{"./game", "undefined"}, nil), dir, placeOf(t, "undefined"))
}

func TestValgrindIsRead(t *testing.T) {
	t.Parallel()
	testgames.Need(t, "valgrind")
	run := func(dir, fault string) launch.Ending {
		return launch.Run(t.Context(), dir, crash.UnderValgrind(dir, []string{"./game", fault}), nil)
	}
	dir := build(t, "-gdwarf-4")
	if crash.Sanitized(dir, "./game") {
		t.Error("a plain game is said to have a sanitizer")
	}
	for _, p := range []planted{{"none", "", ""}, {"held", "note", "still reachable"}, {"null", "crash", "NULL"}, {"twice", "error", "twice"},
		{"overflow", "error", "invalid write"}, {"old-image", "error", "after freeing"}, {"unset", "error", "not given a value"}, {"leak", "leak", "leaked"}} {
		p.check(t, run(dir, p.name), dir, placeOf(t, p.name))
	}
	dir = build(t)
	for _, p := range []planted{{"none", "", ""}, {"lost-image", "leak", "leaked"}} {
		p.check(t, run(dir, p.name), dir, "checkErrors()")
	}
}

func TestABareSignalIsLocatedByEitherTool(t *testing.T) {
	dir := build(t, "-gdwarf-4")
	run := func(argv []string) launch.Ending { return launch.Run(t.Context(), dir, argv, nil) }
	for _, tool := range []string{"gdb", "valgrind"} {
		testgames.Need(t, tool)
		for name, what := range map[string]string{"null": "crashed with SIGSEGV", "twice": "freed memory twice",
			"recursion": "filled its stack, most likely by a recursion that goes too deep"} {
			argv := []string{"./game", name}
			fault := crash.Locate(crash.Of(run(argv), dir), dir, argv, func(argv []string) launch.Ending {
				if filepath.Base(argv[0]) != tool {
					return launch.Ending{}
				}
				return run(argv)
			})
			if fault.What != what || fault.Place != placeOf(t, name) {
				t.Errorf("%s on %s: %+v", tool, name, fault)
			}
		}
	}
}

func TestDamageToTheHeapIsLocatedWhereItIsDone(t *testing.T) {
	testgames.Need(t, "valgrind")
	dir, argv := build(t, "-gdwarf-4"), []string{"./game", "damage"}
	run := func(argv []string) launch.Ending { return launch.Run(t.Context(), dir, argv, nil) }
	fault := crash.Locate(crash.Of(run(argv), dir), dir, argv, run)
	if !strings.Contains(fault.What, "damaged") || fault.Place != placeOf(t, "damage") {
		t.Errorf("got %+v", fault)
	}
}

func FuzzOf(f *testing.F) {
	f.Add("==1==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n    #0 0x1 in main faults.c:3\n    #1 0x2  (/a+0x1)\nSUMMARY: x\n", "")
	f.Add("==1==ERROR: LeakSanitizer: detected memory leaks\nDirect leak of 1\n    #0 0x1 in mlx_xpm (/a+0x1)\n    #1 0x1 in f (/a+0x1)\n", "")
	f.Add("==1== Invalid read\n==1==    at 0x1: f (faults.c:2)\n==1== \n==1== Process terminating with default action of signal 11 (SIGSEGV)\n", "SIGSEGV")
	f.Add("Program received signal SIGABRT, Aborted.\n#0  f () at faults.c:1\nfree(): invalid pointer", "SIGABRT")
	f.Add("faults.c:1:2: runtime error: x\nX Error of failed request:  BadValue\n", "")
	f.Fuzz(func(t *testing.T, output, signal string) {
		ending := launch.Ending{Output: output, Signal: signal, ExitCode: 1}
		fault := crash.Of(ending, "testdata/game")
		crash.Notes(ending, "testdata/game")
		if signal != "" && !fault.Crashed() || fault.Fatal && !fault.Crashed() || len(crash.OwnOutput(ending)) > len(output) {
			t.Errorf("got %+v", fault)
		}
	})
}
