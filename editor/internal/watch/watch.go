// Package watch tells when files may have been changed by another program.
package watch

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long a file must rest before it counts as written.
const settle = 150 * time.Millisecond

// maxLinks ends the walk along symbolic links that go round in a circle.
const maxLinks = 40

// Watcher watches the folders of files, since most programs save by replacing a file.
type Watcher struct {
	events *fsnotify.Watcher // It is nil where the system has no events to give.
	wanted chan []string     // It holds only the newest list.
	last   []string
	limit  int // It is the most descriptors to hold, or zero where a watch takes none.
	done   sync.WaitGroup
}

// New returns a watcher that calls changed on a goroutine of its own.
func New(changed func()) *Watcher { return newWatcher(descriptorLimit(runtime.GOOS), changed) }

func newWatcher(limit int, changed func()) *Watcher {
	w := &Watcher{wanted: make(chan []string, 1), limit: limit}
	if events, err := fsnotify.NewWatcher(); err == nil {
		w.events = events
		w.done.Go(func() { w.run(changed) })
	}
	return w
}

// Watch replaces the list of files, unless it is the same. It does not touch the disk on the caller's goroutine.
func (w *Watcher) Watch(files []string) {
	if slices.Equal(files, w.last) {
		return
	}
	w.last = files
	select {
	case <-w.wanted:
	default:
	}
	w.wanted <- files
}

// Anything stands, in a list of files, for all that a folder holds.
func Anything(folder string) string { return filepath.Join(folder, "*") }

// Close stops the watcher.
func (w *Watcher) Close() {
	if w.events != nil {
		w.events.Close()
		w.done.Wait()
	}
}

func (w *Watcher) run(changed func()) {
	var files []string
	var names map[string]bool
	var rested <-chan time.Time
	for {
		select {
		case files = <-w.wanted:
			names = w.follow(files)
			rested = time.After(settle) // A file may have changed before it was watched.
		case event, open := <-w.events.Events:
			if !open {
				return
			}
			if names[event.Name] || names[Anything(filepath.Dir(event.Name))] {
				rested = time.After(settle)
			}
		case <-w.events.Errors: // Events were lost.
			rested = time.After(settle)
		case <-rested:
			names = w.follow(files)
			changed()
		}
	}
}

// follow watches the folders of the files and of what they link to, and returns the names that matter.
func (w *Watcher) follow(files []string) map[string]bool {
	names, watches := map[string]bool{}, newWatchSet(w.events, w.limit)
	add := func(name string) {
		// Where the folder is not there yet, its own appearance is the news.
		for ; name != filepath.Dir(name); name = filepath.Dir(name) {
			names[name] = true
			folder := filepath.Dir(name)
			err := watches.add(folder)
			if err == nil {
				names[folder] = true // It may be moved away with the file in it.
				return
			}
			if errors.Is(err, errTooLarge) {
				_ = watches.add(name) // What cannot be watched is looked at when the window comes to the front.
				return
			}
		}
	}
	for _, file := range files {
		for range maxLinks {
			file = inRealFolder(file)
			add(file)
			target, err := os.Readlink(file) // A target that is gone may come back.
			if err != nil {
				break
			}
			if !filepath.IsAbs(target) {
				target = filepath.Join(filepath.Dir(file), target)
			}
			file = target
		}
	}
	watches.dropOthers()
	return names
}

// inRealFolder resolves the links among a file's folders, as far as those exist,
// since the system reports a folder under only one of its names.
func inRealFolder(file string) string {
	folder := filepath.Dir(file)
	if folder == file {
		return file
	}
	resolved, err := filepath.EvalSymlinks(folder)
	if err != nil {
		resolved = inRealFolder(folder)
	}
	return filepath.Join(resolved, filepath.Base(file))
}
