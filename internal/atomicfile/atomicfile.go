// Package atomicfile replaces files so that a failure at any step leaves the old one whole.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"cubber/internal/regularfile"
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

func (d disk) writeAll(files []File) error {
	folders := map[string]openFolder{}
	var renames []func() error
	for _, f := range files {
		target, err := followLinks(f.Path)
		if err != nil {
			return failure(f.Path, err)
		}
		folder, entered := folders[filepath.Dir(target)]
		if !entered {
			folder = enter(filepath.Dir(target))
			folders[folder.path] = folder
			defer folder.file.Close()
		}
		temporary := folder.newTemporaryPath()
		defer os.Remove(temporary)
		if err := d.writeTemporary(temporary, target, f.Data); err != nil {
			return failure(f.Path, err)
		}
		renames = append(renames, func() error {
			if err := d.rename(temporary, target); err != nil {
				return failure(f.Path, err)
			}
			_ = folder.file.Sync() // This makes the rename outlive a power cut, on the systems that can do it.
			return nil
		})
	}
	for _, rename := range renames {
		if err := rename(); err != nil {
			return err
		}
	}
	return nil
}

// writeTemporary does all that can fail for lack of space or permission.
func (d disk) writeTemporary(path, target string, data []byte) error {
	old, err := replaceable(target)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode()) // FAT and some network folders have no modes.
	}
	if _, err = d.write(file, data); err == nil {
		err = d.sync(file)
	}
	return cmp.Or(err, file.Close())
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
		return nil, errors.New("it is a folder, a pipe or a device, not a regular file")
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
		path = next
		if !filepath.IsAbs(next) {
			path = folder + string(filepath.Separator) + next
		}
	}
	return "", errors.New("its symbolic links go round in a circle")
}

// failure names the user's file, not the temporary one.
func failure(path string, err error) error {
	return fmt.Errorf("cannot write %s: %w", path, regularfile.Cause(err))
}
