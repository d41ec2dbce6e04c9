package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"cubber/export/texture"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"cubber-cli": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"exits": exits, "picture": picture, "respell": respell,
	}})
}

// "exits CODE ARG..." runs cubber-cli, and wants exactly that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec("cubber-cli", args[1:]...)
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = failed.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}

// "picture FILE FORMAT WxH [X,Y R,G,B]..." checks an image and some of its pixels.
func picture(ts *testscript.TestScript, _ bool, args []string) {
	loaded, err := texture.Load(ts.MkAbs(args[0]))
	ts.Check(err)
	size := sizeFlag(loaded.Image.Bounds().Size())
	got := []string{args[0], string(loaded.Format), size.String()}
	for pair := range slices.Chunk(args[3:], 2) {
		at, _ := parsePair(pair[0], ",")
		c := loaded.Image.NRGBAAt(at.X, at.Y)
		got = append(got, pair[0], fmt.Sprintf("%d,%d,%d", c.R, c.G, c.B))
	}
	if !slices.Equal(got, args) {
		ts.Fatalf("got %v", got)
	}
}

// "respell IN OUT" copies a file with a byte-order mark, trailing spaces and CRLF, which a script cannot hold safely.
func respell(ts *testscript.TestScript, _ bool, args []string) {
	text := "\uFEFF" + strings.ReplaceAll(ts.ReadFile(args[0]), "\n", " \r\n")
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(text), 0o666))
}
