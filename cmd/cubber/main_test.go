//go:build linux

package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"cubber/cmd/internal/release"
)

// The programs under test, built as a user builds them.
var editorProgram, cliProgram string

func TestMain(m *testing.M) {
	flag.Parse()
	if signal.Ignored(syscall.SIGHUP) { // Under nohup, the editors would ignore it too.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	if testing.Short() {
		m.Run()
		return
	}
	if folder := os.Getenv("CUBBER_PROGRAMS"); folder != "" { // to try a package
		editorProgram, cliProgram = filepath.Join(folder, "cubber"), filepath.Join(folder, "cubber-cli")
		m.Run()
		return
	}
	folder, err := os.MkdirTemp("", "cubber-programs-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	if output, err := exec.Command("go", "build", "-o", folder, ".", "../cubber-cli").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, output))
	}
	editorProgram, cliProgram = filepath.Join(folder, "cubber"), filepath.Join(folder, "cubber-cli")
	m.Run()
}

func needPrograms(t *testing.T) {
	if testing.Short() {
		t.Skip("-short does not build the programs")
	}
}

func TestWithoutADisplay(t *testing.T) {
	needPrograms(t)
	for _, c := range []struct {
		arg, says string
		exitCode  int
	}{
		{"--help", "cubber [FILE|DIR]...", 0},
		{"-h", "cubber [FILE|DIR]...", 0},
		{"--version", release.Version, 0},
		{"-v", release.Version, 0},
		{"completion bash", "__start_cubber", 0},
		{"completion zsh --no-descriptions", "#compdef cubber", 0},
		{"completion fish", "complete -c cubber", 0},
		{"completion powershell", "Register-ArgumentCompleter", 0},
		{"--colour", "--colour", 2},
		{"level.ber maps", errNoDisplay.Error(), 2},
	} {
		t.Run(c.arg, func(t *testing.T) {
			cmd := exec.Command(editorProgram, strings.Fields(c.arg)...)
			cmd.Env = []string{"HOME=" + t.TempDir()}
			output, err := cmd.CombinedOutput()
			if cmd.ProcessState.ExitCode() != c.exitCode || !strings.Contains(string(output), c.says) {
				t.Errorf("got %v and %q, want exit code %d and %q", err, output, c.exitCode, c.says)
			}
		})
	}
}
