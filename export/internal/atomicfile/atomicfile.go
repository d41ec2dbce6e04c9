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

// Write puts data at path. It keeps the file's mode and writes through a symbolic link.
func Write(path string, data []byte) error { return realDisk().replace(path, data) }

// Staged is a file that is safely on the disk under a temporary name.
type Staged struct {
	disk                    disk
	path, target, temporary string
}

// Stage does all of Write that can fail for want of space or permission.
// Commit or Discard must follow.
func Stage(path string, data []byte) (*Staged, error) { return realDisk().stage(path, data) }

// Commit gives the file its name.
func (s *Staged) Commit() error {
	if err := s.disk.rename(s.temporary, s.target); err != nil {
		s.Discard()
		return failure(s.path, err)
	}
	// Syncing the folder makes the rename outlive a power cut. Not every system can.
	if folder, err := os.Open(filepath.Dir(s.target)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}

// Discard removes the temporary file, if it is still there.
func (s *Staged) Discard() { _ = os.Remove(s.temporary) }

// disk holds the steps that tests make fail.
type disk struct {
	write  func(*os.File, []byte) (int, error)
	sync   func(*os.File) error
	rename func(from, to string) error
}

func realDisk() disk { return disk{(*os.File).Write, (*os.File).Sync, os.Rename} }

func (d disk) replace(path string, data []byte) error {
	staged, err := d.stage(path, data)
	if err != nil {
		return err
	}
	return staged.Commit()
}

func (d disk) stage(path string, data []byte) (*Staged, error) {
	target, err := followLinks(path)
	if err != nil {
		return nil, failure(path, err)
	}
	old, err := replaceable(target)
	if err != nil {
		return nil, failure(path, err)
	}
	s := &Staged{d, path, target, filepath.Join(filepath.Dir(target), ".cubber-"+rand.Text()[:10]+".tmp")}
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
		s.Discard()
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
