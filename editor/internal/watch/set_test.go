package watch

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// kqueue holds descriptors as fsnotify does on macOS: one for a folder and one for each entry, also after a failed Add.
type kqueue struct {
	held    map[string]int
	failsOn string
}

func (k *kqueue) Add(name string) error {
	entries, _ := os.ReadDir(name)
	k.held[name] = 1 + len(entries)
	if name == k.failsOn {
		return syscall.EMFILE
	}
	return nil
}

func (k *kqueue) Remove(name string) error {
	delete(k.held, name)
	return nil
}

func (k *kqueue) WatchList() []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(k.held)), func(name string) bool { return name == k.failsOn })
}

// folderOf returns a new folder with that many files, named from 0.
func folderOf(t *testing.T, files int) string {
	folder := t.TempDir()
	for i := range files {
		if err := os.WriteFile(filepath.Join(folder, strconv.Itoa(i)), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestDescriptorsStayWithinTheLimit(t *testing.T) {
	first, large, failing, last, old := folderOf(t, 5), folderOf(t, 5), folderOf(t, 2), folderOf(t, 3), folderOf(t, 1)
	events := &kqueue{held: map[string]int{old: 2, large: 6}, failsOn: failing}
	set := newWatchSet(events, 10)
	for _, step := range []struct {
		folder string
		want   error
	}{{first, nil}, {first, nil}, {large, errTooLarge}, {failing, syscall.EMFILE}, {last, nil}} {
		if err := set.add(step.folder); !errors.Is(err, step.want) {
			t.Errorf("%s: got %v, want %v", step.folder, err, step.want)
		}
	}
	set.dropOthers()
	if want := map[string]int{first: 6, last: 4}; !maps.Equal(events.held, want) {
		t.Errorf("got %v, want %v", events.held, want)
	}
}

func TestOnlyKqueueHasALimit(t *testing.T) {
	for system, wantError := range map[string]error{"linux": nil, "windows": nil, "darwin": errTooLarge} {
		set := newWatchSet(&kqueue{held: map[string]int{}}, descriptorLimit(system))
		set.used = set.limit
		if err := set.add(folderOf(t, 1)); !errors.Is(err, wantError) {
			t.Errorf("%s: got %v", system, err)
		}
	}
}

func TestAFileInTooLargeAFolderIsWatchedAlone(t *testing.T) {
	folder := folderOf(t, 5)
	file := filepath.Join(folder, "0")
	changed := make(chan struct{}, 100)
	w := newWatcher(3, func() { changed <- struct{}{} })
	defer w.Close()
	for i, step := range []func() error{
		func() error { w.Watch([]string{file}); return nil },
		func() error { return os.Rename(filepath.Join(folder, "1"), file) },
		func() error { return os.WriteFile(file, []byte("new"), 0o666) },
	} {
		if err := step(); err != nil {
			t.Fatal(err)
		}
		select {
		case <-changed:
		case <-time.After(20 * time.Second):
			t.Fatalf("no report of step %d", i)
		}
	}
	if got := w.events.WatchList(); len(got) != 1 || filepath.Base(got[0]) != "0" {
		t.Errorf("watches %v", got)
	}
}
