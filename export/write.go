package export

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"cubber/internal/atomicfile"
	"cubber/internal/regularfile"
)

// WriteFile replaces a file atomically: if it fails, the old file is whole.
// It keeps the file's mode and writes through a symbolic link.
func WriteFile(path string, data []byte) error { return atomicfile.Write(path, data) }

// File is something to be written.
type File struct {
	Path string
	Data []byte
}

// Effect is what writing a file would do.
type Effect uint8

// The effects.
const (
	Creates  Effect = iota
	Keeps           // the same bytes are there already
	Replaces        // something else is there
)

// Effect looks at what is on the disk now.
func (f File) Effect() Effect {
	info, err := os.Stat(f.Path)
	if err != nil {
		return Creates
	}
	if info.Mode().IsRegular() && info.Size() == int64(len(f.Data)) {
		if old, err := os.ReadFile(f.Path); err == nil && bytes.Equal(old, f.Data) {
			return Keeps
		}
	}
	return Replaces
}

// WriteFiles writes the files, with the folders that they need. None gets its
// name until all are on the disk, and they get their names in order.
func WriteFiles(files []File) error {
	var changed []atomicfile.File
	for _, f := range files {
		if f.Effect() == Keeps {
			continue
		}
		if err := makeFolder(filepath.Dir(f.Path)); err != nil {
			return err
		}
		changed = append(changed, atomicfile.File(f))
	}
	return atomicfile.WriteAll(changed)
}

func makeFolder(path string) error {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", path, regularfile.Cause(err))
	}
	return nil
}
