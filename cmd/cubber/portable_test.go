//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestDownloadsThatNeedTooMuchAreRefused(t *testing.T) {
	needPrograms(t)
	folder := t.TempDir()
	compile := func(name, source string, flags ...string) string {
		program := filepath.Join(folder, name)
		cc := exec.Command("cc", append([]string{"-o", program, "-xc", "-", "-xnone"}, flags...)...)
		cc.Stdin = strings.NewReader(source)
		if output, err := cc.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return program
	}
	const empty = "int main(void) { return 0; }"
	plain := compile("plain", empty)
	noLibraries := compile("alone", "void _start(void) {}", "-nostdlib", "-static")
	withALSA := compile("loud", empty, "-Wl,--no-as-needed", compile("libasound.so.2", "int sound;", "-shared"))

	for _, c := range []struct{ glibc, editor, cli, refusal string }{
		{"2.100", plain, noLibraries, ""},
		{"2.1", plain, noLibraries, "would not start on a system with glibc 2.1."},
		{"2.100", withALSA, noLibraries, "libasound"},
		{"2.100", plain, plain, "must be static"},
	} {
		check := exec.Command("../../.make/portable", c.editor, c.cli)
		check.Env = append(os.Environ(), "CUBBER_GLIBC="+c.glibc)
		output, err := check.CombinedOutput()
		if (err == nil) != (c.refusal == "") || !strings.Contains(string(output), c.refusal) {
			t.Errorf("%+v: got %v and %s", c, err, output)
		}
	}
}
