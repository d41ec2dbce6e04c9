package stamps

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"cubber/internal/atomicfile"
	"cubber/internal/regularfile"
)

const (
	version = 1
	// MaxStamps keeps the file below maxBytes, and the list short enough to draw.
	MaxStamps = 200
	maxBytes  = 16 << 20
	lockWait  = 10 * time.Second
)

type contents struct {
	Version int     `json:"version"`
	Stamps  []Stamp `json:"stamps"`
}

// Store is the file of stamps in a folder. Each of its methods reads that anew,
// under a lock, so several editors can share it. They may be slow.
type Store struct{ Folder string }

// List is what the file holds after a method of Store.
type List struct {
	Stamps []Stamp // The newest is first.
	// SetAside is the new name of a damaged file that was found in its place, or "".
	SetAside string
}

func (s Store) path() string { return filepath.Join(s.Folder, "stamps.json") }

// Load reads the stamps.
func (s Store) Load() (List, error) {
	if _, err := os.Lstat(s.path()); errors.Is(err, fs.ErrNotExist) {
		return List{}, nil
	}
	return s.change(func(all []Stamp) ([]Stamp, error) { return all, nil })
}

// Add puts a stamp first. It takes the place of one that is equal.
func (s Store) Add(stamp Stamp) (List, error) {
	return s.change(func(all []Stamp) ([]Stamp, error) {
		others := slices.DeleteFunc(all, stamp.Equal)
		if len(others) >= MaxStamps {
			return nil, fmt.Errorf("you have %d stamps, which is the most that Cubber keeps. Delete one first", len(others))
		}
		return append([]Stamp{stamp}, others...), nil
	})
}

// Delete removes a stamp, if it is still there.
func (s Store) Delete(stamp Stamp) (List, error) {
	return s.change(func(all []Stamp) ([]Stamp, error) { return slices.DeleteFunc(all, stamp.Equal), nil })
}

func (s Store) change(edit func([]Stamp) ([]Stamp, error)) (List, error) {
	if err := os.MkdirAll(s.Folder, 0o700); err != nil {
		return List{}, fmt.Errorf("cannot keep stamps in %s: %w", s.Folder, regularfile.Cause(err))
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	lock := flock.New(s.path() + ".lock")
	defer lock.Close()
	_, err := lock.TryLockContext(ctx, 10*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) { // Any other error means a file system without locks, where stamps must still work.
		return List{}, fmt.Errorf("another Cubber is using %s. Please try again", s.path())
	}
	list, err := s.read()
	if err != nil {
		return List{}, err
	}
	next, err := edit(slices.Clone(list.Stamps))
	if err != nil || slices.EqualFunc(next, list.Stamps, Stamp.Equal) {
		return list, err
	}
	err = atomicfile.Write(s.path(), encode(next))
	if err != nil {
		return list, fmt.Errorf("the stamps are not saved: %w", err)
	}
	list.Stamps = next
	return list, nil
}

func (s Store) read() (List, error) {
	data, err := regularfile.Read(s.path(), maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return List{}, nil
	}
	if err != nil {
		return List{}, fmt.Errorf("cannot read the stamps in %s: %w", s.path(), err)
	}
	var stored contents
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &stored) // After a value of a wrong type it reads on.
	if stored.Version > version {
		return List{}, fmt.Errorf("%s is from a newer Cubber, so this one cannot use or keep stamps", s.path())
	}
	sound := slices.DeleteFunc(slices.Clone(stored.Stamps), func(stamp Stamp) bool { return !stamp.isSound() })
	if err == nil && stored.Version == version && len(sound) == len(stored.Stamps) {
		return List{Stamps: sound}, nil
	}
	return s.setAside(data, sound)
}

// setAside keeps the bytes of a damaged file under a new name, and leaves in its place the stamps that could be read.
func (s Store) setAside(damaged []byte, sound []Stamp) (List, error) {
	name := s.path() + ".damaged"
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s.damaged-%d", s.path(), n)
	}
	err := atomicfile.WriteAll([]atomicfile.File{{Path: name, Data: damaged}, {Path: s.path(), Data: encode(sound)}})
	if err != nil {
		return List{}, fmt.Errorf("%s is damaged, and cannot be repaired: %w", s.path(), err)
	}
	return List{Stamps: sound, SetAside: name}, nil
}

func encode(all []Stamp) []byte {
	data, _ := json.MarshalIndent(contents{version, append([]Stamp{}, all...)}, "", "  ") // Strings cannot fail.
	return append(data, '\n')
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
