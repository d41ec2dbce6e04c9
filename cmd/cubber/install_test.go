//go:build linux

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestInstallAndUninstall(t *testing.T) {
	needPrograms(t)
	tree := filepath.Join(t.TempDir(), "un packed")
	if output, err := exec.Command("../../.make/tree", filepath.Dir(editorProgram), tree).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	homes := t.TempDir()
	home := filepath.Join(homes, `Ann's $HOME & "co"`)
	prefix := filepath.Join(home, ".local")
	run := func(program string, args ...string) {
		t.Helper()
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Env = homes, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", program, err, output)
		}
	}

	run(filepath.Join(tree, "install.sh"))
	run(filepath.Join(tree, "install.sh")) // an upgrade
	run(filepath.Join(prefix, "bin/cubber"), "--version")
	run(filepath.Join(prefix, "bin/cubber-cli"), "--version")
	entry, _ := os.ReadFile(filepath.Join(prefix, "share/applications/cubber.desktop"))
	if want := `Exec="` + homes + `/Ann's \\$HOME & \\"co\\"/.local/bin/cubber" %F`; !strings.Contains(string(entry), want) {
		t.Errorf("%s is not in\n%s", want, entry)
	}

	neighbour := filepath.Join(prefix, "bin/norminette")
	if err := os.WriteFile(neighbour, nil, 0o755); err != nil {
		t.Fatal(err)
	}
	run(filepath.Join(prefix, "share/cubber/uninstall.sh"))
	if _, err := os.Stat(neighbour); err != nil {
		t.Error("another program was removed:", err)
	}
	_ = fs.WalkDir(os.DirFS(prefix), ".", func(path string, _ fs.DirEntry, _ error) error {
		if strings.Contains(path, "cubber") {
			t.Error("left behind:", path)
		}
		return nil
	})
}
