//go:build unix

package launch

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// script returns a folder whose ./game is a shell script.
func script(t *testing.T, text string) string {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "game"), []byte("#!/bin/sh\n"+text), 0o777))
	return dir
}

// runUntil stops ./game once it has printed a word.
func runUntil(t *testing.T, dir, word string) Ending {
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	return Run(ctx, dir, []string{"./game"}, func(soFar string) {
		if strings.Contains(soFar, word) {
			stop()
		}
	})
}

func TestEndings(t *testing.T) {
	for text, want := range map[string]Ending{
		"ls; echo Error >&2; exit 3": {ExitCode: 3, Output: "game\nError\n", SaidError: true},
		"ulimit -c 0; kill -SEGV $$": {ExitCode: -1, Signal: "SIGSEGV"},
		"kill -KILL $$":              {ExitCode: -1, Signal: "SIGKILL"},
		"echo ready; sleep 100":      {ExitCode: -1, Stopped: true, Output: "ready\n"},
		"cat":                        {},
	} {
		if got := runUntil(t, script(t, text), "ready"); got != want {
			t.Errorf("%s: got %#v", text, got)
		}
	}
}

func TestNoChildOutlivesTheGame(t *testing.T) {
	for _, ending := range []string{"exit", "echo ready; wait"} {
		dir, awaitChild := scriptWithChild(t, ending)
		must(t, runUntil(t, dir, "ready").Err)
		awaitChild()
	}
}

// scriptWithChild returns a game that starts a child and then goes on with a text, and what waits for the child's end.
func scriptWithChild(t *testing.T, text string) (dir string, awaitChild func()) {
	// The pipe ends when the last process that has it open is gone.
	dir = script(t, "exec 3>pipe; sleep 100 & "+text)
	must(t, syscall.Mkfifo(filepath.Join(dir, "pipe"), 0o666))
	gone := make(chan error, 1)
	go func() {
		pipe, err := os.Open(filepath.Join(dir, "pipe"))
		if err == nil {
			defer pipe.Close()
			_, err = io.ReadAll(pipe)
		}
		gone <- err
	}()
	return dir, func() {
		select {
		case err := <-gone:
			must(t, err)
		case <-time.After(30 * time.Second):
			t.Errorf("%s: the child still runs", text)
		}
	}
}

func TestUnflushedOutputSurvivesACrash(t *testing.T) {
	if _, err := exec.LookPath("cc"); err != nil || runtime.GOOS != "linux" {
		t.Skip("it needs Linux and a C compiler")
	}
	dir := t.TempDir()
	compiler := exec.Command("cc", "-x", "c", "-o", filepath.Join(dir, "game"), "-")
	compiler.Stdin = strings.NewReader("#include <stdio.h>\n#include <signal.h>\n" + `int main(void) { puts("Error"); raise(SIGKILL); }`)
	must(t, compiler.Run())
	if got := Run(t.Context(), dir, []string{"./game"}, nil); got.Output != "Error\n" {
		t.Errorf("got %#v", got)
	}
}

func TestWhatCannotStartIsExplained(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "locked"), nil, 0o666))
	must(t, os.WriteFile(filepath.Join(dir, "foreign"), []byte("\xcf\xfa\xed\xfe"), 0o777))
	for program, want := range map[string]string{
		"./absent": "build your game first", "no-such-game": "in PATH", "./locked": "chmod +x",
		"foreign": "not a program for this system", dir: "is a folder",
	} {
		if got := Run(t.Context(), dir, []string{program}, nil); got.Err == nil || !strings.Contains(got.String(), want) {
			t.Errorf("%s %v, want %q", program, got, want)
		}
	}
}
