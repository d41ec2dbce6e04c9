//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"testing"

	"github.com/spf13/cobra"

	"cubber/cmd/internal/release"
)

func TestNoLocaleMakesFyneComplain(t *testing.T) {
	needPrograms(t)
	for _, locale := range []string{"LANG=", "LANG=C", "LANG=POSIX", "LANG=C.UTF-8", "LC_ALL=C.utf8", "LC_MESSAGES=C.UTF-8"} {
		cmd := exec.Command(editorProgram, "--version")
		cmd.Env = []string{"HOME=" + t.TempDir(), locale}
		if output, _ := cmd.CombinedOutput(); string(output) != "cubber version "+release.Version+"\n" {
			t.Errorf("with %s it printed\n%s", locale, output)
		}
	}
}

func TestArgumentsCompleteToMaps(t *testing.T) {
	needPrograms(t)
	want := fmt.Sprintf("ber\ncub\n:%d\n", cobra.ShellCompDirectiveFilterFileExt)
	for _, words := range [][]string{{""}, {"c"}, {"first.ber", ""}} {
		cmd := exec.Command(editorProgram, append([]string{cobra.ShellCompRequestCmd}, words...)...)
		cmd.Env = []string{"HOME=" + t.TempDir()}
		if output, err := cmd.Output(); string(output) != want {
			t.Errorf("%q completes to %q (%v), want %q", words, output, err, want)
		}
	}
}
