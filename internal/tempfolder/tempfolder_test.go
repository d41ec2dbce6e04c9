package tempfolder

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyAnAbandonedFolderIsRemovedByTheNextOne(t *testing.T) {
	parent := t.TempDir()
	t.Setenv("TMPDIR", parent)
	t.Setenv("TMP", parent)
	newFolder := func() *Folder {
		f, err := Make("test")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(f.Remove)
		return f
	}
	inUse, kept, removed, abandoned := newFolder(), newFolder(), newFolder(), newFolder()
	users := filepath.Join(parent, "cubber_maps")
	if err := os.Mkdir(users, 0o777); err != nil {
		t.Fatal(err)
	}
	kept.Keep()
	removed.Remove()
	abandoned.lock.Close() // The end of its process does the same.

	newFolder()
	for path, want := range map[string]bool{inUse.Path: true, kept.Path: true, users: true, removed.Path: false, abandoned.Path: false} {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s should exist: %v; got %v", path, want, err)
		}
	}
}
