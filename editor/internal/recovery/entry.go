// Package recovery keeps unsaved work on the disk, and finds it again after a crash.
//
// Each running editor has a folder of its own and holds a lock on it. The system
// frees the lock however the process ends, so a folder that can be locked was left behind.
package recovery

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"cubber/editor/internal/jsontext"
	"cubber/export"
	"cubber/model"
)

const version = 1

// Entry is one level with unsaved changes.
type Entry struct {
	Name  string
	Path  string // It is empty for a level that was never saved.
	Root  string // This is its game folder, if it has one.
	Base  string // This is the digest of the file that the changes started from.
	Level *model.Level
	Time  time.Time
}

// stored is an Entry as its file has it.
type stored struct {
	Version int          `json:"version"`
	Name    string       `json:"name"`
	Path    string       `json:"path,omitempty"`
	Root    string       `json:"root,omitempty"`
	Base    string       `json:"base,omitempty"`
	Time    time.Time    `json:"time"`
	Format  model.Format `json:"format"`
	// The grid may have empty space around the map, which a map file does not store.
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Top     int    `json:"top"`
	Content []byte `json:"content"` // The file is in base64, since it need not be UTF-8.
}

func (e Entry) edited() time.Time { return e.Time }

func (e Entry) encode() ([]byte, error) {
	s := stored{
		Version: version, Name: jsontext.Encode(e.Name), Path: jsontext.Encode(e.Path), Root: jsontext.Encode(e.Root), Base: e.Base, Time: e.Time,
		Format: e.Level.Format, Width: e.Level.Width, Height: e.Level.Height(), Content: export.Encode(e.Level),
	}
	for line := range e.Level.FileLines() {
		if line.Row != nil {
			s.Top = line.Y
			break
		}
	}
	return json.Marshal(s)
}

func read(file string) (Entry, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return Entry{}, err
	}
	var s stored
	err = json.Unmarshal(data, &s)
	switch {
	case s.Version > version:
		return Entry{}, fmt.Errorf("%s is from a newer Cubber", file)
	case err != nil || s.Version < 1 || s.Format != model.Ber && s.Format != model.Cub || model.CheckSize(s.Width, s.Height) != nil:
		return Entry{}, fmt.Errorf("%s is damaged", file)
	}
	level, err := export.Decode(s.Content, s.Format)
	if err != nil {
		return Entry{}, fmt.Errorf("%s is damaged: %w", file, err)
	}
	if s.Width >= level.Width && s.Top >= 0 && s.Top <= s.Height-level.Height() {
		level = level.Reframe(model.Cell{Y: -s.Top}, s.Width, s.Height, ' ')
	}
	return Entry{jsontext.Decode(s.Name), jsontext.Decode(s.Path), jsontext.Decode(s.Root), s.Base, level, s.Time}, nil
}
