package recovery

import (
	"crypto/rand"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"cubber/editor/internal/background"
	"cubber/export"
	"cubber/internal/regularfile"
)

// delay is how long after an edit it is on the disk.
const delay = time.Second

// ID tells one editor's levels apart, or its sheets.
type ID int

// Work is an Entry or a Sheet. The two kinds need roots of their own.
type Work interface {
	encode() ([]byte, error)
	edited() time.Time
}

// Journal is one editor's folder of unsaved work. Any goroutine may use it.
type Journal struct {
	folder  string
	onError func(error)
	writer  *background.Delayed
	lock    *flock.Flock // It is taken with the first write.
	failing bool         // The last write failed, and onError was told. Only the writer uses this.

	mutex   sync.Mutex
	pending map[ID]*Work // Nil stands for a removal.
	closed  bool
}

// Open starts a journal below root. Failed writes are tried again
// until they succeed; onError hears of the first, on any goroutine.
func Open(root string, onError func(error)) *Journal {
	j := &Journal{folder: filepath.Join(root, rand.Text()[:12]), onError: onError, pending: map[ID]*Work{}}
	j.lock = lockOf(j.folder)
	j.writer = background.NewDelayed(delay, j.write)
	return j
}

// The lock lies beside its folder, so that it can be held before the folder exists.
func lockOf(folder string) *flock.Flock { return flock.New(folder + ".lock") }

// Keep records unsaved work, soon and off the caller's goroutine.
func (j *Journal) Keep(id ID, entry Work) { j.set(id, &entry) }

// Drop forgets work that was saved or discarded.
func (j *Journal) Drop(id ID) { j.set(id, nil) }

func (j *Journal) set(id ID, entry *Work) {
	j.mutex.Lock()
	j.pending[id] = entry
	j.mutex.Unlock()
	j.writer.Request()
}

// Flush writes now what is still to be written, and reports whether all of it is on the disk.
func (j *Journal) Flush() bool {
	j.writer.Request()
	j.writer.Flush()
	j.mutex.Lock()
	defer j.mutex.Unlock()
	return len(j.pending) == 0
}

// Close flushes and lets go of the folder. Work that was not dropped stays to be found.
func (j *Journal) Close() {
	j.Flush()
	j.mutex.Lock()
	j.closed = true
	j.mutex.Unlock()
	j.writer.Flush() // This waits for a retry that has begun.
	release(j.folder, j.lock)
}

// due returns what is to be written. Once closed, the folder may be another editor's.
func (j *Journal) due() map[ID]*Work {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if j.closed {
		return nil
	}
	return maps.Clone(j.pending)
}

func (j *Journal) write() {
	var failure error
	for id, entry := range j.due() {
		if err := j.store(filepath.Join(j.folder, fmt.Sprintf("%d.json", id)), entry); err != nil {
			failure = err
			continue
		}
		j.mutex.Lock()
		if j.pending[id] == entry { // Otherwise a newer one has come meanwhile.
			delete(j.pending, id)
		}
		j.mutex.Unlock()
	}
	if failure != nil {
		if !j.failing {
			j.onError(fmt.Errorf("your unsaved work cannot be copied, so a crash would lose it: %w", failure))
		}
		j.writer.Request()
	}
	j.failing = failure != nil
}

func (j *Journal) store(file string, entry *Work) error {
	if entry == nil {
		if _, err := os.Lstat(file); err != nil {
			return nil // It was never written.
		}
		return os.Remove(file)
	}
	if err := os.MkdirAll(filepath.Dir(j.folder), 0o700); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", filepath.Dir(j.folder), regularfile.Cause(err))
	}
	// Some network folders have no locks. The work matters more than the lock.
	_, _ = j.lock.TryLock()
	data, err := (*entry).encode()
	if err != nil {
		return err
	}
	return export.WriteFiles([]export.File{{Path: file, Data: data}})
}

// release unlocks a folder, and removes it if it holds nothing but half-written files.
// What else is in it may be the work of a newer Cubber.
func release(folder string, lock *flock.Flock) {
	unfinished, _ := filesIn(folder, ".tmp")
	for _, file := range unfinished {
		_ = os.Remove(file)
	}
	if err := os.Remove(folder); err == nil || os.IsNotExist(err) {
		defer os.Remove(lock.Path())
	}
	_ = lock.Unlock()
}

// filesIn does not use filepath.Glob, which would take brackets in the user's home for a pattern.
func filesIn(folder, extension string) (files []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == extension {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	return files, err
}
