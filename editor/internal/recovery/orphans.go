package recovery

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"
)

// Left is the unsaved work of editors that no longer run. While it is held, no other editor finds it.
type Left[W Work] struct {
	Entries []W     // The oldest comes first.
	Errors  []error // They name files that cannot be read, which are left where they are.

	files []string
	locks map[string]*flock.Flock
}

// Orphans is the levels that were left.
type Orphans = Left[Entry]

// Claim finds the orphans below root. Discard or Release must follow.
func Claim(root string) *Orphans { return claim(root, read) }

func claim[W Work](root string, read func(file string) (W, error)) *Left[W] {
	o := &Left[W]{locks: map[string]*flock.Flock{}}
	folders, _ := os.ReadDir(root) // With no folder there is nothing to find.
	for _, entry := range folders {
		if !entry.IsDir() {
			continue
		}
		folder := filepath.Join(root, entry.Name())
		lock := lockOf(folder)
		// Where locks do not work, offering the work twice is better than never.
		if free, err := lock.TryLock(); !free && err == nil {
			continue
		}
		o.locks[folder] = lock
		files, err := filesIn(folder, ".json")
		if err != nil {
			o.Errors = append(o.Errors, err)
		}
		for _, file := range files {
			if entry, err := read(file); err != nil {
				o.Errors = append(o.Errors, err)
			} else {
				o.Entries, o.files = append(o.Entries, entry), append(o.files, file)
			}
		}
	}
	slices.SortStableFunc(o.Entries, func(a, b W) int { return a.edited().Compare(b.edited()) })
	return o
}

// Discard deletes the entries, once they are safe elsewhere or the user has given them up.
func (o *Left[W]) Discard() {
	for _, file := range o.files {
		_ = os.Remove(file) // A file that stays is only offered again.
	}
	o.Release()
}

// Release leaves what is there for a later start.
func (o *Left[W]) Release() {
	for folder, lock := range o.locks {
		release(folder, lock)
	}
	o.locks, o.files = nil, nil // Another editor may claim them now.
}
