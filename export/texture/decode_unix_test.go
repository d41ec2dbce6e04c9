//go:build unix

package texture

import (
	"path/filepath"
	"syscall"
	"testing"
)

func TestLoadDoesNotWaitForAFIFO(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe.xpm")
	if err := syscall.Mkfifo(path, 0o644); err != nil {
		t.Fatal(err)
	}
	wantCheapRefusal(t, "not a regular file", func() (*Texture, error) { return Load(path) })
}
