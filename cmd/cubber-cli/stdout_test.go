package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestResultsThatCannotBeWrittenFailTheCommand(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no device that is always full")
	}
	defer full.Close()
	folder := t.TempDir()
	for name, text := range map[string]string{"good.ber": "11111\n1PCE1\n11111\n", "open.ber": "11101\n1PCE1\n11111\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, line := range []string{"check good.ber", "check open.ber", "check --json good.ber open.ber", "solve good.ber", "solve --json good.ber",
		"fix good.ber", "convert good.ber good.cub", "generate --seed 1 -o maze.ber", "testpack -o pack good.ber", "--version", "completion bash"} {
		var complaint strings.Builder
		cmd := exec.Command("cubber-cli", strings.Fields(line)...)
		cmd.Dir, cmd.Stdout, cmd.Stderr = folder, full, &complaint
		err := cmd.Run()
		if cmd.ProcessState.ExitCode() != 2 || complaint.String() != "cubber-cli: cannot write to standard output: no space left on device\n" {
			t.Errorf("%s ends with %v, and says %q", line, err, &complaint)
		}
	}
}
