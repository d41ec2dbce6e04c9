// Package regularfile reads a file that a user has named, which may be huge or not a file at all.
package regularfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// The reasons for which Read refuses a path.
var (
	ErrFolder   = errors.New("it is a folder, not a file")
	ErrSpecial  = errors.New("it is a pipe or a device, not a regular file")
	ErrTooLarge = errors.New("it is too large")
)

// Read returns the bytes of a regular file that has at most limit of them. Its errors do not repeat the path.
func Read(path string, limit int) ([]byte, error) {
	info, err := os.Stat(path) // Opening a pipe would wait for a writer, so look first.
	switch {
	case err != nil:
		return nil, Cause(err)
	case info.IsDir():
		return nil, ErrFolder
	case !info.Mode().IsRegular():
		return nil, ErrSpecial
	case info.Size() > int64(limit):
		return nil, ErrTooLarge
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead)) // Growing it would take twice the memory.
	if _, err := data.ReadFrom(io.LimitReader(file, int64(limit)+1)); err != nil {
		return nil, Cause(err)
	}
	if data.Len() > limit { // The file has grown since we looked.
		return nil, ErrTooLarge
	}
	return data.Bytes(), nil
}

// Cause drops the system call and the paths from an error, for a message that names the file in its own words.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
