package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"cubber/model"
)

// FormatOf returns the format that a file's name gives it, if any. Games want the extension in lower case.
func FormatOf(path string) (model.Format, bool) {
	for _, format := range [...]model.Format{model.Ber, model.Cub} {
		if filepath.Ext(path) == format.Extension() {
			return format, true
		}
	}
	return "", false
}

// Open reads a map file. A wrongly named one is read as what its content looks like.
func Open(path string) (*model.Level, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	return DecodeNamed(data, path)
}

// DecodeNamed is Open for a file that has been read already.
func DecodeNamed(data []byte, path string) (*model.Level, error) {
	format, _ := FormatOf(strings.ToLower(path))
	level, err := Decode(data, format)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return level, nil
}

// ReadFile returns the bytes of a map file. It refuses what is too large, or
// not a regular file, without reading it.
func ReadFile(path string) ([]byte, error) {
	data, err := readRegular(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, cause(err))
	}
	return data, nil
}

func readRegular(path string) ([]byte, error) {
	info, err := os.Stat(path) // before opening, which waits forever on a pipe
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder, not a map file")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a pipe or a device, not a regular file")
	case info.Size() > MaxFileSize:
		return nil, errTooLarge
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead)) // growing would take the memory twice over
	if _, err = data.ReadFrom(io.LimitReader(file, MaxFileSize+1)); data.Len() > MaxFileSize {
		return nil, errTooLarge
	}
	return data.Bytes(), err
}

// cause drops the system call and path from an error, which our messages name in their own words.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
