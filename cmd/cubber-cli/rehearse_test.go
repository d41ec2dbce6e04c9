package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"cubber/internal/testgames"
)

// TestScriptsWithAGame gives each script a so_long whose Esc does nothing, as game/so_long.
func TestScriptsWithAGame(t *testing.T) {
	testgames.Need(t, "Xvfb")
	built := os.DirFS(testgames.Build(t, testgames.SoLong, "-DDEAD_ESCAPE"))
	testscript.Run(t, testscript.Params{
		Dir:   filepath.Join("testdata", "game"),
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error { return os.CopyFS(filepath.Join(env.WorkDir, "game"), built) },
	})
}
