//go:build unix

package export_test

import (
	"path/filepath"
	"syscall"
	"testing"

	"cubber/export"
)

func TestPipesAreRefusedWithoutWaiting(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe.ber")
	must(t, syscall.Mkfifo(pipe, 0o666))
	_, err := export.Open(pipe)
	wantError(t, err, "not a regular file")
	wantError(t, export.WriteFiles([]export.File{{Path: pipe}}), "not a regular file")
}
