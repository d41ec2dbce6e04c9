// Package atomicfile replaces files so that a failure at any step leaves the old one whole.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File is something to be written.
type File struct {
	Path string
	Data []byte
}

// Write puts data at path. It keeps the file's mode and writes through a symbolic link.
func Write(path string, data []byte) error { return WriteAll([]File{{path, data}}) }

// WriteAll is Write for several files. None gets its name until all are on the
// disk, and they get their names in order.
func WriteAll(files []File) error { return realDisk().writeAll(files) }

// disk holds the steps that tests make fail.
type disk struct {
	write  func(*os.File, []byte) (int, error)
	sync   func(*os.File) error
	rename func(from, to string) error
}

func realDisk() disk { return disk{(*os.File).Write, (*os.File).Sync, os.Rename} }

// staged is a file that is safely on the disk under a temporary name.
type staged struct{ path, target, temporary string }

// discard removes the temporary file, if it is still there.
func (s *staged) discard() { _ = os.Remove(s.temporary) }

func (d disk) writeAll(files []File) error {
	var ready []*staged
	for _, f := range files {
		s, err := d.stage(f.Path, f.Data)
		if err != nil {
			return err
		}
		defer s.discard()
		ready = append(ready, s)
	}
	for _, s := range ready {
		if err := d.commit(s); err != nil {
			return err
		}
	}
	return nil
}

func (d disk) commit(s *staged) error {
	if err := d.rename(s.temporary, s.target); err != nil {
		return failure(s.path, err)
	}
	// Syncing the folder makes the rename outlive a power cut. Not every system can.
	if folder, err := os.Open(filepath.Dir(s.target)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// stage does all that can fail for want of space or permission.
func (d disk) stage(path string, data []byte) (*staged, error) {
	target, err := followLinks(path)
	if err != nil {
		return nil, failure(path, err)
	}
	old, err := replaceable(target)
	if err != nil {
		return nil, failure(path, err)
	}
	s := &staged{path, target, filepath.Join(filepath.Dir(target), ".cubber-"+rand.Text()[:10]+".tmp")}
	file, err := os.OpenFile(s.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, failure(path, err)
	}
	if old != nil {
		_ = file.Chmod(old.Mode()) // FAT and some network folders have no modes
	}
	if _, err = d.write(file, data); err == nil {
		err = d.sync(file)
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		s.discard()
		return nil, failure(path, err)
	}
	return s, nil
}

// replaceable returns the file that is there now, if any, unless it must be left alone.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("something that is not a regular file has that name")
	}
	// A rename would go through even where the file itself is read-only.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

// followLinks also follows a link whose file does not exist yet, which filepath.EvalSymlinks does not.
func followLinks(path string) (string, error) {
	for range 40 {
		folder, name := filepath.Split(path)
		folder, err := filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		path = filepath.Join(folder, name)
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil
		}
		if path = next; !filepath.IsAbs(next) {
			path = folder + string(filepath.Separator) + next
		}
	}
	return "", errors.New("its symbolic links go round in a circle")
}

// failure names the user's file, not the temporary one.
func failure(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
