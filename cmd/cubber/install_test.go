//go:build linux

package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"cubber/cmd/internal/desktop"
)

func TestEveryWindowBelongsToTheLauncher(t *testing.T) {
	entry, err := os.ReadFile("../../.make/package/cubber.desktop")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(entry), "\nStartupWMClass=")
	class, _, _ := strings.Cut(rest, "\n")

	u := editing(t, rows("11111", "1PCE1", "11111"))
	wantClass := func(window desktop.Window) {
		t.Helper()
		if !window.HasClass(class) {
			t.Errorf("the window %q does not have the class %q", window.Title(), class)
		}
	}
	wantClass(u.window)
	u.Press("ctrl+o")
	wantClass(u.otherWindow())
	u.Press("Escape")
	u.wantTitle("level.ber")
	u.catchUp()
	u.Press("F5")
	wantClass(u.wantPlayTest("level.ber"))
}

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
	oldPage := filepath.Join(prefix, "share/doc/cubber/docs/old.md")
	if err := os.WriteFile(oldPage, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	run(filepath.Join(tree, "install.sh")) // an upgrade
	if _, err := os.Stat(oldPage); err == nil {
		t.Error("a page of the old manual is left")
	}
	run(filepath.Join(prefix, "bin/cubber"), "--version")
	run(filepath.Join(prefix, "bin/cubber-cli"), "--version")
	entry, _ := os.ReadFile(filepath.Join(prefix, "share/applications/cubber.desktop"))
	if want := `Exec="` + homes + `/Ann's \\$HOME & \\"co\\"/.local/bin/cubber" %F`; !strings.Contains(string(entry), want) {
		t.Errorf("%s is not in\n%s", want, entry)
	}

	if sources, _ := filepath.Glob(filepath.Join(prefix, "share/doc/cubber/docs/*.go")); len(sources) > 0 {
		t.Error("the manual holds Go sources:", sources)
	}

	small := t.TempDir()
	output, err := exec.Command("sh", "-c", `trap '' XFSZ; ulimit -f 100; exec "$@"`, "sh", filepath.Join(tree, "install.sh"), small).CombinedOutput()
	if halves, _ := os.ReadDir(filepath.Join(small, "bin")); err == nil || len(halves) > 0 || !strings.Contains(string(output), "MB free") {
		t.Errorf("with too little room: %v, leaving %v, and\n%s", err, halves, output)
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
