// Package testgames builds small X11 games of our own, with faults planted in them, for tests to run.
// Their C lies in games.
package testgames

import (
	"embed"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"cubber/internal/screen"
)

//go:embed games
var sources embed.FS

// Name is a game's file in games, without ".c". It is also the name of its program.
type Name string

// The games.
const (
	SoLong Name = "so_long"
	Cub3D  Name = "cub3D"
)

// Build compiles a game in a new folder, which it returns. Flags such as "-DDEAD_ESCAPE" plant faults.
func Build(t testing.TB, name Name, flags ...string) (dir string) {
	t.Helper()
	Need(t, "cc")
	dir = t.TempDir()
	if err := os.CopyFS(dir, sources); err != nil {
		t.Fatal(err)
	}
	cc := exec.Command("cc", append([]string{"-g", "-o", string(name), filepath.Join("games", string(name)+".c"), "-lX11", "-lm"}, flags...)...)
	cc.Dir = dir
	if out, err := cc.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return dir
}

// Display starts a private display for the length of a test.
func Display(t testing.TB) *screen.Display {
	t.Helper()
	Need(t, "Xvfb")
	display, err := screen.Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	if !display.Private() {
		t.Fatal("Xvfb did not start")
	}
	return display
}

// Need skips a test that lacks a program, or Linux. Under make test, which installs the programs, it fails instead.
func Need(t testing.TB, program string) {
	t.Helper()
	_, err := exec.LookPath(program)
	switch {
	case runtime.GOOS != "linux":
		t.Skip("the games need Linux")
	case err != nil && os.Getenv("CUBBER_WINDOW_TESTS") == "required":
		t.Fatal(err)
	case err != nil:
		t.Skip(err)
	}
}
