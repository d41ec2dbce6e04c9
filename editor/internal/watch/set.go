package watch

import (
	"errors"
	"os"
)

var errTooLarge = errors.New("the folder has too many files to watch")

// descriptorLimit returns how many descriptors one watcher may hold, or zero for no limit. On macOS and the BSDs,
// kqueue takes one for each file of a watched folder. A process may have only 10,240 there, and needs some to save.
func descriptorLimit(system string) int {
	if system == "linux" || system == "windows" {
		return 0
	}
	return 2000
}

// notifier is what a watchSet needs of fsnotify.
type notifier interface {
	Add(name string) error
	Remove(name string) error
	WatchList() []string
}

// watchSet gathers the files and folders that are to be watched from now on.
type watchSet struct {
	events      notifier
	limit, used int
	results     map[string]error
}

func newWatchSet(events notifier, limit int) *watchSet {
	return &watchSet{events: events, limit: limit, results: map[string]error{}}
}

// add watches a file or a folder, unless that would pass the limit.
func (s *watchSet) add(name string) error {
	err, tried := s.results[name]
	if !tried {
		err = s.start(name)
		s.results[name] = err
	}
	return err
}

func (s *watchSet) start(name string) error {
	cost := 0
	if s.limit > 0 {
		cost = 1 + countEntries(name, s.limit)
	}
	if s.used+cost > s.limit {
		return errTooLarge
	}
	if err := s.events.Add(name); err != nil {
		_ = s.events.Remove(name) // kqueue keeps what it had opened so far, and does not list it.
		return err
	}
	s.used += cost
	return nil
}

// dropOthers ends the watches that are not in the set.
func (s *watchSet) dropOthers() {
	for _, name := range s.events.WatchList() {
		if err, tried := s.results[name]; !tried || err != nil {
			_ = s.events.Remove(name)
		}
	}
}

// countEntries counts a folder's entries up to a limit. What is not a folder has none.
func countEntries(name string, limit int) int {
	if info, err := os.Stat(name); err != nil || !info.IsDir() { // Opening a pipe would wait for its writer.
		return 0
	}
	folder, err := os.Open(name)
	if err != nil {
		return 0
	}
	defer folder.Close()
	entries, _ := folder.Readdirnames(limit)
	return len(entries)
}
