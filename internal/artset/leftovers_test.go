package artset

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"cubber/export"
)

func TestTheNextWriteTidiesABackupThatWasCutShort(t *testing.T) {
	game := t.TempDir()
	leftover := filepath.Join(backupPath(game, 1), "art", ".cubber-ABCDEFGHIJ.tmp")
	if export.WriteFiles([]export.File{{Path: leftover}}) != nil || os.Chtimes(leftover, time.Time{}, time.Unix(1, 0)) != nil {
		t.Fatal("cannot write", leftover)
	}
	if err := Write(game, []export.File{{Path: filepath.Join(game, "wall.xpm")}}); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(leftover); err == nil {
		t.Error("the temporary file is still there")
	}
}
