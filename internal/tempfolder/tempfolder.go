// Package tempfolder makes temporary folders, and removes those that a killed Cubber has left behind.
package tempfolder

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// A folder's owner holds its lock, which the system releases when the process ends. The mark is
// written after that, so a folder with a mark and a free lock has been abandoned.
const (
	prefix   = "cubber_"
	lockName = ".lock"
	markName = ".temporary"
)

// Folder is a temporary folder that is in use.
type Folder struct {
	Path string
	lock *flock.Flock
}

// Make makes a folder whose name tells its purpose. The name has no dot and no dash, since some games
// refuse those in a path. Remove or Keep must follow.
func Make(purpose string) (*Folder, error) {
	removeAbandoned()
	path, err := os.MkdirTemp("", prefix+purpose+"_")
	if err != nil {
		return nil, err
	}
	f := &Folder{path, lockOf(path)}
	if locked, _ := f.lock.TryLock(); locked { // Where locks do not work, only Remove removes the folder.
		_ = os.WriteFile(filepath.Join(path, markName), nil, 0o600)
	}
	return f, nil
}

// Remove removes the folder with all that is in it. It does nothing to a nil folder.
func (f *Folder) Remove() {
	if f != nil {
		_ = f.lock.Close()       // Windows cannot remove a file that is open.
		_ = os.RemoveAll(f.Path) // What stays is the system's to clear.
	}
}

// Keep leaves the folder to the user for good.
func (f *Folder) Keep() {
	_ = os.Remove(filepath.Join(f.Path, markName))
	_ = f.lock.Close()
}

func lockOf(folder string) *flock.Flock { return flock.New(filepath.Join(folder, lockName)) }

func removeAbandoned() {
	entries, _ := os.ReadDir(os.TempDir()) // MkdirTemp reports a folder that cannot be used.
	for _, entry := range entries {
		path := filepath.Join(os.TempDir(), entry.Name())
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) || !isMarked(path) {
			continue
		}
		f := &Folder{path, lockOf(path)}
		free, _ := f.lock.TryLock()
		if free && isMarked(path) { // Its owner may have kept it just now.
			f.Remove()
		}
		_ = f.lock.Close()
	}
}

func isMarked(folder string) bool {
	_, err := os.Lstat(filepath.Join(folder, markName))
	return err == nil
}
