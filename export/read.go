package export

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"cubber/internal/regularfile"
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
	data, err := regularfile.Read(path, MaxFileSize)
	if errors.Is(err, regularfile.ErrTooLarge) {
		err = errTooLarge
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return data, nil
}
