//go:build unix

package learn

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestStrangeFilesAreLeftOut(t *testing.T) {
	root := t.TempDir()
	unpack(t, "so_long", root)
	at := func(name string) string { return filepath.Join(root, name) }
	write(t, root, "Makefile", []byte("include Makefile pipe\nNAME = so_long\n"))
	write(t, root, "huge.c", nil)
	write(t, root, "maps/two\nlines/a.ber", []byte("11111\n1PCE1\n11111\n"))
	err := errors.Join(os.Symlink(".", at("loop")), os.Symlink("self.c", at("self.c")), os.Symlink("pipe", at("img/player.xpm")),
		syscall.Mkfifo(at("pipe"), 0o644), syscall.Mkfifo(at("pipe.c"), 0o644), syscall.Mkfifo(at("maps/pipe.ber"), 0o644), os.Truncate(at("huge.c"), 1<<32))
	if err != nil {
		t.Fatal(err)
	}
	found, err := Game(t.Context(), root)
	if err != nil || len(found.Levels) != 3 || found.Settings.Run != "./so_long {map}" {
		t.Fatalf("got %+v, %v", found, err)
	}
	keysOf(t, found.Settings)
}

func TestAFolderThatTheProjectFileCannotNameBecomesTheRoot(t *testing.T) {
	top := t.TempDir()
	root := filepath.Join(top, "ni\xf1o")
	if err := os.Mkdir(root, 0o755); err != nil {
		t.Skip("this file system takes only UTF-8:", err)
	}
	unpack(t, "so_long", root)
	found, err := Game(t.Context(), top)
	if err != nil || found.Root != root || found.Settings.RunFolder != "" || len(found.Levels) != 3 {
		t.Fatalf("got %+v, %v", found, err)
	}
	unpack(t, "so_long", filepath.Join(top, "caf\xe9"))
	if _, err := Game(t.Context(), top); !errors.Is(err, ErrSeveralGames) {
		t.Errorf("with two games: %v", err)
	}
}
